//! Dungeon tiles, and maps of them drawn as text.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::cells::Size;
use super::{Grid, MAX_TILES};

/// What a square of a dungeon is made of.
///
/// A `Grid<Tile>` parses from a drawing of [symbols](Self::symbol), a row to a line, and displays
/// as one. Blank lines and the spaces around a row are ignored.
///
/// ```
/// use grond_grid::grid::{Grid, Pos, Tile};
///
/// let map: Grid<Tile> = "
///     <.#.
///     ..+>
/// ".parse()?;
/// assert_eq!(map[Pos::new(2, 1)], Tile::Door);
/// assert_eq!(map.to_string(), "<.#.\n..+>");
/// # Ok::<(), grond_grid::grid::ParseMapError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[repr(u8)]
#[non_exhaustive]
pub enum Tile {
    /// Open ground: `.`
    Floor,
    /// Solid rock or masonry: `#`
    Wall,
    /// A door, which can be walked through but not seen through: `+`
    Door,
    /// Stairs to the level above: `<`
    UpStairs,
    /// Stairs to the level below: `>`
    DownStairs,
    /// A door that must be opened first: `|`
    ShutDoor,
    /// A door that stands open: `/`
    OpenDoor,
    /// Water, which can be waded or swum: `=`
    Water,
    /// A tree, which blocks the way and the view: `&`
    Tree,
}

impl Tile {
    /// In the order of their numbers.
    pub const ALL: [Self; 9] = [
        Self::Floor,
        Self::Wall,
        Self::Door,
        Self::UpStairs,
        Self::DownStairs,
        Self::ShutDoor,
        Self::OpenDoor,
        Self::Water,
        Self::Tree,
    ];

    /// Whether an actor can stand here.
    #[inline]
    pub const fn is_walkable(self) -> bool {
        !matches!(self, Self::Wall | Self::ShutDoor | Self::Tree)
    }

    /// Whether sight passes through.
    #[inline]
    pub const fn is_clear(self) -> bool {
        !matches!(self, Self::Wall | Self::Door | Self::ShutDoor | Self::Tree)
    }

    /// The character that stands for it on a drawn map.
    #[inline]
    pub const fn symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
            Self::Door => '+',
            Self::UpStairs => '<',
            Self::DownStairs => '>',
            Self::ShutDoor => '|',
            Self::OpenDoor => '/',
            Self::Water => '=',
            Self::Tree => '&',
        }
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tile| tile.symbol() == symbol)
    }
}

/// Why a drawn map could not be read. Lines and columns are those of the text, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMapError {
    /// A character stands for no tile.
    #[error(
        "{found:?} at line {line}, column {column} is not a tile; use one of . # + < > | / = &"
    )]
    UnknownSymbol {
        /// The character.
        found: char,
        /// Its line.
        line: usize,
        /// Its column.
        column: usize,
    },
    /// A row is not as wide as the first.
    #[error("line {line} is {found} tiles wide; make it {expected}, like the first row")]
    Ragged {
        /// The row's line.
        line: usize,
        /// Its width.
        found: usize,
        /// The first row's width.
        expected: usize,
    },
    /// The map has more than [`MAX_TILES`] tiles.
    #[error("the map is too large; keep to {MAX_TILES} tiles")]
    TooLarge,
}

impl FromStr for Grid<Tile> {
    type Err = ParseMapError;

    fn from_str(drawing: &str) -> Result<Self, ParseMapError> {
        let mut cells = Vec::new();
        let mut size = Size::default();
        for (line, text) in (1..).zip(drawing.lines()) {
            let row = text.trim();
            if row.is_empty() {
                continue;
            }
            let indent = text.chars().take_while(|c| c.is_whitespace()).count();
            for (column, found) in (indent + 1..).zip(row.chars()) {
                let tile = Tile::from_symbol(found);
                cells.push(tile.ok_or(ParseMapError::UnknownSymbol { found, line, column })?);
            }
            let (found, expected) = (cells.len() - size.area(), size.width as usize);
            if size.height > 0 && found != expected {
                return Err(ParseMapError::Ragged { line, found, expected });
            }
            let width = found.try_into().unwrap_or(i32::MAX);
            size = Size::checked(width, size.height + 1).ok_or(ParseMapError::TooLarge)?;
        }
        Ok(Self { size, cells })
    }
}

impl fmt::Display for Grid<Tile> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (pos, tile) in self.iter() {
            if pos.x == 0 && pos.y > 0 {
                f.write_char('\n')?;
            }
            f.write_char(tile.symbol())?;
        }
        Ok(())
    }
}
