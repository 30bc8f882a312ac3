//! What the bot knows of its arms: which weapon is best, and which armour.

use std::collections::BTreeMap;

use crate::{Armour, Arms, Character};

/// The most that a suit of armour may take off the chance to hit, and still be worth wearing.
const BEARABLE: i32 = 20;

/// What the character sheet and the things that it has seen have told.
#[derive(Default)]
pub(super) struct Equipment {
    /// Each weapon's [`might`], by its name.
    weapons: BTreeMap<String, i64>,
    suits: BTreeMap<String, Armour>,
    expertise: i32,
    pub(super) knows_sheet: bool,
    pub(super) lacks_weapon: bool,
    pub(super) lacks_armour: bool,
    /// The place of the weakest among the weapons that were last counted on the way home.
    pub(super) weakest: usize,
}

/// Twice a weapon's mean damage.
fn might(arms: &Arms) -> i64 {
    i64::from(arms.dice) * (i64::from(arms.sides) + 1)
}

impl Equipment {
    /// Notes what the character sheet shows.
    pub(super) fn read(&mut self, record: &Character) {
        self.weapons.extend(record.weapons.iter().map(|it| (it.name.clone(), might(it))));
        record.armour.iter().for_each(|suit| self.note(suit));
        self.lacks_weapon = record.weapons.is_empty();
        self.lacks_armour = record.armour.is_none() && record.shield.is_none();
        (self.expertise, self.knows_sheet) = (record.armour_expertise, true);
    }

    pub(super) fn note(&mut self, suit: &Armour) {
        self.suits.insert(suit.name.clone(), suit.clone());
    }

    pub(super) fn count(&mut self, weapons: &[Arms]) {
        self.weakest = (0..weapons.len()).min_by_key(|it| might(&weapons[*it])).unwrap_or(0);
    }

    /// The weapon's [`might`], if the sheet has listed it.
    pub(super) fn weapon(&self, name: &str) -> Option<i64> {
        self.weapons.get(name).copied()
    }

    /// How good a suit of armour is: whether its penalty can be borne, and then what it absorbs.
    pub(super) fn armour(&self, name: &str) -> Option<(bool, i32)> {
        let suit = self.suits.get(name)?;
        Some((suit.penalty.saturating_sub(self.expertise) <= BEARABLE, suit.absorbs))
    }
}
