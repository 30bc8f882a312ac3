//! The map in tiles, for a game that has a tileset.

use std::collections::BTreeMap;

use grond_core::frame::Scene;
use grond_tiles::{Motion, Piece, Tileset};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Picture {
    /// A cell's side, in pixels.
    size: u32,
    /// The cell for each tile, row after row.
    ground: Vec<Option<u32>>,
    #[cfg_attr(
        test,
        ts(type = "{ id: number, pos: Pos, sprite: { cell: number, tinted: boolean } | null, \
            glyph: NonNullable<Figure[\"glyph\"]>, remembered: boolean }[]")
    )]
    pieces: Vec<Piece>,
    /// The cells for projectiles, by their symbols.
    glyphs: BTreeMap<String, u32>,
    #[cfg_attr(
        test,
        ts(type = "({ kind: \"move\", id: number, from: Pos } | \
            { kind: \"blow\", id: number, at: Pos } | { kind: \"hurt\", at: Pos })[]")
    )]
    motions: Vec<Motion>,
}

impl Picture {
    pub(crate) fn new(tileset: &Tileset, scene: &Scene, motions: Vec<Motion>) -> Option<Self> {
        let picture = tileset.picture(scene)?;
        Some(Self {
            size: tileset.size(),
            ground: picture.ground.rows().flatten().copied().collect(),
            pieces: picture.pieces,
            glyphs: tileset.glyphs().clone(),
            motions,
        })
    }
}
