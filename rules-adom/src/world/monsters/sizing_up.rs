//! What the player can tell of a monster by looking at it.

use grond_core::stats::Gauge;

use super::Kills;
use crate::content::Species;
use crate::mind;
use crate::prelude::*;

/// A creature's hit points. One in disguise seems to have a roll of the dice of what it passes for.
pub(super) fn seeming_health(world: &Context, id: Id) -> Option<Gauge> {
    let mut health = world.gauge(id, Pool::HEALTH)?;
    let guise = world.species(id).and_then(|it| it.passes_for);
    if let Some(guise) = guise.filter(|_| mind::mind(world, id).is_masked) {
        let dice =
            &mut Stream::keyed(id.get().into(), "guise", &[health.max.unsigned_abs().into()]);
        let max = world.content()[guise].hp.roll(dice).max(1);
        let current = i64::from(health.current) * i64::from(max) / i64::from(health.max.max(1));
        (health.current, health.max) = ((current as i32).max(1), max);
    }
    Some(health)
}

/// How hurt a creature looks, such as "badly wounded". A healer sees its hit points too.
pub(super) fn wounds(world: &Context, id: Id) -> String {
    let Some(health) = seeming_health(world, id) else { return String::new() };
    let mut words = match i64::from(health.current) * 100 / i64::from(health.max.max(1)) {
        100.. => "unhurt",
        75..100 => "slightly wounded",
        50..75 => "moderately wounded",
        25..50 => "badly wounded",
        _ => "near death",
    }
    .to_owned();
    if world.has(Id::PLAYER, Trait::Diagnosis) {
        words += &format!(" ({} of {})", health.current, health.max);
    }
    if mind::is_asleep(world, id) { words + " and asleep" } else { words }
}

/// How a monster compares with a player whose level is so much below its own.
const fn menace(lead: i32) -> &'static str {
    match lead {
        ..=-6 => "It looks no threat to you.",
        -5..=-2 => "It looks weaker than you.",
        -1..=1 => "It looks a match for you.",
        2..=4 => "It looks stronger than you.",
        5.. => "It looks deadly.",
    }
}

/// What fights have taught of a species, once the player has killed one.
fn lessons(world: &Context, species: &Species) -> Option<String> {
    let id: SpeciesId = world.content().named(&species.name)?;
    let kills = world.resource::<Kills>().0.get(&id)?;
    let blows = match species.attacks {
        Some(blows @ 2..) => format!("{blows} times "),
        _ => String::new(),
    };
    let speed = species.speed.map_or(100, i32::from) - world.stat(Id::PLAYER, Stat::SPEED);
    let shoots = species.missile.is_some() || species.power.is_some() || !species.spells.is_empty();
    let traits = [
        (speed >= 10, ", is faster than you"),
        (speed <= -10, ", is slower than you"),
        (shoots, ", has missiles or magic"),
        (!species.touch.is_empty(), ", harms by touch"),
    ];
    let traits: String = traits.iter().filter(|it| it.0).map(|it| it.1).collect();
    Some(format!(" You have killed {kills}: it hits {blows}for {}{traits}.", species.damage))
}

/// A monster's attitude and wounds, how dangerous it is, and a sentence about it. All of that is of
/// what it seems to be.
pub(crate) fn size_up(world: &Context, id: Id) -> String {
    let Some(species) = mind::seeming(world, id) else { return String::new() };
    let attitude = match world.attitude(id) {
        Some(Attitude::Hostile) => "Hostile",
        Some(Attitude::Friendly) => "Tame",
        _ => "Peaceful",
    };
    let menace = menace(i32::from(species.level) - world.level(Id::PLAYER));
    let lessons = lessons(world, species).unwrap_or_default();
    format!("{attitude}, {}. {menace} {}{lessons}", wounds(world, id), species.about)
}
