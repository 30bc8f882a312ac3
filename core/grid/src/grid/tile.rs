//! Dungeon tiles, and maps of them drawn as text.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::cells::Size;
use super::{Grid, MAX_TILES};

/// Declares [`Tile`], with a variant for each number that a game may use for a tile of its own. So
/// a tile is one byte, which tells by itself whether it blocks the way or the view.
macro_rules! tiles {
    ($($own:ident)+) => {
        /// What a square of a dungeon is made of.
        ///
        /// A `Grid<Tile>` parses from a drawing of [symbols](Self::symbol), a row to a line, and displays
        /// as one. Blank lines and the spaces around a row are ignored.
        ///
        /// A game may add [tiles of its own](Self::own).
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
            $(#[doc(hidden)] $own,)+
        }

        const OWN: [Tile; SORTS.len() * Tile::OWN_PER_SORT] = [$(Tile::$own),+];
    };
}

tiles! {
    Own0 Own1 Own2 Own3 Own4 Own5 Own6 Own7
    Own8 Own9 Own10 Own11 Own12 Own13 Own14 Own15
    Own16 Own17 Own18 Own19 Own20 Own21 Own22 Own23
    Own24 Own25 Own26 Own27 Own28 Own29 Own30 Own31
    Own32 Own33 Own34 Own35 Own36 Own37 Own38 Own39
    Own40 Own41 Own42 Own43 Own44 Own45 Own46 Own47
}

/// Whether each sort of a game's own tiles is walkable, clear and a hazard.
const SORTS: [[bool; 3]; 6] = [
    [true, true, false],
    [true, true, true],
    [true, false, false],
    [true, false, true],
    [false, true, false],
    [false, false, false],
];

/// A bit for the number of each of a game's own tiles that has that column of [`SORTS`].
const fn own_with(column: usize) -> u64 {
    let (mut bits, mut nth) = (0, 0);
    while nth < OWN.len() {
        bits |= (SORTS[nth / Tile::OWN_PER_SORT][column] as u64) << OWN[nth] as u8;
        nth += 1;
    }
    bits
}

const USUAL: u64 = (1 << Tile::ALL.len()) - 1;
const SOLID: u64 = Tile::Wall.bit() | Tile::ShutDoor.bit() | Tile::Tree.bit();
const WALKABLE: u64 = USUAL & !SOLID | own_with(0);
const CLEAR: u64 = USUAL & !(SOLID | Tile::Door.bit()) | own_with(1);
const HAZARDS: u64 = own_with(2);

impl Tile {
    /// In the order of their numbers. A game's [own](Self::own) are not among them.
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

    /// How many [own](Self::own) tiles there can be that agree in all three respects.
    pub const OWN_PER_SORT: usize = 8;

    /// A tile of a game's own: the `nth` of its sort, from 0. Only a walkable one can be a hazard.
    /// The kit's `tiles` hands these out, and gives them names and looks.
    ///
    /// ```
    /// use grond_grid::grid::Tile;
    ///
    /// let glass = Tile::own(0, false, true, false).unwrap();
    /// assert!(glass.is_clear() && !glass.is_walkable());
    /// assert_eq!(Tile::own(Tile::OWN_PER_SORT, false, true, false), None);
    /// ```
    pub fn own(nth: usize, is_walkable: bool, is_clear: bool, is_hazard: bool) -> Option<Self> {
        let sort = SORTS.iter().position(|it| *it == [is_walkable, is_clear, is_hazard])?;
        (nth < Self::OWN_PER_SORT).then(|| OWN[sort * Self::OWN_PER_SORT + nth])
    }

    /// The tile of which `tile as u8` is `number`.
    pub(super) fn from_number(number: u8) -> Option<Self> {
        let number = usize::from(number);
        Self::ALL.get(number).or_else(|| OWN.get(number - Self::ALL.len())).copied()
    }

    #[inline]
    const fn bit(self) -> u64 {
        1 << self as u8
    }

    /// Whether it is one of a game's [own](Self::own) that harms whoever steps on it.
    #[inline]
    pub const fn is_hazard(self) -> bool {
        self.bit() & HAZARDS != 0
    }

    /// Whether an actor can stand here.
    #[inline]
    pub const fn is_walkable(self) -> bool {
        self.bit() & WALKABLE != 0
    }

    /// Whether sight passes through.
    #[inline]
    pub const fn is_clear(self) -> bool {
        self.bit() & CLEAR != 0
    }

    /// The character that stands for it on a drawn map. A game's own tile has that of water if it is
    /// a hazard, and otherwise of floor or wall.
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
            _ if self.is_hazard() => '=',
            _ if self.is_walkable() => '.',
            _ => '#',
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
