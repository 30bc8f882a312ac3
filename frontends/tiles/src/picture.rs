//! A scene as layers of cells.

use grond_core::frame::{Cell, Figure, Glyph, Scene};
use grond_core::grid::{Grid, Pos, Tile};
use grond_core::things::Id;
use serde::Serialize;

use crate::{Sprite, Tileset};

/// What to draw of a scene: the ground, and then the things.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// The cell for each tile. Where there is none, the map's own glyph is to be drawn.
    pub ground: Grid<Option<u32>>,
    /// The things on the map. Later ones cover earlier ones.
    pub pieces: Vec<Piece>,
}

/// A thing on the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Piece {
    /// Which thing it is, for its [motions](crate::motions).
    pub id: Id,
    /// Its tile.
    pub pos: Pos,
    /// Its cell. Without one, it is drawn as its glyph.
    pub sprite: Option<Sprite>,
    /// Its glyph.
    pub glyph: Glyph,
    /// Whether it is out of sight, and shown as the player remembers it.
    pub remembered: bool,
}

impl Tileset {
    /// `None` if the scene has no map.
    pub fn picture(&self, scene: &Scene) -> Option<Picture> {
        let map = scene.map.as_ref()?;
        let piece = |figure: &Figure, remembered| {
            let (pos, glyph) = figure.pos.zip(figure.glyph)?;
            Some(Piece { id: figure.id, pos, sprite: self.thing(figure), glyph, remembered })
        };
        let seen = scene.fixtures.iter().chain(&scene.items).chain(&scene.actors);
        let seen = seen.chain([&scene.player]).filter_map(|figure| piece(figure, false));
        let pieces: Vec<_> =
            scene.remembered.iter().filter_map(|it| piece(it, true)).chain(seen).collect();

        // A thing hides its tile's glyph, and so its name. That is taken from a bare tile of its kind.
        let is_bare = |pos| pieces.iter().all(|piece| piece.pos != pos);
        let bare_glyph = |tile| {
            let mut cells = map.iter();
            Some(cells.find(|(pos, cell)| cell.tile == Some(tile) && is_bare(*pos))?.1.glyph)
        };
        let mut known: Vec<(_, Option<u32>)> = Vec::new();
        let mut ground = map.map(|_| None);
        for (pos, &Cell { tile, glyph, .. }) in map.iter() {
            let Some(tile) = tile else { continue };
            let kind = (tile, is_bare(pos).then_some(glyph));
            let found = known.iter().find(|(it, _)| *it == kind).map(|(_, cell)| *cell);
            ground[pos] = found.unwrap_or_else(|| {
                let cell = self.ground_of(scene, tile, kind.1.or_else(|| bare_glyph(tile)));
                known.push((kind, cell));
                cell
            });
        }
        Some(Picture { ground, pieces })
    }

    /// By the game's own name for ground that is drawn as `glyph`, or else by the kind of tile.
    fn ground_of(&self, scene: &Scene, tile: Tile, glyph: Option<Glyph>) -> Option<u32> {
        let name = scene.legend.iter().find(|(it, _)| Some(*it) == glyph);
        let named = name.and_then(|(_, name)| self.ground(name));
        named.or_else(|| {
            self.ground(match tile {
                Tile::Floor => "floor",
                Tile::Wall => "wall",
                Tile::Door => "door",
                Tile::UpStairs => "up_stairs",
                Tile::DownStairs => "down_stairs",
                Tile::ShutDoor => "shut_door",
                Tile::OpenDoor => "open_door",
                Tile::Water => "water",
                Tile::Tree => "tree",
                _ => return None,
            })
        })
    }
}
