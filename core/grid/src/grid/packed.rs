//! Storing a map as one run of bytes, which is far quicker to write and hash than tile by tile.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Grid, Tile};

struct Bytes(Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

/// In `postcard`, these are the very bytes that a `Grid<u8>` has.
fn write<S: Serializer>(codes: Grid<u8>, serializer: S) -> Result<S::Ok, S::Error> {
    (codes.size, Bytes(codes.cells)).serialize(serializer)
}

/// Writes what `Grid<Tile>` itself would, and so reads back as one.
pub fn tiles<S: Serializer>(tiles: &Grid<Tile>, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        return tiles.serialize(serializer);
    }
    write(tiles.map(|&tile| tile as u8), serializer)
}

/// For `serde(with)`, on a map of which some tiles are unknown.
pub mod known {
    use super::*;

    const UNKNOWN: u8 = u8::MAX;

    /// Writes a byte for each tile.
    pub fn serialize<S: Serializer>(
        tiles: &Grid<Option<Tile>>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        write(tiles.map(|tile| tile.map_or(UNKNOWN, |tile| tile as u8)), serializer)
    }

    /// Reads what [`serialize`] wrote.
    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Grid<Option<Tile>>, D::Error> {
        let codes = Grid::<u8>::deserialize(deserializer)?;
        let tile = |code: &u8| Tile::from_number(*code);
        match codes.cells.iter().find(|code| **code != UNKNOWN && tile(code).is_none()) {
            Some(code) => Err(de::Error::custom(format_args!("there is no tile number {code}"))),
            None => Ok(codes.map(tile)),
        }
    }
}
