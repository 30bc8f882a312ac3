//! Small adventures to try one rule in, and ways to read what came of it.

use grond_core::combat::Attacked;
use grond_core::game::GameBuilder;
pub use grond_core::prelude::*;
use grond_core::testing::force_rolls;
use grond_imagery::{ImageryPlugins, attachments};

/// The player starts in the hall.
const ROOMS: &str = r#"
    title = "Test"
    [room.hall]
    description = "A long hall."
    north = "attic"
    east = "porch"
    down = "cellar"
    south = "home"
    west = { to = "closet", secret = true }
    [room.attic]
    north = "roof"
    [room.roof]
    [room.porch]
    [room.closet]
    [room.cellar]
    dark = true
"#;

/// A monster that stays neutral until it is attacked, and then never hits or runs.
pub const DUMMY: &str =
    "[monster.dummy]\nin = 'hall'\nhp = 1000\ndexterity = 0\nweapon_bonus = 0\nreaction = 1\n";

pub fn imagery() -> GameBuilder {
    Game::builder().add_plugins(ImageryPlugins)
}

pub fn adventure(things: &str) -> String {
    format!("{ROOMS}\n{things}")
}

/// The `medium` character has 16 in each attribute, 35 hp, level 2, 1,000 gold and every spell.
/// Their battle axe is 1d10 with a bonus of 15, and their chain mail has a bonus of 30.
pub fn builder(things: &str) -> GameBuilder {
    imagery().attach(attachments::ADVENTURE, adventure(things)).set("bench", "medium")
}

pub fn with(things: &str) -> Game {
    builder(things).build().unwrap_or_else(|error| panic!("{error}"))
}

/// Plays commands that `;` parts, and gives all that was told.
#[track_caller]
pub fn play(game: &mut Game, commands: &str) -> String {
    let mut told = Vec::new();
    for command in commands.split(';') {
        if let Err(refusal) = game.act_text(command) {
            panic!("`{command}` was refused: {refusal}\nafter: {told:#?}");
        }
        told.extend(game.view().messages());
    }
    told.join("\n")
}

#[track_caller]
pub fn says(game: &mut Game, commands: &str, expected: &str) {
    let told = play(game, commands);
    assert!(told.contains(expected), "`{commands}` did not say {expected:?}, but:\n{told}");
}

#[track_caller]
pub fn refuses(game: &mut Game, command: &str, expected: &str) {
    let hash = game.hash();
    let refusal = game.act_text(command).expect_err(command).to_string();
    assert!(refusal.contains(expected), "`{command}` was refused with: {refusal}");
    assert_eq!(game.hash(), hash);
}

/// Forces the next draws of `combat`, `magic`, `powers`, `progression` or `world`.
pub fn roll<const N: usize>(game: &mut Game, stream: &str, rolls: [i32; N]) {
    force_rolls(game, Key::new(&format!("imagery.{stream}")), rolls);
}

pub fn field(game: &Game, key: &str) -> i64 {
    game.view().scene().field(key).map_or(0, |field| field.value)
}

pub fn room(game: &Game) -> String {
    game.view().scene().room.unwrap().name
}

pub fn actors(game: &Game) -> Vec<String> {
    game.view().scene().actors.into_iter().map(|it| it.name.into()).collect()
}

pub fn floor(game: &Game) -> Vec<String> {
    game.view().scene().items.into_iter().map(|it| it.name.into()).collect()
}

pub fn blows(game: &Game) -> Vec<Attacked> {
    game.events().of::<Attacked>().cloned().collect()
}

pub fn noticed(game: &Game, what: &str) -> bool {
    game.events().of::<Notice>().any(|notice| notice.what == what)
}

pub fn hurt(game: &mut Game, points: i32) {
    game.apply(Damage::new(Id::PLAYER, Pool::HEALTH, points)).unwrap();
}

/// Lets the smart bot play to the end, and calls `each` after every step.
pub fn play_out(game: &mut Game, mut each: impl FnMut(&Game)) {
    let mut bot = game.bot("smart").unwrap();
    while let Some(action) = bot.choose(game.view()).filter(|_| game.step() < 5000) {
        game.act(action).unwrap();
        each(game);
    }
}
