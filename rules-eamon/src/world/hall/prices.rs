//! What things cost in the Main Hall, and what the merchants pay.

use crate::world::prelude::*;

/// Blast, Heal, Speed and Power.
pub(super) const SPELLS: [i32; 4] = [1000, 500, 4000, 100];
pub(super) const POTION: i32 = 4500;
pub(super) const LESSON: i32 = 1000;
/// For fetching a character back from an adventure that was left unfinished.
pub(super) const RECALL: i32 = 100;

/// A weapon in the shop: its name, class, price and the sides of its one die.
pub(super) const WEAPONS: [(&str, WeaponClass, i32, i32); 5] = [
    ("axe", WeaponClass::Axe, 25, 6),
    ("bow", WeaponClass::Bow, 40, 6),
    ("mace", WeaponClass::Club, 20, 4),
    ("spear", WeaponClass::Spear, 25, 5),
    ("sword", WeaponClass::Sword, 30, 8),
];
/// A quality's name, its odds, and the percentage of the full price that it costs.
pub(super) const QUALITIES: [(&str, i32, i32); 3] =
    [("good", 10, 100), ("fair", 0, 80), ("poor", -10, 60)];
/// Armour in the shop: its name, price, what it absorbs and its penalty. The shield comes first.
pub(super) const ARMOUR: [(&str, i32, i32, i32); 4] = [
    ("shield", 50, 1, 5),
    ("leather armour", 100, 1, 10),
    ("chain mail", 250, 2, 20),
    ("plate armour", 500, 5, 60),
];

/// How a merchant takes to a customer: a factor on prices, from 1.3 down to 0.7.
///
/// ```
/// use grond_eamon::world::Haggle;
///
/// // A roll of 6 leaves charisma as it is.
/// assert_eq!(Haggle::new(1, 6).buy(100), 130);
/// assert_eq!(Haggle::new(24, 6).buy(100), 70);
/// assert_eq!(Haggle::new(24, 6).loot(100), 105);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Haggle {
    /// How charming the customer is today, from 1 to 24.
    charm: u8,
}

impl Haggle {
    /// The factor is a number of these.
    const WHOLE: i64 = 230;

    /// The factor for that charisma, and a roll of 1d11.
    pub fn new(charisma: i32, roll: i32) -> Self {
        Self { charm: charisma.saturating_add(roll - 6).clamp(1, 24) as u8 }
    }

    /// What the customer pays for something with that list price.
    pub fn buy(self, price: i32) -> i32 {
        scaled(price, self.factor(), Self::WHOLE)
    }

    /// What loot fetches: its value over the factor, but at most 5% above its value.
    ///
    /// Eamon Deluxe design manual, 4.4.1.
    pub fn loot(self, value: i32) -> i32 {
        let most = (i64::from(value) * 105 / 100).max(value.into());
        i64::from(self.sell(value)).min(most) as i32
    }

    /// What the shop pays for used gear: a quarter of the lower of its two prices.
    pub fn trade_in(self, price: i32) -> i32 {
        self.buy(price).min(self.sell(price)) / 4
    }

    fn sell(self, price: i32) -> i32 {
        scaled(price, Self::WHOLE, self.factor())
    }

    fn factor(self) -> i64 {
        299 - 6 * (i64::from(self.charm.clamp(1, 24)) - 1)
    }
}

/// `price × times / over`, to the nearest whole number.
fn scaled(price: i32, times: i64, over: i64) -> i32 {
    (2 * i64::from(price) * times + over)
        .div_euclid(2 * over)
        .clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// A weapon's list price, with a premium for each mark that its odds, and its dice, are above.
pub(in crate::world) fn weapon_worth(arms: &Arms) -> i32 {
    let premium = |rating: i32| {
        let marks = [(10, 40), (15, 80), (25, 320), (35, 960)];
        marks.iter().filter(|(mark, _)| rating > *mark).map(|(_, gold)| gold).sum::<i32>()
    };
    let (_, _, percent) =
        QUALITIES.into_iter().find(|(_, odds, _)| arms.odds >= *odds).unwrap_or(QUALITIES[2]);
    WEAPONS[arms.class as usize].2 * percent / 100
        + premium(arms.odds)
        + premium(arms.dice.saturating_mul(arms.sides))
}

/// The list price and the weight of the shop's armour that is most like it.
pub(in crate::world) const fn armour_worth_and_weight(armour: &Armour, slot: Slot) -> (i32, i32) {
    match (slot, armour.absorbs) {
        (Slot::Shield, _) => (ARMOUR[0].1, 15),
        (_, ..=1) => (ARMOUR[1].1, 15),
        (_, 2..=4) => (ARMOUR[2].1, 25),
        _ => (ARMOUR[3].1, 35),
    }
}

pub(super) fn shop_weapon(kind: usize, quality: usize) -> Arms {
    let (name, class, _, sides) = WEAPONS[kind];
    let (name, odds) = (name.to_owned(), QUALITIES[quality].1);
    Arms { name, class, odds, dice: 1, sides, two_handed: class == WeaponClass::Bow }
}

pub(crate) fn shop_armour(kind: usize) -> Armour {
    let (name, _, absorbs, penalty) = ARMOUR[kind];
    Armour { name: name.to_owned(), absorbs, penalty }
}
