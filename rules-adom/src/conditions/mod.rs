//! Bleeding, poison, blindness and the other conditions, on anyone in any game's world.
//!
//! The manual only names them. What each does, and every number, is ours.

mod damage_over_time;
mod hindrance;
mod onset;
#[cfg(test)]
mod tests;
mod wording;

use grond_core::stats::{Status, Statuses};

use crate::prelude::*;

/// What sleep or paralysis adds to DV.
pub(crate) const HELPLESS_DV: i32 = -10;

impl Condition {
    /// The condition that a status stands for, if it is one of ADOM's.
    pub(crate) fn of(status: Status) -> Option<Self> {
        Self::all().find(|condition| condition.key() == status.key())
    }

    pub(crate) fn is_among(self, statuses: &Statuses) -> bool {
        statuses.get(self.key().into()).is_some()
    }
}

/// Percentages by condition, as the kit takes them.
pub(crate) fn by_status(odds: &[(Condition, i32)]) -> impl Iterator<Item = (Status, i32)> {
    odds.iter().map(|(condition, chance)| (condition.key().into(), *chance))
}

pub(crate) fn install(rules: &mut Rules) {
    onset::install(rules);
    hindrance::install(rules);
    damage_over_time::install(rules);
}
