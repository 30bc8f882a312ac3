//! The kit's dialogues, effects, aiming, items and identification, on drawn maps.

mod aiming;
mod dialogue;
mod effects;
mod identification;
mod items;
mod keys;

use grond_core::dungeon::*;
use grond_core::game::GameBuilder;
use grond_core::prelude::*;
use grond_core::testing::Checker;

use crate::dungeon::Jabs;
use crate::toy::{assert_mentions, play};

const YOU: Id = Id::PLAYER;
const CONTENT: &str = include_str!("content.toml");

#[derive(serde::Deserialize)]
struct Content {
    items: ItemKinds,
    looks: Looks,
}

#[derive(serde::Deserialize)]
struct Drain {
    amount: Dice,
    #[serde(default)]
    also: Vec<Effect>,
}

/// A level, with a space between its rows, and more rules. `o` is an orc and `v` a villager, who
/// stand still, and `h` an orc that hunts. Everyone has 10 health. Every other level is `<..>`.
struct Vault(&'static str, fn(&mut Rules));

impl Plugin for Vault {
    fn name(&self) -> &'static str {
        "vault"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.effect("drain", |it, keys: &Drain, world| {
            let amount = it.roll(world, keys.amount);
            world.raise(it.damage(amount));
            keys.also.iter().for_each(|effect| world.raise(Apply::new(*effect, it.target)));
            it.source.into_iter().for_each(|by| world.raise(Heal::new(by, Pool::HEALTH, 1)));
        });
        let (Content { items, looks }, drawing) = (rules.table("content.toml", CONTENT)?, self.0);
        rules.walking().resting().stairs().lasting_levels().field_of_view(6);
        rules.hunting().clearing_the_dead().confusion();
        rules.carrying().using_items().items(items).identification(looks);
        rules.inventory_menu(&[('a', "use"), ('w', "wear"), ('r', "remove"), ('d', "drop")]);
        rules.resolve(move |_: InMut<Begin>, world: &mut Context| begin(drawing, world));
        rules.resolve(travel).resolve(|it: InMut<Summon>, world: &mut Context| {
            world.raise(Spawn::new(it.pos, body(it.kind.as_str(), 'w', Attitude::Hostile)));
        });
        self.1(rules.draw(0, |world, scene| scene.show_level(world, Glyph::from)));
        Ok(())
    }
}

fn body(name: &str, symbol: char, attitude: Attitude) -> impl Bundle + use<> {
    let look = Look::new(name, Glyph::new(symbol, Colour::Red));
    let health = Pools::default().with(Pool::HEALTH, 10, Fatal::AtZero);
    (Name::common(name), look, Actor::new(attitude), health, Stats::default())
}

fn begin(drawing: &str, world: &mut Context) {
    let tiles = drawing.replace(['@', 'o', 'v', 'h'], ".").replace(' ', "\n").parse().unwrap();
    let rows = (0..).zip(drawing.split(' '));
    let symbols =
        rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, c)| (Pos::new(x, y), c)));
    let (start, _) = symbols.clone().find(|(_, symbol)| *symbol == '@').unwrap();
    world.raise(Spawn::player(body("player", '@', Attitude::Friendly)));
    world.raise(Enter::new(1, tiles).at(start).kept_as(1));
    for (pos, symbol) in symbols {
        world.raise(match symbol {
            'o' => Spawn::new(pos, body("orc", 'o', Attitude::Hostile)),
            'h' => Spawn::new(pos, (body("orc", 'h', Attitude::Hostile), Hunter::new())),
            'v' => Spawn::new(pos, body("villager", 'v', Attitude::Neutral)),
            _ => continue,
        });
    }
}

fn travel(to: InMut<Travel>, world: &mut Context) -> Result {
    let key = to.depth.unsigned_abs();
    world.raise(match world.resource::<Levels>().has(key) {
        true => Enter::again(key),
        false => Enter::new(to.depth, "<..>".parse()?).kept_as(key),
    });
    Ok(())
}

fn builder(drawing: &'static str, more: fn(&mut Rules)) -> GameBuilder {
    Game::builder().add_plugins((Vault(drawing, more), Jabs))
}

/// A game in which the player carries one of each of these, or as many as its kind comes in.
fn game(drawing: &'static str, pack: &[&str]) -> Game {
    let mut game = builder(drawing, |_| {}).build().unwrap();
    give(&mut game, pack);
    game
}

fn give(game: &mut Game, pack: &[&str]) {
    for kind in pack {
        game.apply(SpawnItem::new(ItemKey::new(kind), Place::CarriedBy(YOU))).unwrap();
    }
}

/// The messages of the last of some actions.
fn told(game: &mut Game, lines: &[&str]) -> String {
    play(game, lines);
    game.view().messages().join(" ")
}

fn refusal(game: &mut Game, line: &str) -> String {
    game.act_text(line).unwrap_err().to_string()
}

/// The open question, and the labels of its answers.
fn asked(game: &Game) -> String {
    let prompt = game.view().prompt().unwrap();
    let labels: Vec<_> = prompt.choices.iter().map(|it| it.label.as_str()).collect();
    format!("{} {}", prompt.text, labels.join("; "))
}

fn health(game: &Game, id: Id) -> i32 {
    Context::of(game.world()).gauge(id, Pool::HEALTH).unwrap().current
}

fn map(game: &Game) -> String {
    let rows = game.view().scene().rows().unwrap();
    rows.iter().map(|row| row.replace(' ', "_")).collect::<Vec<_>>().join(" ")
}

/// The names of what the player holds.
fn names(game: &Game) -> Vec<String> {
    game.view().scene().inventory.into_iter().map(|it| it.name.into()).collect()
}

/// The error of a game whose table has `wrong` in place of `right`.
fn mistake(right: &str, wrong: &str) -> String {
    assert!(CONTENT.contains(right), "{right}");
    let builder = builder("@", |_| {}).attach("content.toml", CONTENT.replacen(right, wrong, 1));
    builder.build().unwrap_err().to_string()
}

#[test]
fn all_the_pieces_together_keep_the_cores_invariants() {
    let stocked = |rules: &mut Rules| {
        rules.after(|_: InMut<Begin>, world: &mut Context| {
            for (kind, _) in world.resource::<ItemKinds>().clone().iter() {
                world.raise(SpawnItem::new(kind, Place::CarriedBy(YOU)).times(2));
                world.raise(SpawnItem::new(kind, Pos::new(1, 1)));
            }
        });
    };
    Checker::new(|seed| builder("v..h. .@#o. >....", stocked).seed(seed).build())
        .cases(6)
        .steps(120)
        .assert();
}
