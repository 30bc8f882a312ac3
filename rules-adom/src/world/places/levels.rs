//! The ground of a new level: generated, drawn, or open country.

use grond_core::generation::{
    Bsp, Caves, DrunkardsWalk, GenerationError, Generator, Maze, RoomsAndCorridors, Stairs,
};
use grond_core::prelude::*;

use crate::content::{Drawing, Layout, MAP, Site, Special, Terrain};

/// A dungeon level that is not drawn. A site's first has rooms, if it has any such.
pub(super) fn generated(
    site: &Site,
    special: Option<&Special>,
    depth: i32,
    dice: &mut Stream,
) -> Result<Grid<Tile>, GenerationError> {
    let drawn = if depth == 1 { site.layouts.first() } else { dice.pick(&site.layouts) };
    let generator: Box<dyn Generator> = match special.and_then(|it| it.layout).or(drawn.copied()) {
        None | Some(Layout::Rooms) => Box::new(RoomsAndCorridors::new()),
        Some(Layout::Halls) => Box::new(Bsp::new()),
        Some(Layout::Caves) => Box::new(Caves::new()),
        Some(Layout::Tunnels) => Box::new(DrunkardsWalk::new()),
        Some(Layout::Maze) => Box::new(Maze::new()),
    };
    let stairs = if depth < site.depth.into() { Stairs::both() } else { Stairs::up_only() };
    generator.then(stairs).generate(MAP.0, MAP.1, dice)
}

/// The symbols of a drawing, each with its tile when the drawing is in the middle of a level.
pub(super) fn centred(Drawing(map): &Drawing) -> impl Iterator<Item = (Pos, char)> {
    let (left, top) = ((MAP.0 - map.width()) / 2, (MAP.1 - map.height()) / 2);
    map.iter().map(move |(pos, symbol)| (Pos::new(pos.x + left, pos.y + top), *symbol))
}

/// A drawn level, with fields round a town and rock round any other.
pub(super) fn drawn(site: &Site, special: &Special, drawing: &Drawing) -> Grid<Tile> {
    let mut tiles = Grid::filled(MAP.0, MAP.1, if site.town { Tile::Floor } else { Tile::Wall });
    for (pos, symbol) in centred(drawing) {
        tiles[pos] = special.tile(symbol).unwrap_or(Tile::Wall);
    }
    tiles
}

/// One square of the wilderness, seen close. Obstacles keep to alternate columns, so that no
/// part is cut off.
pub(super) fn country(terrain: Terrain, dice: &mut Stream) -> Grid<Tile> {
    let (obstacle, percent) = match terrain {
        Terrain::Plains | Terrain::Road => (Tile::Tree, 3),
        Terrain::Forest => (Tile::Tree, 30),
        Terrain::Hills => (Tile::Wall, 10),
        Terrain::Mountains => (Tile::Wall, 35),
        Terrain::Swamp | Terrain::Water => (Tile::Water, 25),
    };
    Grid::from_fn(MAP.0, MAP.1, |pos| {
        let may_block = pos.x % 2 == 1 && pos.y != MAP.1 / 2 && !is_edge(pos);
        if may_block && dice.percent(percent) { obstacle } else { Tile::Floor }
    })
}

pub(super) const fn is_edge(pos: Pos) -> bool {
    pos.x == 0 || pos.y == 0 || pos.x == MAP.0 - 1 || pos.y == MAP.1 - 1
}
