//! Positions on a grid.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Direction;

/// A tile's position: `x` grows eastwards and `y` southwards. Positions sort by `x`, then by `y`.
///
/// ```
/// use grond_grid::grid::{Direction, Pos};
///
/// let here = Pos::new(2, 2);
/// assert_eq!(here.step(Direction::NorthEast), Pos::new(3, 1));
/// assert_eq!(here.distance(Pos::new(7, 4)), 5);
/// assert_eq!(here.direction_to(Pos::new(7, 4)), Some(Direction::SouthEast));
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Pos {
    /// The column, from 0 at the west edge.
    pub x: i32,
    /// The row, from 0 at the north edge.
    pub y: i32,
}

impl Pos {
    /// The position in column `x` of row `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The next position in `direction`. Up and down lead nowhere; the ends of `i32` stop a step.
    #[inline]
    #[must_use]
    pub const fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }

    /// How many moves a chess king needs to reach `other`, up to `i32::MAX`.
    #[inline]
    pub fn distance(self, other: Self) -> i32 {
        let (dx, dy) = self.gaps(other);
        dx.max(dy).try_into().unwrap_or(i32::MAX)
    }

    /// The step that closes the gap to `other` on each axis that has one; `None` if there is none.
    #[inline]
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        use Direction::*;
        const BY_SIGNS: [[Option<Direction>; 3]; 3] = [
            [Some(NorthWest), Some(North), Some(NorthEast)],
            [Some(West), None, Some(East)],
            [Some(SouthWest), Some(South), Some(SouthEast)],
        ];
        let side = |to: i32, from: i32| (to.cmp(&from) as i8 + 1) as usize;
        BY_SIGNS[side(other.y, self.y)][side(other.x, self.x)]
    }

    /// How many columns and how many rows away `other` is.
    #[inline]
    pub(super) fn gaps(self, other: Self) -> (u32, u32) {
        (self.x.abs_diff(other.x), self.y.abs_diff(other.y))
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// Reads `3,4`, or `(3, 4)` as it is displayed.
impl std::str::FromStr for Pos {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bare = text.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or(text);
        let (x, y) = bare.split_once(',').unwrap_or((bare, ""));
        Ok(Self::new(x.trim().parse()?, y.trim().parse()?))
    }
}
