//! What movement needs to know: which steps there are, and what each tile costs.

use super::Direction::*;
use super::cells::Size;
use super::{Direction, Grid, Mask, Pos, Tile};

/// The steps that a walker may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// North, east, south and west.
    Four,
    /// Diagonals too. They cost no more than other steps, and may squeeze between two walls.
    #[default]
    Eight,
}

impl Moves {
    /// The steps: the cardinal ones clockwise from north, then any diagonals from north-east.
    #[inline]
    pub const fn directions(self) -> &'static [Direction] {
        match self {
            Self::Four => &Direction::CARDINAL,
            Self::Eight => &[North, East, South, West, NorthEast, SouthEast, SouthWest, NorthWest],
        }
    }
}

/// A map as a walker meets it.
///
/// A [`Mask`] of walkable tiles and a `Grid<Tile>` are terrain on which every step costs 1, and a
/// `Grid<Option<u32>>` holds each tile's cost. For any other map, say what a tile costs:
///
/// ```
/// use grond_grid::grid::{Pos, Terrain};
///
/// struct Marsh;
///
/// impl Terrain for Marsh {
///     fn size(&self) -> (i32, i32) {
///         (40, 20)
///     }
///
///     fn cost(&self, pos: Pos) -> Option<u32> {
///         Some(if pos.y == 10 { 1 } else { 5 }) // A causeway.
///     }
/// }
/// ```
pub trait Terrain {
    /// The width and the height. A search panics if they make more than
    /// [`MAX_TILES`](super::MAX_TILES) tiles.
    fn size(&self) -> (i32, i32);

    /// What it costs to step onto `pos`, or `None` if that is impossible. A cost of 0 counts as 1.
    ///
    /// It is asked only about positions on the map, and must not change its answer during a search.
    fn cost(&self, pos: Pos) -> Option<u32>;

    /// The tiles that can be stepped onto, if each costs 1 and a mask of them is at hand. Searches
    /// then read 64 tiles at a time. It must agree with [`size`](Self::size) and
    /// [`cost`](Self::cost).
    fn as_mask(&self) -> Option<&Mask> {
        None
    }
}

pub(super) fn extent(terrain: &(impl Terrain + ?Sized)) -> Size {
    let (width, height) = terrain.size();
    Size::new(width, height)
}

/// Which of the `len` tiles, from 1 to 64 and all on the map, that run east from `start` can be
/// stepped onto. `None` if any of them costs more than 1.
#[inline]
pub(super) fn level_bits(terrain: &(impl Terrain + ?Sized), start: Pos, len: u32) -> Option<u64> {
    if let Some(mask) = terrain.as_mask() {
        return Some(mask.row_bits(start, len));
    }
    let (mut bits, mut costs) = (0, 0);
    for x in (start.x..start.x + len as i32).rev() {
        let cost = terrain.cost(Pos::new(x, start.y));
        bits = bits << 1 | u64::from(cost.is_some());
        costs |= cost.unwrap_or(0);
    }
    (costs <= 1).then_some(bits)
}

impl Terrain for Mask {
    fn size(&self) -> (i32, i32) {
        (self.width(), self.height())
    }

    #[inline]
    fn cost(&self, pos: Pos) -> Option<u32> {
        self.get(pos).then_some(1)
    }

    #[inline]
    fn as_mask(&self) -> Option<&Mask> {
        Some(self)
    }
}

impl Terrain for Grid<Tile> {
    fn size(&self) -> (i32, i32) {
        (self.width(), self.height())
    }

    #[inline]
    fn cost(&self, pos: Pos) -> Option<u32> {
        self.get(pos)?.is_walkable().then_some(1)
    }
}

impl Terrain for Grid<Option<u32>> {
    fn size(&self) -> (i32, i32) {
        (self.width(), self.height())
    }

    #[inline]
    fn cost(&self, pos: Pos) -> Option<u32> {
        *self.get(pos)?
    }
}
