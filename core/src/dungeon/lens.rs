//! The player's field of view, computed only when it can have changed.

use bevy_ecs::prelude::Resource;

use crate::grid::{FieldOfView, Grid, Mask, Pos, Radius, Tile};

/// Scratch space. It checks all that a view depends on before it gives the last one again.
#[derive(Resource, Default)]
pub(super) struct Lens {
    /// That of a player with no sight of their own.
    pub(super) radius: i32,
    clear: Mask,
    view: FieldOfView,
    focus: Option<(Pos, i32)>,
}

impl Lens {
    pub(super) fn new(radius: i32) -> Self {
        Self { radius, ..Self::default() }
    }

    pub(super) fn view(&mut self, tiles: &Grid<Tile>, origin: Pos, radius: i32) -> &FieldOfView {
        let (width, height) = (tiles.width(), tiles.height());
        if (self.clear.width(), self.clear.height()) != (width, height) {
            (self.clear, self.focus) = (Mask::new(width, height), None);
        }
        let mut is_stale = self.focus.replace((origin, radius)) != Some((origin, radius));
        // Only the tiles within reach matter, so a look costs no more on a large map.
        let span = |middle: i32, size: i32| {
            middle.saturating_sub(radius).max(0)..=middle.saturating_add(radius).min(size - 1)
        };
        for y in span(origin.y, height) {
            for pos in span(origin.x, width).map(|x| Pos::new(x, y)) {
                let is_clear = tiles[pos].is_clear();
                if self.clear.get(pos) != is_clear {
                    self.clear.set(pos, is_clear);
                    is_stale = true;
                }
            }
        }
        if is_stale {
            self.view.compute(&self.clear, origin, Radius::Round(radius));
        }
        &self.view
    }
}
