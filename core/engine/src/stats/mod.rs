//! An actor's numbers: stats with modifiers, pools that drain and fill, and status effects.
//!
//! The core names the ones that parts share. A world shows them under its own names, and any
//! plug-in may add more.

pub(crate) mod effects;
mod pools;

pub use effects::{
    Afflict, Cure, Modify, Status, StatusBegan, StatusEffect, StatusEnded, Statuses, overdue,
};
pub use pools::{Fatal, Gauge, Pool, Pools};

use crate::intents::Context;
pub use crate::stat::{Modifier, Stat, Stats};
use crate::things::Id;

impl Context<'_> {
    /// A thing's stat with its modifiers, or 0 if it has none.
    #[inline]
    pub fn stat(&self, thing: Id, stat: Stat) -> i32 {
        self.read::<Stats>(thing).map_or(0, |stats| stats.get(stat))
    }

    /// How full a thing's pool is, if it has that pool.
    #[inline]
    pub fn gauge(&self, thing: Id, pool: Pool) -> Option<Gauge> {
        self.read::<Pools>(thing)?.get(pool)
    }
}
