//! How a character's story ends, and what it scores. The manual mentions scores; the points are ours.

use grond_core::ending::Ending;
use grond_core::frame::Line;
use grond_core::game::Particulars;
use grond_core::text::{a_or_an, capitalised};

use crate::prelude::*;
use crate::world::monsters::Kills;
use crate::world::places::place_name;
use crate::world::story::Fate;

/// Experience, 100 for each level below the surface, a tenth of the gold, and 100,000 for a win.
pub(super) const fn points(experience: i64, depth: i64, gold: i64, has_won: bool) -> i64 {
    experience.saturating_add(100 * depth + gold / 10 + if has_won { 100_000 } else { 0 })
}

/// The points so far. They go by the scene, since the experience may be another game's.
pub(crate) fn score(world: &Context, scene: &Scene) -> i64 {
    let value = |key| scene.field(key).map_or(0, |field| field.value);
    let has_won = world.resource::<Ending>().outcome() == Some(Outcome::Won);
    points(value("xp"), value("depth"), value("gold"), has_won)
}

/// Such as `troll healer`.
pub(crate) fn calling(world: &Context) -> String {
    let calling = world.race().zip(world.class());
    calling.map_or_else(String::new, |(race, class)| format!("{} {}", race.name, class.name))
}

/// A cause of death, with an article if it is the name of a common monster.
fn killer(world: &Context, cause: &str) -> String {
    let tables = world.content();
    match tables.named::<SpeciesId>(cause) {
        Some(id) if !tables[id].unique => format!("{} {cause}", a_or_an(cause)),
        _ => cause.to_owned(),
    }
}

/// What became of the character, such as `killed by a rat`, and where.
pub(crate) fn fate(world: &Context) -> (String, String) {
    let ending = world.resource::<Ending>();
    let deed = match (ending.outcome(), world.resource::<Fate>().0, ending.cause()) {
        (Some(Outcome::Won), Some(Side::Chaotic), _) => "took the throne of Chaos",
        (Some(Outcome::Won), Some(Side::Neutral), _) => "unwove the Chaos gate",
        (Some(Outcome::Won), ..) => "shut the Chaos gate",
        (Some(Outcome::Died), _, Some(cause)) => &format!("killed by {}", killer(world, cause)),
        (Some(Outcome::Died), ..) => "died",
        (Some(Outcome::Left), ..) => "gave up",
        (None, ..) => "alive",
    };
    let place = match world.resource::<Level>().depth() {
        depth @ 1.. => format!("{}, level {depth}", place_name(world)),
        _ => place_name(world).to_owned(),
    };
    (deed.to_owned(), place)
}

/// What `sim` can group games by.
pub(super) fn particulars(world: &Context, _: Particulars) -> Vec<(&'static str, String)> {
    let name = |name: Option<&String>| name.map_or("none", String::as_str).to_owned();
    vec![
        ("race", name(world.race().map(|it| &it.name))),
        ("class", name(world.class().map(|it| &it.name))),
        ("place", fate(world).1),
    ]
}

/// There are none while the game goes on. The scene must have all its fields.
pub(super) fn lines(world: &Context, scene: &Scene) -> Vec<Line> {
    let colour = match world.resource::<Ending>().outcome() {
        None => return Vec::new(),
        Some(Outcome::Won) => Colour::LightGreen,
        Some(Outcome::Died) => Colour::LightRed,
        Some(Outcome::Left) => Colour::LightYellow,
    };
    let (deed, place) = fate(world);
    let kills: u64 = world.resource::<Kills>().0.values().copied().map(u64::from).sum();
    let number = |key, label| scene.field(key).map(|field| format!("{label}: {}", field.value));
    let numbers =
        [number("xp", "Experience"), Some(format!("Kills: {kills}")), number("gold", "Gold")];
    vec![
        Line::new().add(&*scene.player.name, Colour::White),
        format!("{} of level {}", capitalised(&calling(world)), world.level(Id::PLAYER)).into(),
        Line::new(),
        Line::new().add(format!("{} on turn {}", capitalised(&deed), world.turn()), colour),
        capitalised(&place).into(),
        Line::new(),
        numbers.into_iter().flatten().collect::<Vec<_>>().join("   ").into(),
        Line::new().add(format!("Score: {}", score(world, scene)), Colour::White),
    ]
}
