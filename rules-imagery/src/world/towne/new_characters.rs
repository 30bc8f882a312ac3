//! New characters: rolled, or ready-made for the test bench.

use grond_core::game::Bench;

use super::shops::{Deal, stock};
use crate::magic::FULL_ABILITY;
use crate::world::prelude::*;

/// Strength, dexterity and charisma are each 2d6 + 8, and hit points 2d6 + 18.
pub(super) fn rolled(name: &str, dice: &mut Stream) -> Character {
    let mut roll = |base| base + dice.die(6) + dice.die(6);
    Character::new(name, [roll(8), roll(8), roll(8)], roll(18))
}

/// Spends a new character's gold as a careful player would: on scale mail,
/// a sword, and a flail for when that breaks.
pub(super) fn outfitted(mut character: Character) -> Character {
    for wanted in ["scale mail", "rusty sword", "nasty flail"] {
        if let Some(index) = stock(0).position(|gear| gear.name == wanted) {
            Deal::Buy { era: 0, index }.strike(&mut character);
        }
    }
    character
}

pub(super) fn bench(name: &str, bench: Bench) -> Character {
    let (attributes, hp, xp, gold, ability, kit): (_, _, _, _, _, &[&str]) = match bench {
        Bench::Weak => ([10, 10, 10], 15, 0, 50, 0, &["rusty sword"]),
        Bench::Medium => {
            ([16, 16, 16], 35, 1000, 1000, FULL_ABILITY, &["battle axe", "chain mail"])
        }
        Bench::Tough => (
            [30, 24, 20],
            150,
            5000,
            2000,
            FULL_ABILITY,
            &["battle axe", "nasty flail", "plate mail"],
        ),
    };
    let gear = stock(0).filter(|gear| kit.contains(&gear.name.as_str())).cloned().collect();
    Character { xp, gold, spells: [ability; 4], gear, ..Character::new(name, attributes, hp) }
}
