//! Drawing the level into a scene.

use grond_engine::frame::{Cell, Figure};
use grond_engine::prelude::*;
use grond_engine::things::Things;

use crate::ground::OwnTiles;
use crate::memory::MapMemory;
use crate::sight::Sight;

/// Draws a level into a [`Scene`].
pub trait ShowLevel {
    /// Shows the level and everything on it that has a [`Look`](grond_engine::things::Look), with the ground drawn by `legend`.
    /// Actors cover items, and items cover fixtures. With a
    /// [field of view](crate::DungeonRules::field_of_view), it shows only what the player knows.
    fn show_level(&mut self, world: &World, legend: impl Fn(Tile) -> Glyph);
}

impl ShowLevel for Scene {
    fn show_level(&mut self, world: &World, legend: impl Fn(Tile) -> Glyph) {
        let sight = world.get_resource::<Sight>();
        let sees = |pos| sight.is_none_or(|sight| sight.sees(pos));
        let shown: Vec<Id> = match sight {
            Some(sight) => sight.things().collect(),
            None => world.resource::<Things>().in_order().into_iter().map(|(id, _)| id).collect(),
        };
        for id in shown.into_iter().filter(|id| *id != Id::PLAYER) {
            let mut figure = Figure::of(world, id);
            match figure {
                Figure { pos: None, .. } | Figure { glyph: None, .. } => {}
                _ if world.read::<Item>(id).is_some() => {
                    figure.attitude = None;
                    self.items.push(figure);
                }
                Figure { attitude: Some(_), .. } => self.actors.push(figure),
                _ => self.fixtures.push(figure),
            }
        }
        let (mut map, has_own) = ground(world, sight, legend);
        let own = has_own.then(|| world.get_resource()).flatten();
        for (tile, name, glyph) in own.into_iter().flat_map(OwnTiles::iter) {
            let places = map.iter().filter(|(_, cell)| cell.tile == Some(tile));
            let places: Vec<_> = places.map(|(pos, _)| pos).collect();
            places.iter().for_each(|&pos| map[pos].glyph = glyph);
            self.legend.extend((!places.is_empty()).then(|| (glyph, name.to_owned().into())));
        }
        let mut draw = |pos, glyph: Glyph| {
            if let Some(cell) = map.get_mut(pos) {
                cell.glyph = glyph.over(cell.glyph);
            }
        };
        let memories = world.get_resource().into_iter().flat_map(MapMemory::things);
        let mut memories: Vec<_> = memories.filter(|thing| !sees(thing.pos)).collect();
        let figures =
            memories.iter().map(|it| Figure::new(it.id, it.name.clone(), &it.look, it.pos));
        self.remembered.extend(figures);
        memories.sort_by_key(|thing| !thing.is_fixture);
        memories.into_iter().for_each(|thing| draw(thing.pos, thing.look.glyph));
        let things = self.fixtures.iter().chain(&self.items).chain(&self.actors);
        for figure in things.chain([&self.player]) {
            if let (Some(pos), Some(glyph)) = (figure.pos, figure.glyph) {
                draw(pos, glyph);
            }
        }
        self.map = Some(map);
    }
}

/// The level's tiles, as far as the player knows them, and whether any is the game's own.
fn ground(
    world: &World,
    sight: Option<&Sight>,
    legend: impl Fn(Tile) -> Glyph,
) -> (Grid<Cell>, bool) {
    let tiles = &world.resource::<Level>().tiles;
    // A cell for each kind of tile, and last one for an unknown tile.
    let cells: [_; Tile::ALL.len() + 1] = std::array::from_fn(|number| {
        let tile = Tile::ALL.get(number).copied();
        let glyph = tile.map_or(Glyph::new(' ', Colour::Plain), &legend);
        Cell::new(glyph, tile, sight.is_none())
    });
    // One of the game's own tiles takes the last, and is put right afterwards.
    let last = Tile::ALL.len();
    let cell = |tile: Option<Tile>| cells[tile.map_or(last, |tile| last.min(tile as usize))];
    let memory = world.get_resource::<MapMemory>();
    let mut map = match memory.map(|memory| memory.of_size(tiles)) {
        None => tiles.map(|tile| cell(Some(*tile))),
        Some(Some(known)) => known.map_sparse(cell),
        Some(None) => tiles.map(|_| cell(None)),
    };
    let is_own = |tile: Tile| tile as usize >= last;
    let has_own = match memory.map(|memory| memory.of_size(tiles)) {
        None => has_any(tiles, |tile| is_own(*tile)),
        Some(known) => known.is_some_and(|known| has_any(known, |tile| tile.is_some_and(is_own))),
    };
    if has_own {
        for (pos, &tile) in tiles.iter() {
            map[pos].tile = memory.map_or(Some(tile), |memory| memory.recall(pos));
        }
    }
    sight.into_iter().flat_map(|sight| sight.tiles().iter()).for_each(|pos| {
        if let Some(cell) = map.get_mut(pos) {
            cell.in_sight = true;
        }
    });
    (map, has_own)
}

/// Without an early exit, a row's tiles are tested many at once.
fn has_any<T>(grid: &Grid<T>, test: impl Fn(&T) -> bool) -> bool {
    grid.rows().any(|row| row.iter().fold(false, |any, tile| any | test(tile)))
}
