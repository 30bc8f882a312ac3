//! The 26 levels, each made anew on every visit, and the way out.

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

/// The player arrived on a new level. The map and everything on it are new.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LevelEntered {
    /// Its depth.
    pub depth: i32,
    /// Whether the Warlock is on it.
    pub warlock: bool,
}

impl Event for LevelEntered {
    const KIND: &'static str = "enter_level";

    fn tell(&self, _: &Narrator) -> Option<String> {
        let warning = if self.warlock { " The Tandy Warlock is here!" } else { "" };
        Some(format!("You reach dungeon level {}.{warning}", self.depth))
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

impl Saved for Quest {
    const NAME: &'static str = "rog.quest";
}

/// The player takes the stairs to `depth`. Depth 0 is outside.
pub(super) struct Travel {
    pub(super) depth: i32,
}

/// A new level is made, and the player put on its `arrival` stairs.
struct Populate {
    depth: i32,
    arrival: Tile,
}

impl Intent for Travel {}
impl Intent for Populate {}

fn travel(
    InMut(&mut Travel { depth }): InMut<Travel>,
    (level, quest, things): (Res<Level>, Res<Quest>, Res<grond_core::things::Things>),
    mut turns: ResMut<Turns>,
    mut events: ResMut<Events>,
    mut intents: ResMut<Intents>,
) {
    if depth < 1 {
        events.log(Surfaced { victorious: quest.warlock_slain });
        return intents.raise(Finish::new(if quest.warlock_slain {
            Outcome::Won
        } else {
            Outcome::Left
        }));
    }
    for (id, _) in things.in_order().into_iter().filter(|(id, _)| *id != Id::PLAYER) {
        intents.raise(Remove::new(id));
    }
    let arrival = if depth > level.depth() { Tile::UpStairs } else { Tile::DownStairs };
    intents.raise(Populate { depth: depth.min(BOTTOM), arrival });
    // The player has the first move on a new level. On the very first, no round is under way.
    if level.depth() > 0 {
        turns.skip_others();
    }
}

fn populate(
    InMut(&mut Populate { depth, arrival }): InMut<Populate>,
    (streams, stats): (Res<Streams>, Lookup<&Stats>),
    (mut level, mut quest, mut ids): (ResMut<Level>, ResMut<Quest>, ResMut<Ids>),
    mut commands: Commands,
    mut events: ResMut<Events>,
    mut intents: ResMut<Intents>,
) -> Result {
    let visit = &mut quest.visits[depth as usize - 1];
    *visit = visit.wrapping_add(1);
    // Monsters are drawn last, since their number depends on play. The map and the loot do not.
    let dice = &mut streams.keyed("rog.level", &[depth as u64, u64::from(*visit)]);
    let stairs = if depth < BOTTOM { Stairs::both() } else { Stairs::up_only() };
    level.enter(depth, WALLS.then(stairs).generate(SIZE.0, SIZE.1, dice)?);
    let warlock = depth == BOTTOM && !quest.warlock_slain;
    events.log(LevelEntered { depth, warlock });

    let find = |wanted| level.tiles.iter().find(|(_, tile)| **tile == wanted).map(|(pos, _)| pos);
    intents.raise(Move::new(Id::PLAYER, find(arrival).ok_or("a level has its stairs")?));
    let mut spots = Spots::away_from([find(Tile::UpStairs), find(Tile::DownStairs)], &level.tiles);
    let mut place = |dice: &mut Stream| {
        let (id, at) = (ids.issue(), At::new(spots.take(dice)?));
        intents.raise(Introduce::new(id));
        Some((id, at))
    };
    for loot in loot::scatter(depth, dice) {
        if let Some(place) = place(dice) {
            commands.spawn((place, loot.bundle()));
        }
    }
    let monster_level = effective_level(stats.get(Id::PLAYER)?.level(), depth);
    for number in 0..monster_count(monster_level) {
        let species = dice
            .pick(Species::all())
            .filter(|_| !warlock || number > 0)
            .unwrap_or(Species::warlock());
        if let Some(place) = place(dice) {
            commands.spawn((place, species.monster(monster_level)));
        }
    }
    Ok(())
}

/// The floor tiles that are still empty.
struct Spots(Vec<Pos>);

impl Spots {
    /// Nothing starts beside a staircase, so nobody arrives surrounded.
    fn away_from(stairs: [Option<Pos>; 2], tiles: &Grid<Tile>) -> Self {
        let mut spots = Vec::with_capacity((SIZE.0 * SIZE.1) as usize);
        let floor = tiles.iter().filter(|(_, tile)| **tile == Tile::Floor).map(|(pos, _)| pos);
        spots.extend(
            floor.filter(|pos| stairs.iter().flatten().all(|stairs| stairs.distance(*pos) > 1)),
        );
        Self(spots)
    }

    fn take(&mut self, dice: &mut Stream) -> Option<Pos> {
        let index = dice.below(self.0.len() as u32) as usize;
        (index < self.0.len()).then(|| self.0.swap_remove(index))
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<Quest>().resolve(travel).resolve(populate);
}
