//! The player's field of view, computed only when it can have changed.

use bevy_ecs::prelude::Resource;

use crate::grid::{FieldOfView, Grid, Mask, Pos, Radius, Tile};

/// Scratch space. It checks all that a view depends on before it gives the last one again.
#[derive(Resource, Default)]
pub(super) struct Lens {
    /// That of a player with no sight of their own.
    pub(super) radius: i32,
    /// The tiles that `clear` stands for.
    tiles: Grid<Tile>,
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
        if (self.tiles.width(), self.tiles.height()) != (width, height) {
            self.tiles.clone_from(tiles);
            (self.clear, self.focus) = (Mask::from_grid(tiles, |tile| tile.is_clear()), None);
        }
        let mut is_stale = self.focus.replace((origin, radius)) != Some((origin, radius));
        // Only the tiles within reach matter, so a look costs no more on a large map.
        let span = |middle: i32, size: i32| {
            middle.saturating_sub(radius).max(0)..middle.saturating_add(radius).min(size - 1) + 1
        };
        let columns = span(origin.x, width);
        for y in span(origin.y, height).filter(|_| !columns.is_empty()) {
            let start = Pos::new(columns.start, y);
            let (old, new) =
                (self.tiles.run_mut(start, columns.len()), tiles.run(start, columns.len()));
            // Without an early exit, this compares many tiles at once.
            if old.iter().zip(new).fold(false, |differs, (old, new)| differs | (old != new)) {
                old.copy_from_slice(new);
                for (x, tile) in columns.clone().zip(new) {
                    self.clear.set(Pos::new(x, y), tile.is_clear());
                }
                is_stale = true;
            }
        }
        if is_stale {
            self.view.compute(&self.clear, origin, Radius::Round(radius));
        }
        &self.view
    }
}
