//! New characters: rolled, outfitted for those who skip the shops, or ready-made for testing.

use grond_core::game::Bench;

use super::prices::{self, shop_armour, shop_weapon};
use crate::combat::roll;
use crate::world::prelude::*;

/// A character whose three attributes come to less than this may be rolled again.
pub(super) const FEEBLE: i32 = 39;

pub(super) const fn total(character: &Character) -> i32 {
    character.hardiness + character.agility + character.charisma
}

/// 3d8 for each attribute.
pub(super) fn rolled(name: &str, dice: &mut Stream) -> Character {
    Character::new(name, roll(3, 8, dice), roll(3, 8, dice), roll(3, 8, dice))
}

/// One who is not feeble, and has bought a good sword, leather and a shield at list prices.
pub(super) fn outfitted(name: &str, dice: &mut Stream) -> Character {
    let sturdy =
        std::iter::repeat_with(|| rolled(name, dice)).find(|character| total(character) >= FEEBLE);
    outfit(sturdy.expect("the rolls never end"))
}

fn outfit(character: Character) -> Character {
    let sword = shop_weapon(4, 0);
    let price = prices::weapon_worth(&sword) + prices::ARMOUR[0].1 + prices::ARMOUR[1].1;
    let (shield, armour) = (Some(shop_armour(0)), Some(shop_armour(1)));
    Character { gold: character.gold - price, weapons: vec![sword], shield, armour, ..character }
}

/// The design manual's test bench has three such characters, and gives no figures for them.
pub(super) fn bench(name: &str, bench: Bench) -> Character {
    let veteran = |novice, ability, spells, armour: usize, (odds, dice, sides)| Character {
        weapon_abilities: [ability; 5],
        armour_expertise: prices::ARMOUR[0].3 + prices::ARMOUR[armour].3,
        spell_abilities: [spells; 4],
        gold: 1000,
        weapons: vec![Arms { odds, dice, sides, ..shop_weapon(4, 0) }],
        armour: Some(shop_armour(armour)),
        ..outfit(novice)
    };
    let novice = |hardiness, agility, charisma| Character::new(name, hardiness, agility, charisma);
    match bench {
        Bench::Weak => outfit(novice(13, 13, 13)),
        Bench::Medium => veteran(novice(22, 20, 16), 45, 60, 2, (15, 2, 8)),
        Bench::Tough => veteran(novice(300, 30, 24), 122, 200, 3, (50, 6, 10)),
    }
}
