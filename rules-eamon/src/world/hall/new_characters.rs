//! New characters: rolled, outfitted for those who skip the shops, or ready-made for testing.

use grond_core::game::Bench;
use grond_core::prelude::*;

use super::prices::{self, shop_armour, shop_weapon};
use crate::combat::roll;
use crate::{Arms, Character};

/// A character whose three attributes come to less than this may be rolled again.
pub(super) const FEEBLE: i32 = 39;

pub(super) const fn total(character: &Character) -> i32 {
    character.hardiness + character.agility + character.charisma
}

fn novice(name: &str, [hardiness, agility, charisma]: [i32; 3]) -> Character {
    Character::new(name, hardiness, agility, charisma)
}

/// 3d8 for each attribute.
pub(super) fn rolled(name: &str, dice: &mut Stream) -> Character {
    novice(name, [(); 3].map(|()| roll(3, 8, dice)))
}

/// One who is not feeble, and has bought a good sword, leather and a shield at list prices.
pub(super) fn outfitted(name: &str, dice: &mut Stream) -> Character {
    let sturdy =
        std::iter::repeat_with(|| rolled(name, dice)).find(|character| total(character) >= FEEBLE);
    outfit(sturdy.expect("the rolls never end"))
}

fn outfit(character: Character) -> Character {
    let sword = shop_weapon(4, 0);
    let gold =
        character.gold - prices::weapon_worth(&sword) - prices::ARMOUR[0].1 - prices::ARMOUR[1].1;
    Character {
        gold,
        weapons: vec![sword],
        shield: Some(shop_armour(0)),
        armour: Some(shop_armour(1)),
        ..character
    }
}

/// The design manual's test bench has three such characters, and gives no figures for them.
pub(super) fn bench(name: &str, bench: Bench) -> Character {
    let veteran = |attributes, ability, spells, armour, (odds, dice, sides)| Character {
        weapon_abilities: [ability; 5],
        armour_expertise: prices::ARMOUR[0].3 + prices::ARMOUR[armour as usize].3,
        spell_abilities: [spells; 4],
        gold: 1000,
        weapons: vec![Arms { odds, dice, sides, ..shop_weapon(4, 0) }],
        armour: Some(shop_armour(armour as usize)),
        ..outfit(novice(name, attributes))
    };
    match bench {
        Bench::Weak => outfit(novice(name, [13, 13, 13])),
        Bench::Medium => veteran([22, 20, 16], 45, 60, 2u8, (15, 2, 8)),
        Bench::Tough => veteran([300, 30, 24], 122, 200, 3u8, (50, 6, 10)),
    }
}
