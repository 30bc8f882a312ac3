//! The 26 levels, each made anew on every visit, and the way out.

use grond_core::dungeon::{Enter, Spots, Travel};
use grond_core::generation::{Generator, ScatteredWalls, Stairs};
use grond_core::prelude::*;
use serde::{Deserialize, Serialize};

use super::loot;
use super::species::Species;

/// The deepest level, where the Warlock lives.
pub const BOTTOM: i32 = 26;
/// The most monsters on one level.
pub const MAX_MONSTERS: i32 = 10;

/// The size of the map in the manual's sample screen, and about its share of walls.
const SIZE: (i32, i32) = (24, 7);
const WALLS: ScatteredWalls = ScatteredWalls::new(20);

/// The level of a floor's monsters: the greater of the player's level and the depth.
///
/// ROG manual, "Effective Level".
pub fn effective_level(player_level: i32, depth: i32) -> i32 {
    player_level.max(depth)
}

/// How many monsters a new floor has: the effective level, up to ten.
pub fn monster_count(effective_level: i32) -> i32 {
    effective_level.min(MAX_MONSTERS)
}

/// The player arrived on the Warlock's level, and he is alive.
#[derive(Clone, Debug, Serialize)]
struct WarlockNear {}

impl Event for WarlockNear {
    const KIND: &'static str = "warlock_near";

    fn tell(&self, _: &Narrator) -> Option<String> {
        Some("The Tandy Warlock is here!".to_owned())
    }
}

/// The player climbed out of the dungeon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Surfaced {
    /// Whether the Warlock is dead.
    pub victorious: bool,
}

impl Event for Surfaced {
    const KIND: &'static str = "surface";

    fn tell(&self, _: &Narrator) -> Option<String> {
        let warlock = if self.victorious { "is no more. You have won!" } else { "lives on." };
        Some(format!("You climb out into daylight. The Tandy Warlock {warlock}"))
    }
}

/// How far the hunt has come.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(super) struct Quest {
    /// How often each level has been entered.
    visits: [u32; BOTTOM as usize],
    pub(super) warlock_slain: bool,
}

impl Quest {
    /// The deepest level that has been entered.
    pub(super) fn deepest(&self) -> usize {
        self.visits.iter().rposition(|visits| *visits > 0).map_or(0, |index| index + 1)
    }

    const fn has_warlock(&self, depth: i32) -> bool {
        depth == BOTTOM && !self.warlock_slain
    }
}

impl Saved for Quest {
    const NAME: &'static str = "rog.quest";
}

/// Depth 0 is outside.
fn travel(InMut(&mut Travel { depth, .. }): InMut<Travel>, world: &mut Context) -> Result {
    if depth < 1 {
        let victorious = world.resource::<Quest>().warlock_slain;
        world.log(Surfaced { victorious });
        world.raise(Finish::new(if victorious { Outcome::Won } else { Outcome::Left }));
        return Ok(());
    }
    let depth = depth.min(BOTTOM);
    let mut quest = world.resource_mut::<Quest>();
    let visit = quest.visits[depth as usize - 1].wrapping_add(1);
    quest.visits[depth as usize - 1] = visit;
    let has_warlock = quest.has_warlock(depth);
    // Monsters are drawn last, since their number depends on play. The map and the loot do not.
    let dice =
        &mut world.resource::<Streams>().keyed("rog.level", &[depth as u64, u64::from(visit)]);
    let stairs = if depth < BOTTOM { Stairs::both() } else { Stairs::up_only() };
    let tiles = WALLS.then(stairs).generate(SIZE.0, SIZE.1, dice)?;
    let mut spots = Spots::new(&tiles);
    world.raise(Enter::new(depth, tiles));

    for loot in loot::scatter(depth, dice) {
        world.raise(Spawn::new(spots.take(dice)?, loot.bundle()));
    }
    let monster_level = effective_level(world.require::<Stats>(Id::PLAYER)?.level(), depth);
    for number in 0..monster_count(monster_level) {
        let species = dice
            .pick(Species::all())
            .filter(|_| !has_warlock || number > 0)
            .unwrap_or(Species::warlock());
        world.raise(Spawn::new(spots.take(dice)?, species.monster(monster_level)));
    }
    Ok(())
}

fn warn(InMut(enter): InMut<Enter>, world: &mut Context) {
    if world.resource::<Quest>().has_warlock(enter.depth()) {
        world.log(WarlockNear {});
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.event::<Surfaced>().depths(1..=BOTTOM);
    rules.resource::<Quest>().resolve(travel).after(warn);
}
