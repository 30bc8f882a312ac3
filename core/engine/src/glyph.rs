//! A coloured character.

use grond_grid::grid::Tile;
use serde::{Deserialize, Serialize};

/// One of the sixteen colours that every terminal has. A frontend picks the shades.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Colour {
    /// The frontend's ordinary text colour, which stands in for black.
    #[default]
    Plain,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
    Grey,
    DarkGrey,
    LightRed,
    LightGreen,
    LightYellow,
    LightBlue,
    LightMagenta,
    LightCyan,
    White,
}

/// How something looks on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Glyph {
    /// The character.
    pub symbol: char,
    /// Its colour.
    pub colour: Colour,
}

impl Glyph {
    /// A `symbol` in a `colour`.
    pub const fn new(symbol: char, colour: Colour) -> Self {
        Self { symbol, colour }
    }
}

impl From<Tile> for Glyph {
    /// The usual look of the ground.
    fn from(tile: Tile) -> Self {
        let colour = match tile {
            Tile::UpStairs | Tile::DownStairs => Colour::LightCyan,
            Tile::Door | Tile::ShutDoor | Tile::OpenDoor => Colour::Yellow,
            Tile::Water => Colour::Blue,
            Tile::Tree => Colour::Green,
            _ => Colour::Plain,
        };
        Self::new(tile.symbol(), colour)
    }
}
