//! Placing stairs.

use super::{GenerationError, Step};
use crate::chance::Stream;
use crate::grid::{Direction, Grid, Pos, Tile};

/// Tiles tried at random before the whole map is searched.
const GUESSES: u32 = 24;

/// A step that turns random floor tiles into stairs.
///
/// The down stairs are at least a third of the map's longer side from the up stairs, in king's
/// moves, or else as far as any floor is. Within that, stairs keep to open ground and out of
/// corridors where they can. If there is too little floor, it is an error and the map is unchanged.
///
/// ```
/// use grond_grid::chance::Stream;
/// use grond_grid::generation::{Generator, ScatteredWalls, Stairs};
///
/// let bottom_level = ScatteredWalls::new(20).then(Stairs::up_only());
/// let drawing = bottom_level.generate(24, 7, &mut Stream::new(42, "map"))?.to_string();
/// assert!(drawing.contains('<') && !drawing.contains('>'));
/// # Ok::<(), grond_grid::generation::GenerationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stairs {
    has_down: bool,
}

impl Stairs {
    /// One flight up and one down.
    pub const fn both() -> Self {
        Self { has_down: true }
    }

    /// One flight up, for the bottom of a dungeon.
    pub const fn up_only() -> Self {
        Self { has_down: false }
    }
}

impl Step for Stairs {
    fn apply(&self, map: &mut Grid<Tile>, stream: &mut Stream) -> Result<(), GenerationError> {
        let no_room = || GenerationError::NoRoom { what: "stairs" };
        let up = choose_floor(map, stream, 1, |_| 1).ok_or_else(no_room)?;
        if self.has_down {
            let far_enough = (map.width().max(map.height()) / 3).max(1);
            let down = choose_floor(map, stream, far_enough, |pos| pos.distance(up));
            map[down.ok_or_else(no_room)?] = Tile::DownStairs;
        }
        map[up] = Tile::UpStairs;
        Ok(())
    }
}

/// One of the best floor tiles, each equally likely. They rank by `merit`, of which they need some
/// and more than `enough` is no better, and then by being in the open.
fn choose_floor(
    map: &Grid<Tile>,
    stream: &mut Stream,
    enough: i32,
    merit: impl Fn(Pos) -> i32,
) -> Option<Pos> {
    let rank = |pos| {
        let merit = merit(pos).min(enough);
        (map.get(pos) == Some(&Tile::Floor) && merit > 0).then(|| (merit, is_in_the_open(map, pos)))
    };
    for _ in 0..GUESSES {
        let pos = Pos::new(stream.between(0, map.width() - 1), stream.between(0, map.height() - 1));
        if rank(pos) == Some((enough, true)) {
            return Some(pos);
        }
    }
    let positions = || map.iter().map(|(pos, _)| pos);
    let best = positions().filter_map(rank).max()?;
    let best: Vec<_> = positions().filter(|&pos| rank(pos) == Some(best)).collect();
    stream.pick(&best).copied()
}

/// Whether `pos` is a corner of some walkable square of 2 × 2 tiles.
fn is_in_the_open(map: &Grid<Tile>, pos: Pos) -> bool {
    let is_walkable = |way| map.get(pos.step(way)).is_some_and(|tile| tile.is_walkable());
    Direction::CARDINAL.into_iter().any(|way| {
        is_walkable(way)
            && is_walkable(way.turn_right())
            && is_walkable(way.turn_right().turn_right())
    })
}
