//! Reading a tileset, and looking up its cells.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use grond_core::document::{DocumentError, Source};
use grond_core::frame::Figure;
use serde::{Deserialize, Serialize};

/// A PNG of square cells, and what each of them shows.
#[derive(Clone)]
pub struct Tileset {
    png: Arc<[u8]>,
    size: u32,
    ground: BTreeMap<String, u32>,
    things: BTreeMap<String, u32>,
    glyphs: BTreeMap<String, u32>,
}

/// One of a tileset's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Sprite {
    /// Its number. Cells are counted from 0, row after row.
    pub cell: u32,
    /// Whether its colours are to be multiplied by that of the glyph which it stands for.
    pub tinted: bool,
}

/// Each cell is a column and a row.
type Cells = BTreeMap<String, (u32, u32)>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    size: u32,
    #[serde(default)]
    ground: Cells,
    #[serde(default)]
    things: Cells,
    #[serde(default)]
    glyphs: Cells,
}

impl Tileset {
    /// Reads a tileset's TOML, and checks it against the size of its image.
    pub fn read(toml: &str, png: &[u8]) -> Result<Self, DocumentError> {
        let source = Source::new("tiles.toml", toml);
        let Written { size, ground, things, glyphs } = source.deserialize()?;
        let (width, height) = size_of(png).ok_or_else(|| source.error("its image is not a PNG"))?;
        if size == 0 || size > width.min(height) {
            let why = format!("a `size` of {size} does not fit an image of {width} × {height}");
            return Err(source.error(why));
        }
        if let Some(key) = glyphs.keys().find(|key| key.chars().count() != 1) {
            return Err(source.error(format!("`{key}` in `glyphs` is not one character")));
        }
        let (columns, rows) = (width / size, height / size);
        let numbered = |cells: Cells, spelled: fn(&str) -> String| {
            let number = |(key, (column, row)): (String, (u32, u32))| {
                if column < columns && row < rows {
                    return Ok((spelled(&key), row * columns + column));
                }
                let last = format!("[{}, {}]", columns - 1, rows - 1);
                let why = format!("`{key}` is outside the image, whose last cell is {last}");
                Err(source.error(why))
            };
            cells.into_iter().map(number).collect::<Result<_, _>>()
        };
        Ok(Self {
            png: png.into(),
            size,
            ground: numbered(ground, folded)?,
            things: numbered(things, folded)?,
            glyphs: numbered(glyphs, str::to_owned)?,
        })
    }

    /// The image.
    pub fn png(&self) -> &[u8] {
        &self.png
    }

    /// The width and the height of a cell, in pixels.
    pub const fn size(&self) -> u32 {
        self.size
    }

    /// The cell for the kind of ground of that name.
    pub fn ground(&self, name: &str) -> Option<u32> {
        self.ground.get(&folded(name)).copied()
    }

    /// The cell for a thing's content key, or else for its glyph.
    pub fn thing(&self, figure: &Figure) -> Option<Sprite> {
        let own = self.things.get(&folded(&figure.key)).map(|&cell| Sprite { cell, tinted: false });
        own.or_else(|| self.glyph(figure.glyph?.symbol))
    }

    /// The cell for whatever is drawn as that character, such as a projectile.
    pub fn glyph(&self, symbol: char) -> Option<Sprite> {
        let cell = *self.glyphs.get(&*symbol.encode_utf8(&mut [0; 4]))?;
        Some(Sprite { cell, tinted: true })
    }

    /// Each character that has a [cell](Self::glyph), with that cell.
    pub fn glyphs(&self) -> &BTreeMap<String, u32> {
        &self.glyphs
    }
}

impl fmt::Debug for Tileset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tileset").field("size", &self.size).finish_non_exhaustive()
    }
}

/// So that `open_door` stands for `Open door`.
fn folded(key: &str) -> String {
    key.to_lowercase().replace([' ', '-'], "_")
}

/// The width and the height in a PNG's header. No frontend can hold one with a side over 65,535.
fn size_of(png: &[u8]) -> Option<(u32, u32)> {
    match *png.strip_prefix(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")? {
        [0, 0, a, b, 0, 0, c, d, ..] => {
            Some((u16::from_be_bytes([a, b]).into(), u16::from_be_bytes([c, d]).into()))
        }
        _ => None,
    }
}
