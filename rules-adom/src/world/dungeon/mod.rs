//! Getting about a level, and all that is built into it.

mod doors;
mod furnishing;
mod graves;
mod hazards;
mod hives;
mod labour;
mod locks;
mod looking;
mod moving;
mod pools;
mod searching;
#[cfg(test)]
mod tests;
mod traps;
mod walking;
mod water;

use grond_core::dungeon::neighbours;

pub(crate) use self::hazards::{Held, Wriggle};
pub(crate) use self::looking::ground;
pub(crate) use self::moving::Stepped;
pub(crate) use self::water::{dare_water, flounder, is_swimming};
use crate::content::Office;
use crate::creature;
use crate::prelude::*;
pub(crate) use grond_core::dungeon::known_trap;

/// The stream of all that happens here in play, other than skill checks.
const DICE: Key = Key::new("adom.dungeon");

/// Whether there is a level below this one.
fn has_way_down(world: &Context) -> bool {
    world.resource::<Level>().tiles.iter().any(|(_, tile)| *tile == Tile::DownStairs)
}

fn danger(world: &Context) -> i32 {
    world.resource::<Locale>().danger.clamp(1, 100)
}

/// Brings a monster of that office to a tile near `pos`: the greatest that suits the level. It is
/// an enemy, unless it is an animal and the player a friend of theirs.
fn rouse(world: &mut Context, office: Office, pos: Pos) -> Option<Id> {
    let (tables, most) = (world.content(), danger(world) + 2);
    let holders = tables.all::<SpeciesId>().filter(|(_, it)| it.office == Some(office));
    let suits = |level: i32| if level <= most { level } else { -level };
    let (species, kind) = holders.max_by_key(|(_, it)| suits(it.level.into()))?;
    let attitude =
        if creature::spares(world, kind) { Attitude::Neutral } else { Attitude::Hostile };
    let spot = room_near(world, pos)?;
    let dice = &mut world.fork(DICE);
    Some(creature::summon(world, species, spot, Some(attitude), dice))
}

pub(crate) fn install(rules: &mut Rules) {
    moving::install(rules);
    walking::install(rules);
    furnishing::install(rules);
    doors::install(rules);
    locks::install(rules);
    traps::install(rules);
    hazards::install(rules);
    water::install(rules);
    pools::install(rules);
    hives::install(rules);
    graves::install(rules);
    labour::install(rules);
    searching::install(rules);
    looking::install(rules);
}
