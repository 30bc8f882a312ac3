//! What the bot makes of its character sheet: which weapon is best, and which armour.

use std::collections::BTreeMap;

use crate::Character;

/// The expertise from which plate is worth its penalty.
const PLATE_EXPERTISE: i32 = 40;

/// What the character sheet has told.
#[derive(Default)]
pub(super) struct Equipment {
    /// Each weapon's [`might`], by its name.
    weapons: BTreeMap<String, i64>,
    expertise: i32,
    pub(super) lacks_weapon: bool,
    pub(super) lacks_armour: bool,
}

/// Twice a weapon's mean damage.
pub(super) fn might(dice: i32, sides: i32) -> i64 {
    i64::from(dice) * (i64::from(sides) + 1)
}

impl Equipment {
    /// Notes what the character sheet shows.
    pub(super) fn read(&mut self, record: &Character) {
        let rated = record.weapons.iter().map(|it| (it.name.clone(), might(it.dice, it.sides)));
        self.weapons.extend(rated);
        self.lacks_weapon = record.weapons.is_empty();
        self.lacks_armour = record.armour.is_none() && record.shield.is_none();
        self.expertise = record.armour_expertise;
    }

    /// The weapon's [`might`], if the sheet has listed it.
    pub(super) fn weapon(&self, name: &str) -> Option<i64> {
        self.weapons.get(name).copied()
    }

    /// How good a suit of armour is, going by its name. What names no suit is 0.
    pub(super) fn armour(&self, name: &str) -> u8 {
        let name = name.to_lowercase();
        let says = |words: &[&str]| name.split(' ').any(|word| words.contains(&word));
        match () {
            () if says(&["plate"]) && says(&["armour", "armor", "mail"]) => {
                if self.expertise >= PLATE_EXPERTISE { 4 } else { 1 }
            }
            () if says(&["chainmail", "mail"]) => 3,
            () if says(&["armour", "armor"]) => 2,
            () => 0,
        }
    }
}
