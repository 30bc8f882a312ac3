//! What the Towne sells and buys, and for how much.

use crate::adventure::Library;
use crate::magic::FULL_ABILITY;
use crate::progression::level;
use crate::world::capacity;
use crate::world::prelude::*;

/// What is added to the value of all that is not medieval. The manual wants only medieval weapons
/// within a new character's reach.
const DUTY: i32 = Character::STARTING_GOLD;
/// Speed, Heal, Blast and Power.
const SPELL_PRICES: [i32; 4] = [300, 500, 800, 150];
/// The priest's fee for each level, and for level 0.
const TITHE: i32 = 100;
const RIDER: i32 = 50;

/// An era's shop sells the weapons and the armour of that era's library.
pub(super) fn stock(era: usize) -> impl Iterator<Item = &'static Gear> {
    let is_arms =
        |gear: &&Gear| matches!(gear.kind, GearKind::Weapon { .. } | GearKind::Armour { .. });
    Library::bundled_gear(era).iter().filter(is_arms)
}

/// Something in the Towne that changes a record.
#[derive(Clone, Copy, Debug)]
pub(in crate::world) enum Deal {
    /// The item at that place in the era's [`stock`].
    Buy {
        era: usize,
        index: usize,
    },
    /// The item at that place in the character's gear.
    Sell(usize),
    Learn(ImagerySpell),
    /// Moves gold into the bank, or out of it.
    Bank(i64),
    Resurrect,
    Recall,
}

impl Deal {
    fn gear(self, character: &Character) -> Option<&Gear> {
        match self {
            Self::Buy { era, index } => stock(era).nth(index),
            Self::Sell(index) => character.gear.get(index),
            _ => None,
        }
    }

    /// The gold that changes hands. The priest and the rider ask no more than there is.
    pub(super) fn price(self, character: &Character) -> i32 {
        let (gear, wealth) = (self.gear(character), character.gold.saturating_add(character.bank));
        match self {
            Self::Buy { era, .. } => {
                gear.map_or(0, |gear| gear.value + if era == 0 { 0 } else { DUTY })
            }
            Self::Sell(_) => gear.filter(|gear| gear.hp > 0).map_or(0, |gear| gear.value / 2),
            Self::Learn(spell) => SPELL_PRICES[spell as usize],
            Self::Bank(_) => 0,
            Self::Resurrect => TITHE.saturating_mul(level(character.xp) + 1).min(wealth),
            Self::Recall => RIDER.min(wealth),
        }
    }

    /// Why it cannot be done.
    pub(super) fn vet(self, character: &Character) -> Result<(), &'static str> {
        let (gold, bank) = (i64::from(character.gold), i64::from(character.bank));
        let (price, most) = (i64::from(self.price(character)), Character::MAX_GOLD.into());
        let weight = self.gear(character).map_or(0, |gear| i64::from(gear.weight));
        let load = character.load() + weight - (gold / 100 - (gold - price) / 100);
        Err(match self {
            Self::Learn(spell) if character.spells[spell as usize] > 0 => "You know that spell.",
            Self::Buy { .. } | Self::Learn(_) if price > gold => "You cannot afford that.",
            Self::Buy { .. } if load > capacity(character.strength) => {
                "You could not carry that too. Sell something, or bank some gold."
            }
            Self::Sell(_) if gold + price > most => "Your purse is full.",
            Self::Bank(sum) if sum > gold || -sum > bank => "There is not that much.",
            Self::Bank(sum) if (bank + sum).max(gold - sum) > most => {
                "There is no room for so much."
            }
            _ => return Ok(()),
        })
    }

    /// Does what has been [vetted](Self::vet), and gives the notice of it.
    pub(super) fn strike(self, character: &mut Character) -> Notice {
        let price = self.price(character);
        let (what, sentence) = match self {
            Self::Bank(sum) => {
                (character.gold, character.bank) =
                    (character.gold - sum as i32, character.bank + sum as i32);
                return Notice::new("bank", "The banker writes it in the ledger.");
            }
            Self::Sell(index) => {
                character.gear.remove(index);
                character.gold += price;
                return Notice::new("sell", "You get {n} gold for it.").amount(price);
            }
            Self::Buy { .. } => {
                let bought = self.gear(character).cloned();
                character.gear.extend(bought);
                ("buy", "It is yours, for {n} gold.")
            }
            Self::Learn(spell) => {
                character.spells[spell as usize] = FULL_ABILITY;
                ("learn", "You learn the spell, for {n} gold.")
            }
            Self::Resurrect => (
                "resurrect",
                "You open your eyes on the temple floor. The priest has taken {n} gold.",
            ),
            Self::Recall => ("recall", "The rider brings you back, for {n} gold."),
        };
        let from_purse = price.min(character.gold);
        (character.gold, character.bank) =
            (character.gold - from_purse, character.bank - (price - from_purse));
        character.standing = Standing::Ready;
        Notice::new(what, sentence).amount(price)
    }
}
