//! How often each thing has been tried or seen in a run, in a fixed amount of memory.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

const SLOTS: usize = 1 << 20;

/// A number that stands for a value.
pub(super) fn mark(value: impl Hash) -> u64 {
    let hash = FxBuildHasher.hash_one(value);
    (hash ^ (hash >> 32)).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(26)
}

/// Counts by [`mark`]. Two marks may share one, which only makes the rarer seem less rare.
pub(super) struct Tally(Vec<u16>);

/// What one outing has to add to the tally.
pub(super) type Counts = FxHashMap<u64, u16>;

impl Default for Tally {
    fn default() -> Self {
        Self(vec![0; SLOTS])
    }
}

impl Tally {
    pub(super) fn get(&self, mark: u64) -> u16 {
        self.0[mark as usize % SLOTS]
    }

    pub(super) fn add(&mut self, counts: &Counts) {
        for (mark, count) in counts {
            let slot = &mut self.0[*mark as usize % SLOTS];
            *slot = slot.saturating_add(*count);
        }
    }
}

/// The position of one of `weights`, each as likely as it is large. None if all are 0.
pub(super) fn draw(dice: &mut grond_grid::chance::Stream, weights: &[f32]) -> Option<usize> {
    const GRAIN: u32 = 1 << 24;
    let total: f32 = weights.iter().sum();
    let mut left = total * (dice.below(GRAIN) as f32 / GRAIN as f32);
    let drawn = weights.iter().position(|weight| {
        left -= weight;
        left < 0.0
    });
    drawn.or_else(|| weights.iter().rposition(|weight| *weight > 0.0))
}
