//! How attributes and bonuses show in the core's stats.

use grond_core::prelude::*;

use super::{Attribute, Bonus};
use crate::words::Word;

/// The percentage points that one point of DV, or one point to hit, is worth.
pub(crate) const POINT: i32 = 3;

impl Attribute {
    /// ADOM manual, "Attributes".
    pub(crate) const MAX: i32 = 99;

    pub(crate) const fn stat(self) -> Stat {
        match self {
            Self::Strength => Stat::STRENGTH,
            Self::Learning => Stat::INTELLECT,
            Self::Willpower => Stat::WILL,
            Self::Dexterity => Stat::AGILITY,
            Self::Toughness => const { Stat::new("toughness") },
            Self::Charisma => Stat::CHARISMA,
            Self::Appearance => const { Stat::new("appearance") },
            Self::Mana => const { Stat::new("mana") },
            Self::Perception => const { Stat::new("perception") },
        }
    }

    /// Its value among the player's stats: from 1 to 99, and 10 if they lack it.
    pub(crate) fn among(self, stats: &Stats) -> i32 {
        stats.get_or(self.stat(), 10).clamp(1, Self::MAX)
    }

    pub(crate) fn bonus(self) -> Bonus {
        Bonus::ALL[self.index()]
    }
}

/// The core's stat that a bonus shows in, and what one point adds to it.
pub(crate) fn core_stat(bonus: Bonus) -> Option<(Stat, i32)> {
    Some(match bonus {
        Bonus::Speed => (Stat::SPEED, 1),
        Bonus::Dv => (Stat::EVASION, POINT),
        Bonus::Pv => (Stat::ARMOUR, 1),
        Bonus::Hit => (Stat::ACCURACY, POINT),
        Bonus::Sight => (Stat::SIGHT, 1),
        Bonus::Sense => (Stat::SENSE, 1),
        _ => (Attribute::ALL.get(bonus.index())?.stat(), 1),
    })
}
