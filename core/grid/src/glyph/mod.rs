//! A coloured character.

mod colour;
mod forms;

pub use self::colour::{Colour, Tint};
use crate::grid::Tile;

/// How something looks on a map. In TOML, each colour is a name or `"#rrggbb"`:
/// `{ symbol = "~", colour = "#4080ff", background = "blue" }`.
///
/// ```
/// use grond_grid::glyph::{Colour, Glyph};
///
/// let lava = Glyph::tinted('~', (255, 90, 60)).on(Colour::Red);
/// assert_eq!(lava.colour, Colour::LightRed);
/// assert_eq!(lava.tint(), "#ff5a3c".parse().unwrap());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    /// The character.
    pub symbol: char,
    /// Its colour, or the nearest named one to its [tint](Self::tint).
    pub colour: Colour,
    /// The colour behind it. With none, a thing shows the ground's.
    pub background: Option<Tint>,
    exact: Option<(u8, u8, u8)>,
}

impl Glyph {
    /// A `symbol` in a `colour`.
    pub const fn new(symbol: char, colour: Colour) -> Self {
        Self { symbol, colour, background: None, exact: None }
    }

    /// A `symbol` in any colour, such as `(255, 128, 0)`.
    pub fn tinted(symbol: char, tint: impl Into<Tint>) -> Self {
        let tint = tint.into();
        let exact =
            if let Tint::Rgb(red, green, blue) = tint { Some((red, green, blue)) } else { None };
        Self { exact, ..Self::new(symbol, tint.nearest()) }
    }

    /// With a background.
    #[must_use]
    pub fn on(self, background: impl Into<Tint>) -> Self {
        Self { background: Some(background.into()), ..self }
    }

    /// As it is drawn over another glyph, whose background shows if it has none.
    #[must_use]
    pub fn over(self, ground: Self) -> Self {
        Self { background: self.background.or(ground.background), ..self }
    }

    /// Its exact colour, unless [`colour`](Self::colour) has been changed since that was given.
    pub fn tint(self) -> Tint {
        let exact = self.exact.map(Tint::from).filter(|tint| tint.nearest() == self.colour);
        exact.unwrap_or(Tint::Named(self.colour))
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
