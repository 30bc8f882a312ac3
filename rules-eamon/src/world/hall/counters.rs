//! The Main Hall's counters: what each offers, and what comes of each deal.

use super::prices::{self, Haggle, shop_armour, shop_weapon};
use crate::world::homecoming::MAX_WEAPONS;
use crate::world::prelude::*;

/// Somewhere to spend gold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::world) enum Counter {
    /// The armourer's racks, with the kind of weapon that is being looked at.
    Weapons(Option<u8>),
    Armour,
    Resale,
    Spells,
    Witch,
    Trainers,
}

/// What a character can buy, sell or look at.
#[derive(Clone, Copy)]
pub(super) enum Deal {
    /// Looks at one kind of weapon.
    Browse(u8),
    Weapon {
        kind: usize,
        quality: usize,
    },
    Armour(usize),
    Sell(usize),
    Spell(usize),
    Potion(usize),
    /// In one of the five weapons, in armour, or in one of the four spells.
    Lesson(usize),
}

/// One line of a counter's menu.
pub(super) struct Offer {
    pub(super) answer: String,
    pub(super) label: String,
    /// What the character pays. It is negative if they are paid.
    pub(super) price: i32,
    pub(super) deal: Deal,
}

const ATTRIBUTES: [&str; 3] = ["hardiness", "agility", "charisma"];

fn attribute(character: &mut Character, which: usize) -> (&mut i32, i32) {
    match which {
        0 => (&mut character.hardiness, MAX_HARDINESS),
        1 => (&mut character.agility, MAX_AGILITY),
        _ => (&mut character.charisma, MAX_CHARISMA),
    }
}

/// An ability, its ceiling, and how many times a lesson's gain it gets.
fn ability(character: &mut Character, which: usize) -> (&mut i32, i32, i32) {
    match which {
        0..5 => (&mut character.weapon_abilities[which], MAX_WEAPON_ABILITY, 1),
        5 => (&mut character.armour_expertise, MAX_EXPERTISE, 1),
        _ => (&mut character.spell_abilities[which - 6], MAX_SPELL_ABILITY, 2),
    }
}

/// What a lesson adds, on a d100 `roll`.
const fn lesson(roll: i32) -> i32 {
    match roll {
        ..=50 => 0,
        51..=90 => 1,
        _ => 2,
    }
}

impl Counter {
    pub(super) const fn greeting(self) -> &'static str {
        match self {
            Self::Weapons(None) => "The armourer waves at her racks. What kind?",
            Self::Weapons(Some(_)) => "She lays three on the counter. Which?",
            Self::Armour => "She measures you by eye. What you wear now is taken in part payment.",
            Self::Resale => "She will buy a weapon, though not for much.",
            Self::Spells => "The wizard looks up from his book. He teaches each spell once.",
            Self::Witch => {
                "The witch has three potions. They do not always work, and there are no refunds."
            }
            Self::Trainers => {
                "The trainers charge by the lesson, whether or not you learn anything."
            }
        }
    }

    pub(super) fn offers(self, character: &Character, haggle: Haggle) -> Vec<Offer> {
        let mut offers = Vec::new();
        let mut offer = |answer: &str, what: String, price: i32, deal| {
            let label = match deal {
                Deal::Browse(_) => what,
                _ if price < 0 => format!("{what}: she pays {} gold", -price),
                _ => format!("{what}: {price} gold"),
            };
            offers.push(Offer { answer: answer.to_lowercase(), label, price, deal });
        };
        let mut copy = character.clone();
        match self {
            Self::Weapons(None) => {
                for (kind, ability) in (0..).zip(character.weapon_abilities) {
                    let Arms { name, sides, two_handed, .. } = shop_weapon(usize::from(kind), 0);
                    let hands = if two_handed { ", two hands" } else { "" };
                    let what = format!("{name} (1d{sides}{hands}; your ability is {ability})");
                    offer(&name, what, 0, Deal::Browse(kind));
                }
            }
            Self::Weapons(Some(kind)) => {
                let kind = usize::from(kind) % prices::WEAPONS.len();
                for (quality, (name, odds, _)) in prices::QUALITIES.into_iter().enumerate() {
                    let weapon = shop_weapon(kind, quality);
                    let what = format!("a {name} {} (odds {odds:+})", weapon.name);
                    let price = haggle.buy(prices::weapon_worth(&weapon));
                    offer(name, what, price, Deal::Weapon { kind, quality });
                }
            }
            Self::Armour => {
                for (kind, (name, price, absorbs, penalty)) in (0..).zip(prices::ARMOUR) {
                    let (slot, old) = match kind {
                        0 => (Slot::Shield, character.shield.as_ref()),
                        _ => (Slot::Body, character.armour.as_ref()),
                    };
                    let worth = |old| prices::armour_worth_and_weight(old, slot).0;
                    let price = haggle.buy(price) - old.map_or(0, |it| haggle.trade_in(worth(it)));
                    let what = format!("{name} (absorbs {absorbs}, costs {penalty}% to hit)");
                    if old != Some(&shop_armour(kind)) {
                        offer(
                            name.split(' ').next().unwrap_or(name),
                            what,
                            price,
                            Deal::Armour(kind),
                        );
                    }
                }
            }
            Self::Resale => {
                for (index, arms) in character.weapons.iter().enumerate() {
                    let price = -haggle.trade_in(prices::weapon_worth(arms));
                    offer(&(index + 1).to_string(), arms.to_string(), price, Deal::Sell(index));
                }
            }
            Self::Spells => {
                for spell in (0..4).filter(|spell| character.spell_abilities[*spell] <= 0) {
                    let (name, price) = (SPELL_NAMES[spell], haggle.buy(prices::SPELLS[spell]));
                    offer(name, name.to_owned(), price, Deal::Spell(spell));
                }
            }
            Self::Witch => {
                for (which, name) in ATTRIBUTES.into_iter().enumerate() {
                    let (&mut value, most) = attribute(&mut copy, which);
                    if value < most {
                        offer(
                            name,
                            format!("+1 {name}"),
                            haggle.buy(prices::POTION),
                            Deal::Potion(which),
                        );
                    }
                }
            }
            Self::Trainers => {
                let names = ["axe", "bow", "club", "spear", "sword", "armour"];
                for (which, name) in names.into_iter().chain(SPELL_NAMES).enumerate() {
                    let (&mut value, most, _) = ability(&mut copy, which);
                    if value < most && (which < 6 || value > 0) {
                        let what = format!("{name} (now {value})");
                        offer(name, what, haggle.buy(prices::LESSON), Deal::Lesson(which));
                    }
                }
            }
        }
        offers
    }
}

