//! Effects on what the player knows. A cursed item shows only what is near.

use grond_core::dungeon;

use super::DICE;
use crate::ground::{self, AlterTile, TileChange};
use crate::prelude::*;
use crate::skills;

/// How far a cursed item shows anything.
const CURSED_REACH: i32 = 8;

fn reach(sanctity: Sanctity) -> Option<i32> {
    (sanctity == Sanctity::Cursed).then_some(CURSED_REACH)
}

fn surveyed(world: &Context, sanctity: Sanctity) -> Vec<Pos> {
    let (here, tiles) = (world.here(), &world.resource::<Level>().tiles);
    let is_shown = |pos: &Pos| reach(sanctity).is_none_or(|reach| pos.distance(here) <= reach);
    tiles.iter().map(|(pos, _)| pos).filter(is_shown).collect()
}

/// Makes known the fixtures of a kind, and says how many there are.
fn reveal(world: &mut Context, kind: Fixture, sanctity: Sanctity) -> u32 {
    let mut found = surveyed(world, sanctity);
    found.retain(|pos| ground::fixture_at(world, *pos).is_some_and(|(_, it)| it == kind));
    found.iter().for_each(|&pos| world.raise(AlterTile { pos, labour: TileChange::Reveal }));
    found.len() as u32
}

/// A blessed map shows secret doors too.
pub(super) fn map(world: &mut Context, sanctity: Sanctity) {
    dungeon::reveal_map(world, reach(sanctity));
    if sanctity == Sanctity::Blessed {
        reveal(world, Fixture::Door, sanctity);
    }
}

/// A blessed item shows the map too.
pub(super) fn detect_items(world: &mut Context, sanctity: Sanctity) {
    dungeon::detect_items(world, reach(sanctity));
    if sanctity == Sanctity::Blessed {
        map(world, Sanctity::Uncursed);
    }
}

/// A blessed item shows secret doors too.
pub(super) fn detect_traps(world: &mut Context, sanctity: Sanctity) {
    let found = reveal(world, Fixture::Trap, sanctity);
    let sentence = if found == 0 { "You sense no traps." } else { "You sense traps." };
    world.log(Notice::new("detect traps", sentence).amount(found));
    if sanctity == Sanctity::Blessed {
        reveal(world, Fixture::Door, sanctity);
    }
}

/// Teaches a skill that the player lacks or, if they have them all, betters one.
pub(super) fn educate(world: &mut Context, points: i32) {
    let unknown: Vec<_> = Skill::all().filter(|it| skills::score(world, *it) == 0).collect();
    let among = if unknown.is_empty() { Skill::ALL } else { &unknown };
    if let Some(&skill) = world.dice(DICE).pick(among) {
        skills::improve(world, skill, points);
    }
}
