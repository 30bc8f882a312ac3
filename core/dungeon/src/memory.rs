//! What the player remembers of the level: its ground, and the things that they saw lying there.

use grond_engine::prelude::*;
use grond_engine::text::ShortText;
use grond_grid::grid;
use grond_grid::grid::{FieldOfView, Mask};
use serde::{Deserialize, Serialize};

/// This level as the player last saw it: the ground, and what lay on tiles that are now out of
/// sight. Actors are not remembered.
///
/// It is blank on a new level, and is kept with one that [lasts](crate::DungeonRules::lasting_levels).
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct MapMemory {
    depth: i32,
    #[serde(with = "grid::packed::known")]
    tiles: Grid<Option<Tile>>,
    /// In the order of ids.
    things: Vec<Remembered>,
}

/// A thing as it was, which may have moved or gone since.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Remembered {
    pub(crate) id: Id,
    pub(crate) pos: Pos,
    pub(crate) name: ShortText,
    pub(crate) look: Look,
    pub(crate) is_fixture: bool,
}

impl MapMemory {
    /// The ground at `pos`, if the player has seen it.
    pub fn recall(&self, pos: Pos) -> Option<Tile> {
        *self.tiles.get(pos)?
    }

    /// Has the player know the ground at `pos`, as a magic map would.
    pub fn learn(&mut self, pos: Pos, tile: Tile) {
        if let Some(known) = self.tiles.get_mut(pos) {
            *known = Some(tile);
        }
    }

    /// Has the player know of a thing at `pos`, as magic detection would, until they see that
    /// tile or the thing itself.
    pub fn note(&mut self, pos: Pos, id: Id, name: &Name, look: &Look) {
        let (name, look) = (name.as_str().into(), look.clone());
        self.remember(Remembered { id, pos, name, look, is_fixture: false });
    }

    /// Has the player forget this level. What is in sight is learnt again by the step's end.
    pub fn forget_all(&mut self) {
        self.tiles = self.tiles.map(|_| None);
        self.things.clear();
    }

    /// Gives another name and look to the remembered items that are called `was`.
    pub(crate) fn rename(&mut self, was: &str, name: &str, look: &Look) {
        for thing in self.things.iter_mut().filter(|thing| !thing.is_fixture && thing.name == *was)
        {
            (thing.name, thing.look) = (name.into(), look.clone());
        }
    }

    pub(crate) fn things(&self) -> &[Remembered] {
        &self.things
    }

    pub(super) fn remember(&mut self, thing: Remembered) {
        self.forget(thing.id);
        self.things.insert(self.things.partition_point(|other| other.id < thing.id), thing);
    }

    pub(super) fn forget(&mut self, id: Id) {
        if let Ok(at) = self.things.binary_search_by_key(&id, |thing| thing.id) {
            self.things.remove(at);
        }
    }

    pub(super) fn blank(level: &Level) -> Self {
        Self { depth: level.depth(), tiles: level.tiles.map(|_| None), things: Vec::new() }
    }

    /// Whether it can be a memory of that level.
    pub(super) fn fits(&self, level: &Level) -> bool {
        self.depth == level.depth() && self.of_size(&level.tiles).is_some()
    }

    /// The ground as it is remembered, unless that is of another size than `tiles`.
    pub(crate) fn of_size(&self, tiles: &Grid<Tile>) -> Option<&Grid<Option<Tile>>> {
        let is_alike = (self.tiles.width(), self.tiles.height()) == (tiles.width(), tiles.height());
        is_alike.then_some(&self.tiles)
    }

    /// Puts what is in view in place of what was remembered there. The memory [fits](Self::fits)
    /// the tiles, and holds those in `learnt` already. The rest of the view is added to that.
    pub(super) fn refresh(&mut self, tiles: &Grid<Tile>, view: &FieldOfView, learnt: &mut Mask) {
        view.add_to(learnt, |start, len| {
            let pairs = self.tiles.run_mut(start, len).iter_mut().zip(tiles.run(start, len));
            pairs.for_each(|(known, tile)| *known = Some(*tile));
        });
        self.things.retain(|thing| !view.contains(thing.pos));
    }
}

impl Saved for MapMemory {
    const NAME: &'static str = "core.map_memory";
    const VERSION: u32 = 2;
}