impl Offer {
    /// Why the character cannot take it, if so.
    pub(super) fn vet(&self, character: &Character) -> Result<(), Refusal> {
        match self.deal {
            Deal::Weapon { .. } if character.weapons.len() >= MAX_WEAPONS => {
                Err(Refusal::new("You have four weapons. Sell one first."))
            }
            _ if self.price > character.gold => Err(Refusal::new("You cannot afford that.")),
            _ => Ok(()),
        }
    }

    /// Makes the deal, and says how it went.
    pub(super) fn strike(&self, character: &mut Character, dice: &mut Stream) -> Option<Notice> {
        character.gold = character.gold.saturating_sub(self.price).min(MAX_GOLD);
        let (what, sentence) = match self.deal {
            Deal::Browse(_) => return None,
            Deal::Weapon { kind, quality } => {
                character.weapons.push(shop_weapon(kind, quality));
                ("buy", "You pay {n} gold, and the weapon is yours.")
            }
            Deal::Armour(kind) => {
                let slot = if kind == 0 { &mut character.shield } else { &mut character.armour };
                *slot = Some(shop_armour(kind));
                match self.price {
                    ..0 => ("buy", "It fits, and you get {n} gold back."),
                    _ => ("buy", "You pay {n} gold, and it fits."),
                }
            }
            Deal::Sell(index) => {
                character.weapons.remove(index);
                ("sell", "She pays you {n} gold.")
            }
            Deal::Spell(spell) => {
                character.spell_abilities[spell] = dice.between(25, 75);
                ("learn", "You pay {n} gold, and the spell settles into your mind.")
            }
            Deal::Potion(which) if dice.die(24) >= character.charisma => {
                *attribute(character, which).0 += 1;
                ("potion", "You pay {n} gold and drink. It works!")
            }
            Deal::Potion(_) => (
                "potion_fails",
                "You pay {n} gold and drink. It tastes of ditch, and does nothing.",
            ),
            Deal::Lesson(which) => {
                let (gain, (value, most, times)) =
                    (lesson(dice.die(100)), ability(character, which));
                *value = (*value + gain * times).min(most);
                match gain {
                    0 => ("lesson_fails", "You pay {n} gold, and learn nothing."),
                    _ => ("lesson", "You pay {n} gold, and learn something."),
                }
            }
        };
        Some(Notice::new(what, sentence).amount(self.price.abs()))
    }
}
