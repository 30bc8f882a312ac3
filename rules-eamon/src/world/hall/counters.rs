//! The Main Hall's counters: what each offers, and what comes of each deal.

use grond_core::prelude::*;
use serde::{Deserialize, Serialize};

use super::prices::{self, Haggle, shop_armour, shop_weapon};
use crate::Character;
use crate::abilities::*;
use crate::model::Slot;
use crate::world::homecoming::MAX_WEAPONS;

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
        let offer = |answer: &str, what: String, price: i32, deal| {
            let label = if price < 0 {
                format!("{what}: she pays {} gold", -price)
            } else {
                format!("{what}: {price} gold")
            };
            Offer { answer: answer.to_lowercase(), label, price, deal }
        };
        let mut copy = character.clone();
        match self {
            Self::Weapons(None) => {
                let browse = |kind: u8| {
                    let weapon = shop_weapon(kind.into(), 0);
                    let (hands, ability) = (
                        if weapon.two_handed { ", two hands" } else { "" },
                        character.weapon_abilities[usize::from(kind)],
                    );
                    let label = format!(
                        "{} (1d{}{hands}; your ability is {ability})",
                        weapon.name, weapon.sides
                    );
                    Offer { answer: weapon.name, label, price: 0, deal: Deal::Browse(kind) }
                };
                (0..5).map(browse).collect()
            }
            Self::Weapons(Some(kind)) => {
                let kind = usize::from(kind) % prices::WEAPONS.len();
                let weapon = |(quality, (name, odds, _)): (usize, (&str, i32, i32))| {
                    let price = haggle.buy(prices::weapon_worth(&shop_weapon(kind, quality)));
                    offer(
                        name,
                        format!("a {name} {} (odds {odds:+})", prices::WEAPONS[kind].0),
                        price,
                        Deal::Weapon { kind, quality },
                    )
                };
                prices::QUALITIES.into_iter().enumerate().map(weapon).collect()
            }
            Self::Armour => {
                let armour =
                    |(kind, (name, price, absorbs, penalty)): (usize, (&str, i32, i32, i32))| {
                        let (slot, old) = if kind == 0 {
                            (Slot::Shield, &character.shield)
                        } else {
                            (Slot::Body, &character.armour)
                        };
                        let credit = old.as_ref().map_or(0, |old| {
                            haggle.trade_in(prices::armour_worth_and_weight(old, slot).0)
                        });
                        let what = format!("{name} (absorbs {absorbs}, costs {penalty}% to hit)");
                        let is_new = old.as_ref() != Some(&shop_armour(kind));
                        is_new.then(|| {
                            offer(
                                name.split(' ').next().unwrap_or(name),
                                what,
                                haggle.buy(price) - credit,
                                Deal::Armour(kind),
                            )
                        })
                    };
                prices::ARMOUR.into_iter().enumerate().filter_map(armour).collect()
            }
            Self::Resale => {
                let sell = |(index, arms): (usize, &crate::Arms)| {
                    offer(
                        &(index + 1).to_string(),
                        arms.to_string(),
                        -haggle.trade_in(prices::weapon_worth(arms)),
                        Deal::Sell(index),
                    )
                };
                character.weapons.iter().enumerate().map(sell).collect()
            }
            Self::Spells => {
                let unknown = (0..4).filter(|spell| character.spell_abilities[*spell] <= 0);
                unknown
                    .map(|spell| {
                        offer(
                            SPELL_NAMES[spell],
                            SPELL_NAMES[spell].to_owned(),
                            haggle.buy(prices::SPELLS[spell]),
                            Deal::Spell(spell),
                        )
                    })
                    .collect()
            }
            Self::Witch => {
                let can_grow = (0..3).filter(
                    |which| matches!(attribute(&mut copy, *which), (value, most) if *value < most),
                );
                can_grow
                    .map(|which| {
                        offer(
                            ATTRIBUTES[which],
                            format!("+1 {}", ATTRIBUTES[which]),
                            haggle.buy(prices::POTION),
                            Deal::Potion(which),
                        )
                    })
                    .collect()
            }
            Self::Trainers => {
                let names = ["axe", "bow", "club", "spear", "sword", "armour"]
                    .into_iter()
                    .chain(SPELL_NAMES)
                    .enumerate();
                let lesson = |(which, name): (usize, &str)| {
                    let (&mut value, most, _) = ability(&mut copy, which);
                    (value < most && (which < 6 || value > 0)).then(|| {
                        offer(
                            name,
                            format!("{name} (now {value})"),
                            haggle.buy(prices::LESSON),
                            Deal::Lesson(which),
                        )
                    })
                };
                names.filter_map(lesson).collect()
            }
        }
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
                *(if kind == 0 { &mut character.shield } else { &mut character.armour }) =
                    Some(shop_armour(kind));
                (
                    "buy",
                    if self.price < 0 {
                        "It fits, and you get {n} gold back."
                    } else {
                        "You pay {n} gold, and it fits."
                    },
                )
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
                if gain > 0 {
                    ("lesson", "You pay {n} gold, and learn something.")
                } else {
                    ("lesson_fails", "You pay {n} gold, and learn nothing.")
                }
            }
        };
        Some(Notice::new(what, sentence).amount(self.price.abs()))
    }
}
