//! The level that the player is on.

use bevy_ecs::prelude::Resource;
use grond_grid::grid::{Grid, Pos, Tile};
use serde::{Deserialize, Serialize};

use crate::saved::Saved;

/// The current level's tiles and depth. It has no tiles in a world that is not a grid.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Level {
    /// The ground. Rules may change it.
    #[serde(serialize_with = "grond_grid::grid::packed::tiles")]
    pub tiles: Grid<Tile>,
    depth: i32,
    deepest: i32,
}

impl Level {
    /// Replaces the level with another.
    pub fn enter(&mut self, depth: i32, tiles: Grid<Tile>) {
        *self = Self { tiles, depth, deepest: self.deepest.max(depth) };
    }

    /// How far down it lies.
    pub const fn depth(&self) -> i32 {
        self.depth
    }

    /// The greatest depth reached in this game.
    pub const fn deepest(&self) -> i32 {
        self.deepest
    }

    /// Whether `pos` is on the level, and can be stood on.
    pub fn is_walkable(&self, pos: Pos) -> bool {
        self.tiles.get(pos).is_some_and(|tile| tile.is_walkable())
    }

    /// Whether `pos` is on the level, and can be seen through.
    pub fn is_clear(&self, pos: Pos) -> bool {
        self.tiles.get(pos).is_some_and(|tile| tile.is_clear())
    }
}

impl Saved for Level {
    const NAME: &'static str = "core.level";
}
