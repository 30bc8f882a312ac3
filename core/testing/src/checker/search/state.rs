//! A state of a game, with what the search needs to know of it.

use grond_engine::prelude::{Game, Pos};
use grond_engine::state::Snapshot;

use super::trail::Trail;
use crate::checker::zone::Zone;

#[derive(Clone)]
pub(super) struct State {
    pub(super) snapshot: Snapshot,
    pub(super) trail: Trail,
    pub(super) zone: Zone,
    pub(super) past: Past,
    /// How much health the player has, and what share of their most that is.
    pub(super) health: f32,
    pub(super) fitness: f32,
    /// A sum of their might, what they carry, and the ground that they have covered.
    pub(super) riches: f32,
    /// The sum of the game's own measures of progress.
    pub(super) progress: Option<i64>,
    /// A walkthrough that it is on, and how many of its commands are behind it.
    pub(super) cue: Option<(usize, usize)>,
}

impl State {
    /// The start of a game.
    pub(super) fn first(game: &Game) -> Self {
        Self {
            snapshot: game.snapshot(),
            trail: Trail::default(),
            zone: Zone::of(game),
            past: Past::default(),
            health: 1.0,
            fitness: 1.0,
            riches: 0.0,
            progress: None,
            cue: None,
        }
    }
}

/// What happened on the way to a state.
#[derive(Clone, Copy, Default)]
pub(super) struct Past {
    /// The last zone before this one, and the tile from which it was left.
    pub(super) came_from: Option<(Zone, Option<Pos>)>,
    /// The last zone that was the bottom of a dungeon.
    pub(super) bottom: Option<Zone>,
    /// The facts that came up, as bits that several may share.
    facts: [u64; 32],
}

impl Past {
    pub(super) const fn add(&mut self, fact: u64) {
        self.facts[(fact >> 6) as usize % 32] |= 1 << (fact % 64);
    }

    /// About how many facts came up.
    pub(super) fn len(&self) -> u32 {
        self.facts.iter().map(|bits| bits.count_ones()).sum()
    }
}
