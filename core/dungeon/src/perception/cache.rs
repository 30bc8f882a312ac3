//! The player's field of view, and what follows from it, worked out only when it can have changed.
//!
//! Bevy's change ticks tell what need not be compared again. Every look moves the tick on, so any
//! later write shows, be it by a rule, a restore or a reset, unless it bypasses change detection.

use std::ops::Range;

use bevy_ecs::change_detection::Tick;
use bevy_ecs::prelude::{DetectChanges, ResMut, Resource};
use grond_engine::intents::Revision;
use grond_engine::things::{Id, Things};
use grond_grid::grid::{Direction, FieldOfView, Grid, Mask, Pos, Radius, Tile};

use crate::memory::MapMemory;
use crate::sight::{Senses, Sight};

/// Scratch space. It checks all that a result depends on before it gives the last one again.
#[derive(Resource, Default)]
pub(crate) struct SightCache {
    /// That of a player with no sight of their own.
    pub(super) radius: i32,
    /// The tiles that `clear` stands for.
    tiles: Grid<Tile>,
    clear: Mask,
    /// When the level was last written to, and the rows that have been compared since.
    compared: (Option<Tick>, Range<i32>),
    view: FieldOfView,
    /// Where the view is from, and how far it reaches.
    focus: Option<(Pos, i32)>,
    /// The tiles that the player's memory holds as they are, unless it was written to after that tick.
    learnt: (Mask, Option<Tick>),
    is_memorised: bool,
    /// In a game with lighting: the lit tiles, and from how far they are seen.
    light: Option<(Mask, i32)>,
    watched: Vec<Id>,
    /// How things stood at the last look that was [announced](Self::announce).
    looked_at: Option<Revision>,
    /// Whether things have only moved between the last look and the one that is announced.
    pub(super) is_unrevised: bool,
}

impl SightCache {
    pub(super) fn new(radius: i32) -> Self {
        Self { radius, ..Self::default() }
    }

    /// The things that may be in sight, or may have left it, in the order of their ids.
    pub(super) fn watched(&self) -> &[Id] {
        &self.watched
    }

    /// Notes that the player is about to look round.
    pub(super) fn announce(&mut self, now: Revision) {
        self.is_unrevised = self.looked_at.replace(now) == Some(now);
    }

    /// Whether another look would show nothing new, if the memory was last written at `memorised`.
    pub(super) fn is_current(&self, now: Revision, memorised: Tick) -> bool {
        self.looked_at == Some(now) && self.learnt.1 == Some(memorised)
    }

    /// Sets the tiles that are seen from up to `reach` away, and not only within the player's sight.
    pub(crate) fn light(&mut self, lit: Mask, reach: i32) {
        let light = Some((lit, reach));
        if self.light != light {
            (self.light, self.focus, self.looked_at) = (light, None, None);
        }
    }

    /// How far away a player with that sight may see something. The blind see no light.
    #[inline]
    fn reach(&self, radius: i32) -> i32 {
        self.light.as_ref().filter(|_| radius > 0).map_or(radius, |(_, reach)| radius.max(*reach))
    }

    /// A wall is lit only on the side where the light is.
    fn look_by_light(&mut self, origin: Pos, radius: i32) {
        let Self { view, clear, light: Some((lit, reach)), .. } = self else { return };
        view.compute(clear, origin, Radius::Round(*reach));
        let is_bright = |pos| lit.get(pos) && clear.get(pos) && view.contains(pos);
        let is_seen = |&pos: &Pos| {
            let is_faced = || Direction::COMPASS.iter().any(|way| is_bright(pos.step(*way)));
            Radius::Round(radius).covers(origin, pos)
                || (lit.get(pos) && (clear.get(pos) || is_faced()))
        };
        let mut seen = Mask::new(clear.width(), clear.height());
        view.iter().filter(is_seen).for_each(|pos| seen.set(pos, true));
        view.retain(|pos| seen.get(pos));
    }

    /// Brings the view up to date with tiles that were last `written` then.
    pub(super) fn aim(&mut self, tiles: &Grid<Tile>, written: Tick, origin: Pos, radius: i32) {
        let mut is_altered =
            (self.tiles.width(), self.tiles.height()) != (tiles.width(), tiles.height());
        if is_altered {
            self.tiles.clone_from(tiles);
            self.clear = Mask::from_grid(tiles, |tile| tile.is_clear());
            self.compared = (Some(written), 0..tiles.height());
        }
        // Only the rows within reach matter.
        let reach = self.reach(radius);
        let first = origin.y.saturating_sub(reach).max(0);
        let rows = first..origin.y.saturating_add(reach).min(tiles.height() - 1) + 1;
        let (tick, mut done) = std::mem::take(&mut self.compared);
        if tick != Some(written) || rows.end < done.start || done.end < rows.start {
            done = first..first;
        }
        for y in (rows.start..done.start).chain(done.end..rows.end) {
            is_altered |= self.copy_row(tiles, y);
        }
        self.compared = (Some(written), done.start.min(rows.start)..done.end.max(rows.end));
        if is_altered {
            self.learnt.1 = None;
        }
        if self.focus.replace((origin, radius)) != Some((origin, radius)) || is_altered {
            if reach > radius {
                self.look_by_light(origin, radius);
            } else {
                self.view.compute(&self.clear, origin, Radius::Round(radius));
            }
            self.is_memorised = false;
        }
    }

    /// Puts the view of `tiles` into a memory that [fits](MapMemory::fits) them.
    pub(super) fn memorise(&mut self, tiles: &Grid<Tile>, memory: &mut ResMut<MapMemory>) {
        let (learnt, as_of) = &mut self.learnt;
        if *as_of != Some(memory.last_changed()) {
            learnt.clear_like(&self.clear);
        } else if self.is_memorised {
            return;
        }
        memory.refresh(tiles, &self.view, learnt);
        (*as_of, self.is_memorised) = (Some(memory.last_changed()), true);
    }

    /// Gives `sight` the view and the `senses`, and lists the things to be [watched](Self::watched).
    pub(super) fn sweep(&mut self, things: &Things, senses: Senses, sight: &mut Sight) {
        sight.senses = senses;
        if let Some((origin, radius)) = self.focus {
            sight.tiles.clone_from(self.view.mask());
            let radius = self.reach(radius);
            let furthest = senses.reach.map_or(radius, |(_, range)| range.max(radius));
            let near = things.places().within(origin, furthest);
            self.watch(sight, near.filter(|(_, pos)| sight.covers(*pos)).map(|(id, _)| id));
        }
    }

    /// Empties the sight of a player who is not on the map.
    pub(super) fn shut(&mut self, sight: &mut Sight) {
        (sight.tiles, sight.senses) = Default::default();
        self.watch(sight, std::iter::empty());
    }

    fn watch(&mut self, sight: &Sight, covered: impl Iterator<Item = Id>) {
        self.watched.clear();
        sight.on_record().chain(covered).for_each(|id| self.watched.push(id));
        self.watched.sort_unstable();
        self.watched.dedup();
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
