//! The sum of all that helps and hinders the player, made anew whenever a part of it changes.

use grond_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::{Bonus, Bonuses, Traits};
use crate::macros::{intents, saved};
use crate::words::Word;

/// The player's bonuses and traits, from every source. Outside ADOM's world there are none.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Modifiers {
    pub(crate) traits: Traits,
    /// By [`Bonus`]. Those past its end are 0.
    bonuses: Vec<i32>,
}

impl Default for Modifiers {
    fn default() -> Self {
        Self { traits: Traits::default(), bonuses: vec![0; Bonus::ALL.len()] }
    }
}

impl Modifiers {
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

/// Sums the player's modifiers anew. Each source adds its own in `Before`; one that depends on the
/// others, as burden does on Strength, takes a later priority. ADOM's world resolves it.
#[derive(Default)]
pub(crate) struct Refresh(pub(crate) Modifiers);

intents!(notices: Refresh);
saved!(Modifiers = "boons");
