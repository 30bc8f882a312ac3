//! What the bot makes of its character sheet: which weapon is best, and which armour.

use std::collections::BTreeMap;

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

/// Twice the mean damage of a weapon that is listed as `sword (sword, 1d8, odds +10)`.
pub(super) fn might(listing: &str) -> Option<i64> {
    let (dice, sides) = listing.rsplit(", ").nth(1)?.split_once('d')?;
    Some(dice.parse::<i64>().ok()?.saturating_mul(sides.parse::<i64>().ok()?.saturating_add(1)))
}

impl Equipment {
    /// Reads a message, which may be the sheet.
    pub(super) fn read(&mut self, message: &str) {
        for line in message.lines() {
            if let Some(weapons) = line.strip_prefix("Weapons: ") {
                self.lacks_weapon = weapons == "none.";
                let rated = |listing: &str| {
                    Some((listing.rsplit_once(" (")?.0.to_owned(), might(listing)?))
                };
                self.weapons.extend(weapons.split("), ").filter_map(rated));
            } else if let Some(armour) = line.strip_prefix("Armour: ") {
                self.lacks_armour = armour == "none.";
            } else if let Some((_, expertise)) = line.split_once("armour expertise ") {
                self.expertise = expertise.trim_end_matches('.').parse().unwrap_or(0);
            }
        }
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
