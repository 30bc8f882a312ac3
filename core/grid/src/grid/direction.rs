//! The ten directions, shared by grids and room graphs.

use std::fmt;
use std::str::FromStr;

use Direction::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A point of the compass, or up or down.
///
/// It displays and serialises as its abbreviation, and parses from that or its name, in any case.
///
/// ```
/// use grond_grid::grid::Direction;
///
/// let way: Direction = "NorthEast".parse()?;
/// assert_eq!(way.opposite().to_string(), "sw");
/// assert_eq!(way.turn_right().name(), "east");
/// # Ok::<(), grond_grid::grid::ParseDirectionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards smaller `y`.
    North,
    /// Between north and east.
    NorthEast,
    /// Towards greater `x`.
    East,
    /// Between south and east.
    SouthEast,
    /// Towards greater `y`.
    South,
    /// Between south and west.
    SouthWest,
    /// Towards smaller `x`.
    West,
    /// Between north and west.
    NorthWest,
    /// To the level or room above.
    Up,
    /// To the level or room below.
    Down,
}

/// The text names no [`Direction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a direction; use n, ne, e, se, s, sw, w, nw, u or d, or a full name such as north")]
#[non_exhaustive]
pub struct ParseDirectionError;

impl Direction {
    /// All ten: the compass, then up and down.
    pub const ALL: [Self; 10] =
        [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest, Up, Down];
    /// The eight points of the compass, clockwise from north.
    pub const COMPASS: [Self; 8] =
        [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest];
    /// North, east, south and west.
    pub const CARDINAL: [Self; 4] = [North, East, South, West];

    /// The way back.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Up => Down,
            Down => Up,
            _ => self.turn(4),
        }
    }

    /// 45° anticlockwise. Up and down stay as they are.
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        self.turn(7)
    }

    /// 45° clockwise. Up and down stay as they are.
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        self.turn(1)
    }

    /// The short form: `n`, `ne`, and so on, then `u` and `d`.
    pub const fn abbreviation(self) -> &'static str {
        ["n", "ne", "e", "se", "s", "sw", "w", "nw", "u", "d"][self as usize]
    }

    /// The full name, as one word in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            North => "north",
            NorthEast => "northeast",
            East => "east",
            SouthEast => "southeast",
            South => "south",
            SouthWest => "southwest",
            West => "west",
            NorthWest => "northwest",
            Up => "up",
            Down => "down",
        }
    }

    /// Clockwise, by eighths of a circle.
    #[inline]
    pub(super) const fn turn(self, eighths: u8) -> Self {
        match self {
            Up | Down => self,
            _ => Self::COMPASS[(self as usize + eighths as usize) % 8],
        }
    }

    /// What a step adds to `x` and to `y`.
    #[inline]
    pub(super) const fn offset(self) -> (i32, i32) {
        match self {
            North => (0, -1),
            NorthEast => (1, -1),
            East => (1, 0),
            SouthEast => (1, 1),
            South => (0, 1),
            SouthWest => (-1, 1),
            West => (-1, 0),
            NorthWest => (-1, -1),
            Up | Down => (0, 0),
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.abbreviation())
    }
}

impl FromStr for Direction {
    type Err = ParseDirectionError;

    fn from_str(text: &str) -> Result<Self, ParseDirectionError> {
        let is_named = |way: &Self| {
            text.eq_ignore_ascii_case(way.abbreviation()) || text.eq_ignore_ascii_case(way.name())
        };
        // Every move is parsed, and nearly all are spelt so.
        Ok(match text.as_bytes() {
            b"n" => North,
            b"ne" => NorthEast,
            b"e" => East,
            b"se" => SouthEast,
            b"s" => South,
            b"sw" => SouthWest,
            b"w" => West,
            b"nw" => NorthWest,
            _ => Self::ALL.into_iter().find(is_named).ok_or(ParseDirectionError)?,
        })
    }
}

impl Serialize for Direction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.abbreviation())
    }
}

impl<'de> Deserialize<'de> for Direction {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
