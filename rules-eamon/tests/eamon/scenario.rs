//! Tiny adventures to test in, and ways to play and read them.

use grond_core::combat::Attacked;
use grond_core::game::GameBuilder;
use grond_core::prelude::*;
use grond_core::things::Things;
use grond_eamon::{EamonPlugins, attachments};

pub const YOU: Id = Id::PLAYER;

/// A hall, with home to the south and a yard to the north. Things in it are written one to a line.
pub fn house(artifacts: &str, monsters: &str, more: &str) -> String {
    let rooms = "hall = { south = 'home', north = 'yard' }\nyard = {}";
    adventure(rooms, artifacts, monsters, more)
}

pub fn adventure(rooms: &str, artifacts: &str, monsters: &str, more: &str) -> String {
    format!(
        "title = 'Test'\n[room]\n{rooms}\n[artifact]\n{artifacts}\n[monster]\n{monsters}\n{more}"
    )
}

pub fn builder(text: &str) -> GameBuilder {
    Game::builder().attach(attachments::ADVENTURE, text).add_plugins(EamonPlugins)
}

#[track_caller]
pub fn build(builder: GameBuilder) -> Game {
    builder.build().unwrap_or_else(|error| panic!("{error}"))
}

/// Played by a novice with 13 in each attribute, a good sword, leather, a shield and 20 gold.
#[track_caller]
pub fn weak(text: &str) -> Game {
    build(builder(text).set("bench", "weak"))
}

/// Played by one with 300 hardiness, every spell at 200, a 6d10 sword, plate and a shield.
#[track_caller]
pub fn tough(text: &str) -> Game {
    build(builder(text).set("bench", "tough"))
}

/// Plays commands that are separated by semicolons, and gives all that was said.
#[track_caller]
pub fn play(game: &mut Game, commands: &str) -> String {
    let mut said = Vec::new();
    for command in commands.split(';') {
        if let Err(error) = game.act_text(command) {
            panic!("`{command}`: {error}");
        }
        said.extend(game.view().messages());
    }
    said.join("\n")
}

#[track_caller]
pub fn says(game: &mut Game, commands: &str, words: &str) {
    let said = play(game, commands);
    assert!(said.contains(words), "`{commands}` said {said:?}, without {words:?}");
}

#[track_caller]
pub fn refuses(game: &mut Game, command: &str, words: &str) {
    let hash = game.hash();
    let Err(refusal) = game.act_text(command) else {
        panic!("`{command}` was accepted: {:?}", game.view().messages());
    };
    assert!(refusal.to_string().contains(words), "`{command}`: {refusal}");
    assert_eq!(game.hash(), hash);
}

#[track_caller]
pub fn asks(game: &mut Game, commands: &str, words: &str) {
    play(game, commands);
    let prompt = game.view().prompt().map(|prompt| prompt.text).unwrap_or_default();
    assert!(prompt.contains(words), "`{commands}` asked {prompt:?}");
}

/// Lets the bot play one action, unless it has stopped.
#[track_caller]
pub fn step(game: &mut Game, bot: &mut dyn Bot) -> bool {
    let Some(action) = bot.choose(game.view()) else { return false };
    if let Err(error) = game.act(action.clone()) {
        panic!("seed {}, step {}, `{action}`: {error}", game.recipe().seed(), game.step());
    }
    true
}

/// In how many of `games` seeds the trial comes true.
pub fn count(game: &mut Game, games: u64, mut trial: impl FnMut(&mut Game) -> bool) -> usize {
    (0..games)
        .filter(|seed| {
            game.reset(*seed).unwrap();
            trial(game)
        })
        .count()
}

/// Holds a count to a percentage, within four standard deviations.
#[track_caller]
pub fn assert_rate(hits: usize, trials: usize, percent: f64) {
    let (chance, trials) = (percent / 100.0, trials as f64);
    let slack = 4.0 * (trials * chance * (1.0 - chance)).sqrt();
    assert!((hits as f64 - trials * chance).abs() <= slack, "{hits} of {trials} is not {percent}%");
}

#[track_caller]
pub fn id(game: &Game, name: &str) -> Id {
    let mut things = game.world().resource::<Things>().in_order().into_iter().map(|(id, _)| id);
    things.find(|id| game.world().read::<Name>(*id).unwrap().as_str() == name).unwrap()
}

pub fn room(game: &Game) -> String {
    game.view().scene().room.unwrap().name
}

pub fn exits(game: &Game) -> Vec<&'static str> {
    game.view().scene().room.unwrap().exits.iter().map(|exit| exit.abbreviation()).collect()
}

pub fn items(game: &Game) -> Vec<String> {
    game.view().scene().items.iter().map(|item| item.name.to_string()).collect()
}

pub fn actors(game: &Game) -> Vec<String> {
    game.view().scene().actors.iter().map(|actor| actor.name.to_string()).collect()
}

pub fn holds(game: &Game, name: &str) -> bool {
    game.view().scene().inventory.iter().any(|item| item.name == name)
}

pub fn attitude(game: &Game, name: &str) -> Attitude {
    game.world().read::<Actor>(id(game, name)).unwrap().attitude
}

pub fn field(game: &Game, key: &str) -> i64 {
    game.view().scene().field(key).unwrap().value
}

pub fn health(game: &Game, id: Id) -> i32 {
    game.world().read::<Pools>(id).unwrap().current(Pool::HEALTH)
}

pub fn stat(game: &Game, stat: Stat) -> i32 {
    game.world().read::<Stats>(YOU).unwrap().get(stat)
}

pub fn set_stat(game: &mut Game, stat: Stat, value: i32) {
    game.world_mut().write::<Stats>(YOU).unwrap().set(stat, value);
}

/// The blows of the last step.
pub fn blows(game: &Game) -> Vec<Attacked> {
    game.events().of::<Attacked>().cloned().collect()
}

/// The notice of that kind in the last step.
pub fn notice(game: &Game, what: &str) -> Option<Notice> {
    game.events().of::<Notice>().find(|notice| notice.what == what).copied()
}
