//! Taking the stairs, leaving one level for another, and finding room on the new one.

pub(crate) mod lasting;

use grond_engine::intents::Resolver;
use grond_engine::prelude::*;
use grond_grid::generation::GenerationError;
pub(crate) use lasting::Freeze;
pub use lasting::Levels;
use serde::Serialize;

use self::lasting::Thaw;
use crate::{player_pos, shortcut};

pub(crate) fn add_stairs(rules: &mut Rules) {
    let up = check_stairs(Tile::UpStairs, -1, "There is no staircase up here.");
    let down = check_stairs(Tile::DownStairs, 1, "There is no staircase down here.");
    shortcut(rules.verb(Verb::new("up", up).help("Climb a staircase.")), '<', "up");
    shortcut(rules.verb(Verb::new("down", down).help("Go down a staircase.")), '>', "down");
    rules.event::<LevelEntered>();
}

/// The player sets off for another depth. The world resolves it: it raises [`Enter`] with a map
/// and [spawns](grond_engine::space::Spawn) what lives there, or it ends the game.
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

/// Puts the player, with what they hold, on another level. In fixed order, they have the first
/// move there.
///
/// All else on the old level is removed, unless that level is [kept](Self::kept_as). What is
/// [nowhere](grond_engine::things::Place::Nowhere) stays so.
#[derive(Clone, Debug)]
pub struct Enter {
    depth: i32,
    ground: Ground,
    at: Option<Pos>,
    key: Option<u32>,
}

#[derive(Clone, Debug)]
enum Ground {
    New(Grid<Tile>),
    Kept(u32),
}

impl Enter {
    /// A new level. The player arrives on the stairs that lead back. It is a fault if there are
    /// none.
    pub const fn new(depth: i32, tiles: Grid<Tile>) -> Self {
        Self { depth, ground: Ground::New(tiles), at: None, key: None }
    }

    /// The level that was [kept](Self::kept_as) under `key`, which is a fault if there is none.
    ///
    /// The player arrives as on a new one. An actor who stands there is put on the nearest free
    /// tile, if the level has one.
    pub const fn again(key: u32) -> Self {
        Self { depth: 0, ground: Ground::Kept(key), at: None, key: Some(key) }
    }

    /// Has the player arrive at `pos`.
    #[must_use]
    pub fn at(self, pos: Pos) -> Self {
        Self { at: Some(pos), ..self }
    }

    /// Keeps the level under `key`, in place of any other that was. It is a fault
    /// in a game without [lasting levels](crate::DungeonRules::lasting_levels).
    #[must_use]
    pub fn kept_as(self, key: u32) -> Self {
        Self { key: Some(key), ..self }
    }

    /// The level's depth. After [`again`](Self::again), it is filled in before any handler runs.
    pub const fn depth(&self) -> i32 {
        self.depth
    }
}

/// The second half of [`Enter`], when the old level is bare.
pub(crate) struct Arrive(Enter);

impl Intent for Travel {}

impl Intent for Enter {
    fn default_resolver() -> Option<Resolver<Self>> {
        Some(Resolver::new(leave))
    }
}

impl Intent for Arrive {
    fn default_resolver() -> Option<Resolver<Self>> {
        Some(Resolver::new(arrive))
    }
}

/// The player arrived on another level. The map and everything on it are to be drawn anew.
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

/// The depth and tiles of the level that is kept under `key`, which may be the current one.
fn kept<'a>(key: u32, levels: &'a Levels, level: &'a Level) -> Option<(i32, &'a Grid<Tile>)> {
    let current = (levels.current() == Some(key)).then_some((level.depth(), &level.tiles));
    levels.get(key).map(|frozen| (frozen.depth, &frozen.tiles)).or(current)
}

pub(super) fn recall_depth(mut enter: InMut<Enter>, levels: Res<Levels>, level: Res<Level>) {
    if let Ground::Kept(key) = enter.ground
        && let Some((depth, _)) = kept(key, &levels, &level)
    {
        enter.depth = depth;
    }
}

fn leave(
    InMut(enter): InMut<Enter>,
    (spatial, things): (Spatial, Query<(&Id, &At)>),
    levels: Option<Res<Levels>>,
    mut intents: ResMut<Intents>,
) -> Result {
    let (space, levels) = (spatial.space(), levels.as_deref());
    if enter.key.is_some() && levels.is_none() {
        return Err("levels do not last in this game; add `Rules::lasting_levels`".into());
    }
    let (depth, tiles) = match enter.ground {
        Ground::New(ref tiles) => (enter.depth, tiles),
        Ground::Kept(key) => (levels.and_then(|levels| kept(key, levels, space.level())))
            .ok_or_else(|| format!("no level is kept as {key}; ask `Levels::has` first"))?,
    };
    let back = if depth < space.level().depth() { Tile::DownStairs } else { Tile::UpStairs };
    let stairs = || tiles.iter().find(|(_, tile)| **tile == back).map(|(pos, _)| pos);
    let at = enter.at.or_else(stairs).ok_or("no stairs lead back; add some, or use `Enter::at`")?;

    let stays = |&(&id, at): &(&Id, &At)| match at.place().holder() {
        None => id != Id::PLAYER && at.place().pos().is_some(),
        Some(_) => (space.holders(id).last())
            .is_some_and(|holder| holder != Id::PLAYER && space.pos(holder).is_some()),
    };
    let mut left: Vec<Id> = things.iter().filter(stays).map(|(id, _)| *id).collect();
    left.sort_unstable();
    match levels.and_then(Levels::current) {
        Some(key) => intents.raise(Freeze { key, things: left }),
        None => left.into_iter().for_each(|id| intents.raise(Remove::new(id))),
    }
    let ground = match &mut enter.ground {
        Ground::New(tiles) => Ground::New(std::mem::take(tiles)),
        Ground::Kept(key) => Ground::Kept(*key),
    };
    intents.raise(Arrive(Enter { depth, ground, at: Some(at), key: enter.key }));
    Ok(())
}

fn arrive(
    InMut(Arrive(enter)): InMut<Arrive>,
    (mut level, mut levels): (ResMut<Level>, Option<ResMut<Levels>>),
    (mut turns, mut events): (ResMut<Turns>, ResMut<Events>),
    mut intents: ResMut<Intents>,
) -> Result {
    let arrival = enter.at.ok_or("the player has nowhere to arrive")?;
    let tiles = match &mut enter.ground {
        Ground::New(tiles) => std::mem::take(tiles),
        Ground::Kept(key) => {
            let frozen = levels.as_mut().and_then(|levels| levels.take(*key));
            let frozen = frozen.ok_or("the level is no longer kept")?;
            let tiles = frozen.tiles.clone();
            intents.raise(Thaw { level: frozen, arrival });
            tiles
        }
    };
    if let Some(levels) = &mut levels {
        levels.keep_as(enter.key);
    }
    // Before the very first level, no round is under way.
    if level.tiles.width() > 0 {
        turns.skip_others();
    }
    level.enter(enter.depth, tiles);
    events.log(LevelEntered { depth: enter.depth });
    intents.raise(Move::new(Id::PLAYER, arrival));
    Ok(())
}
