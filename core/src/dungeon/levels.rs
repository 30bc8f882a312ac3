//! Taking the stairs, leaving one level for another, and finding room on the new one.

use bevy_ecs::prelude::{InMut, Query, ResMut, Result, World};
use serde::Serialize;

use super::{player_pos, shortcut};
use crate::actions::{Action, Refusal, Verb};
use crate::chance::Stream;
use crate::events::{Event, Events, Narrator};
use crate::game::Rules;
use crate::generation::GenerationError;
use crate::grid::{Grid, Pos, Tile};
use crate::intents::{Intent, Intents};
use crate::space::{At, Level, Move, Remove, Space, Spatial};
use crate::things::Id;
use crate::turns::Turns;

impl Rules {
    /// Adds `up` and `down`, on `<` and `>`. On the right stairs they raise [`Travel`], which the
    /// world must resolve.
    pub fn stairs(&mut self) -> &mut Self {
        let up = check_stairs(Tile::UpStairs, -1, "There is no staircase up here.");
        let down = check_stairs(Tile::DownStairs, 1, "There is no staircase down here.");
        shortcut(self.verb(Verb::new("up", up).help("Climb a staircase.")), '<', "up");
        shortcut(self.verb(Verb::new("down", down).help("Go down a staircase.")), '>', "down");
        self.event::<LevelEntered>()
    }
}

/// The player sets off for another depth. The world resolves it: it raises [`Enter`] with a map
/// and [spawns](crate::space::Spawn) what lives there, or it ends the game.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Travel {
    /// Where to. Going up from depth 1 leads to 0.
    pub depth: i32,
}

impl Travel {
    /// The journey to `depth`.
    pub const fn new(depth: i32) -> Self {
        Self { depth }
    }
}

/// Removes all that is on the level but the player and what they hold, and puts the player on a
/// new one. In fixed order, they have the first move there.
#[derive(Clone, Debug)]
pub struct Enter {
    depth: i32,
    tiles: Grid<Tile>,
    at: Option<Pos>,
}

impl Enter {
    /// The player arrives on the stairs that lead back. It is a fault if there are none.
    pub const fn new(depth: i32, tiles: Grid<Tile>) -> Self {
        Self { depth, tiles, at: None }
    }

    /// The same, but the player arrives at `pos`.
    #[must_use]
    pub fn at(self, pos: Pos) -> Self {
        Self { at: Some(pos), ..self }
    }

    /// The new level's depth.
    pub const fn depth(&self) -> i32 {
        self.depth
    }
}

/// The second half of [`Enter`], when the old level is bare.
pub(super) struct Arrive(Enter);

impl Intent for Travel {}
impl Intent for Enter {}
impl Intent for Arrive {}

/// The player arrived on another level. The map and everything on it are new.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LevelEntered {
    /// Its depth.
    pub depth: i32,
}

impl Event for LevelEntered {
    const KIND: &'static str = "enter_level";

    fn tell(&self, _: &Narrator) -> Option<String> {
        Some(format!("You reach dungeon level {}.", self.depth))
    }
}

/// The floor tiles of a new level that are still empty.
///
/// ```
/// use grond_core::dungeon::Spots;
/// use grond_core::prelude::*;
///
/// let (mut spots, dice) = (Spots::new(&"<..#".parse()?), &mut Stream::new(1, "level"));
/// assert_eq!(spots.take(dice), Ok(Pos::new(2, 0)));
/// assert!(spots.take(dice).is_err());
/// # Ok::<(), grond_core::grid::ParseMapError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Spots(Vec<Pos>);

impl Spots {
    /// All the floor that is not beside a staircase, so that nobody arrives surrounded.
    pub fn new(tiles: &Grid<Tile>) -> Self {
        let mut floor = Vec::with_capacity(tiles.rows().map(<[Tile]>::len).sum());
        let mut stairs = Vec::new();
        for (pos, tile) in tiles.iter() {
            match tile {
                Tile::Floor => floor.push(pos),
                Tile::UpStairs | Tile::DownStairs => stairs.push(pos),
                _ => {}
            }
        }
        stairs.into_iter().fold(Self(floor), |spots, stairs| spots.away_from(stairs, 1))
    }

    /// Only those that are more than `steps` from `pos`.
    #[must_use]
    pub fn away_from(mut self, pos: Pos, steps: i32) -> Self {
        self.0.retain(|spot| spot.distance(pos) > steps);
        self
    }

    /// One at random, which is not given again.
    ///
    /// # Errors
    ///
    /// If none is left.
    pub fn take(&mut self, dice: &mut Stream) -> Result<Pos, GenerationError> {
        if self.0.is_empty() {
            return Err(GenerationError::NoRoom { what: "another thing" });
        }
        Ok(self.0.swap_remove(dice.below(self.0.len() as u32) as usize))
    }
}

fn check_stairs(
    stairs: Tile,
    levels: i32,
    otherwise: &'static str,
) -> impl Fn(&World, &Action) -> Result<Travel, Refusal> {
    move |world, _| {
        let space = Space::of(world);
        if space.level().tiles.get(player_pos(space)?) != Some(&stairs) {
            return Err(Refusal::new(otherwise));
        }
        Ok(Travel::new(space.level().depth().saturating_add(levels)))
    }
}

fn leave(
    InMut(enter): InMut<Enter>,
    (spatial, things): (Spatial, Query<(&Id, &At)>),
    mut intents: ResMut<Intents>,
) -> Result {
    let space = spatial.space();
    let back = if enter.depth < space.level().depth() { Tile::DownStairs } else { Tile::UpStairs };
    let stairs = || enter.tiles.iter().find(|(_, tile)| **tile == back).map(|(pos, _)| pos);
    let at = enter.at.or_else(stairs).ok_or("no stairs lead back; add some, or use `Enter::at`")?;

    let stays = |&(&id, at): &(&Id, &At)| match at.place().holder() {
        None => id != Id::PLAYER && at.place().pos().is_some(),
        Some(_) => (space.holders(id).last())
            .is_some_and(|holder| holder != Id::PLAYER && space.pos(holder).is_some()),
    };
    let mut left: Vec<Id> = things.iter().filter(stays).map(|(id, _)| *id).collect();
    left.sort_unstable();
    left.into_iter().for_each(|id| intents.raise(Remove::new(id)));
    intents.raise(Arrive(Enter::new(enter.depth, std::mem::take(&mut enter.tiles)).at(at)));
    Ok(())
}

fn arrive(
    InMut(Arrive(enter)): InMut<Arrive>,
    (mut level, mut turns): (ResMut<Level>, ResMut<Turns>),
    mut events: ResMut<Events>,
    mut intents: ResMut<Intents>,
) {
    // Before the very first level, no round is under way.
    if level.tiles.width() > 0 {
        turns.skip_others();
    }
    level.enter(enter.depth, std::mem::take(&mut enter.tiles));
    events.log(LevelEntered { depth: enter.depth });
    if let Some(at) = enter.at {
        intents.raise(Move::new(Id::PLAYER, at));
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.resolve(leave).resolve(arrive);
}
