//! The player's field of view, computed only when it can have changed.
//!
//! Bevy's change ticks tell what need not be compared again. Every look moves the tick on, so any
//! later write shows, be it by a rule, a restore or a reset, unless it bypasses change detection.

use bevy_ecs::change_detection::Tick;
use bevy_ecs::prelude::Resource;

use crate::grid::{FieldOfView, Grid, Mask, Pos, Radius, Tile};
use crate::things::Id;

/// Scratch space. It checks all that a view depends on before it gives the last one again.
#[derive(Resource, Default)]
pub(super) struct Lens {
    /// That of a player with no sight of their own.
    pub(super) radius: i32,
    /// When the player's memory was last known to hold all of this view.
    pub(super) memorised: Option<Tick>,
    /// The things on tiles that this view or the player's other senses cover.
    pub(super) covered: Vec<Id>,
    /// When anything had last moved, and how far those senses reached, as they were listed.
    pub(super) swept: Option<(Tick, Option<(Pos, i32)>)>,
    /// The tiles that `clear` stands for.
    tiles: Grid<Tile>,
    clear: Mask,
    /// When the level was last written to, and how often that has been noticed.
    written: (Option<Tick>, u64),
    /// For each row, that count when it was last compared.
    compared: Vec<u64>,
    view: FieldOfView,
    focus: Option<(Pos, i32)>,
}

impl Lens {
    pub(super) fn new(radius: i32) -> Self {
        Self { radius, ..Self::default() }
    }

    pub(super) const fn view(&self) -> &FieldOfView {
        &self.view
    }

    /// Brings the view up to date with tiles that were last `written` then.
    pub(super) fn aim(&mut self, tiles: &Grid<Tile>, written: Tick, origin: Pos, radius: i32) {
        let (width, height) = (tiles.width(), tiles.height());
        if self.written.0.replace(written) != Some(written) {
            self.written.1 += 1;
        }
        if (self.tiles.width(), self.tiles.height()) != (width, height) {
            self.tiles.clone_from(tiles);
            (self.clear, self.focus) = (Mask::from_grid(tiles, |tile| tile.is_clear()), None);
            self.compared = vec![self.written.1; height as usize];
        }
        let mut is_stale = self.focus.replace((origin, radius)) != Some((origin, radius));
        // Only the rows within reach matter.
        let last = origin.y.saturating_add(radius).min(height - 1);
        for y in origin.y.saturating_sub(radius).max(0)..last + 1 {
            if std::mem::replace(&mut self.compared[y as usize], self.written.1) != self.written.1 {
                is_stale |= self.copy_row(tiles, y);
            }
        }
        if is_stale {
            self.view.compute(&self.clear, origin, Radius::Round(radius));
            (self.memorised, self.swept) = (None, None);
        }
    }

    /// Says whether the row had changed.
    fn copy_row(&mut self, tiles: &Grid<Tile>, y: i32) -> bool {
        let (start, len) = (Pos::new(0, y), tiles.width() as usize);
        let (old, new) = (self.tiles.run_mut(start, len), tiles.run(start, len));
        // Without an early exit, this compares many tiles at once.
        let differs = old.iter().zip(new).fold(false, |differs, (old, new)| differs | (old != new));
        if differs {
            old.copy_from_slice(new);
            (0..).zip(new).for_each(|(x, tile)| self.clear.set(Pos::new(x, y), tile.is_clear()));
        }
        differs
    }
}
