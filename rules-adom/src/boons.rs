//! The sum of all that helps and hinders the player, made anew whenever a part of it changes.

use grond_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::{Attribute, Bonus, Bonuses, Traits};
use crate::stage::{intents, saved};
use crate::words::Word;

/// The percentage points that one point of DV, or one point to hit, is worth.
pub(crate) const POINT: i32 = 3;

/// The player's bonuses and traits, from every source. Outside ADOM's world there are none.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Boons {
    pub(crate) traits: Traits,
    /// By [`Bonus`]. Those past its end are 0.
    bonuses: Vec<i32>,
}

impl Default for Boons {
    fn default() -> Self {
        Self { traits: Traits::default(), bonuses: vec![0; Bonus::ALL.len()] }
    }
}

impl Boons {
    pub(crate) fn get(&self, bonus: Bonus) -> i32 {
        self.bonuses.get(bonus.index()).copied().unwrap_or(0)
    }

    pub(crate) fn add(&mut self, bonus: Bonus, amount: i32) {
        if let Some(sum) = self.bonuses.get_mut(bonus.index()) {
            *sum = sum.saturating_add(amount).clamp(-30_000, 30_000);
        }
    }

    /// Adds what a row of a table gives.
    pub(crate) fn grant(&mut self, bonuses: &Bonuses, traits: Traits) {
        bonuses.iter().for_each(|(bonus, amount)| self.add(*bonus, *amount));
        self.traits.add(traits);
    }
}

/// Sums the player's boons anew. Each source adds its own in `Before`; one that depends on the
/// others, as burden does on Strength, takes a later priority. ADOM's world resolves it.
#[derive(Default)]
pub(crate) struct Refresh(pub(crate) Boons);

intents!(notices: Refresh);
saved!(Boons = "boons");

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
