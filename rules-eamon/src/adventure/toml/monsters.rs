//! Monsters.

use super::{AMOUNT, MOST, Reader, Result, entries};
use crate::adventure::usual::{Ratings, plural_of};
use crate::prelude::*;

pub(super) const KEYS: &[&str] = &[
    "plural",
    "count",
    "rating",
    "hardiness",
    "agility",
    "armour",
    "courage",
    "pursues",
    "friendliness",
    "combat",
    "weapon",
    "wants",
    "natural",
    "damage",
    "attack_odds",
    "defence_bonus",
    "verbs",
    "body",
];

const RATINGS: [(&str, Ratings); 4] = [
    ("weak", Ratings::WEAK),
    ("medium", Ratings::MEDIUM),
    ("tough", Ratings::TOUGH),
    ("super tough", Ratings::SUPER_TOUGH),
];

const COMBAT_CODES: [(&str, CombatCode); 4] = [
    ("normal", CombatCode::Normal),
    ("plain", CombatCode::Plain),
    ("fierce", CombatCode::Fierce),
    ("peaceful", CombatCode::Peaceful),
];

const ATTITUDES: [(&str, Attitude); 3] = [
    ("hostile", Attitude::Hostile),
    ("neutral", Attitude::Neutral),
    ("friendly", Attitude::Friendly),
];

impl Reader<'_> {
    /// Each takes up its weapons from among `artifacts`.
    pub(super) fn read_monsters(&mut self, artifacts: &mut [Artifact]) -> Result<Vec<Monster>> {
        let mut is_wielded = vec![false; artifacts.len()];
        let mut monsters = Vec::new();
        for index in 0..self.monsters.len() {
            let (section, holder) = (self.monsters[index], Id::nth(artifacts.len() + index));
            section.body.only(&[entries::KEYS, KEYS].concat())?;
            let wants = section.body.read("wants", |name| {
                let (_, weapon) = self.names.find(name, &[Sort::Item])?;
                match artifacts[weapon].kind {
                    ArtifactKind::Weapon { .. } => Ok(Id::nth(weapon)),
                    _ => Err(self.wrong_type(name, weapon, "weapon")),
                }
            })?;
            let weapons = section.body.read_each("weapon", |name| {
                let (_, weapon) = self.names.find(name, &[Sort::Item])?;
                let Artifact { entry, kind: ArtifactKind::Weapon { .. }, .. } =
                    &mut artifacts[weapon]
                else {
                    return Err(self.wrong_type(name, weapon, "weapon"));
                };
                if std::mem::replace(&mut is_wielded[weapon], true) {
                    return Err(name.error("this weapon is already in a monster's hands"));
                }
                if ![Place::Nowhere, Place::CarriedBy(holder)].contains(&entry.place) {
                    return Err(name.error("this weapon starts somewhere else; leave out its `in`"));
                }
                entry.place = Place::CarriedBy(holder);
                Ok(Id::nth(weapon))
            })?;
            monsters.push(self.monster(section, weapons, wants)?);
        }
        Ok(monsters)
    }

    fn monster(
        &mut self,
        section: Section,
        weapons: Vec<Id>,
        wants: Option<Id>,
    ) -> Result<Monster> {
        let table = section.body;
        let usual = table.read("rating", |word| word.choice("rating", &RATINGS))?;
        let usual = usual.unwrap_or(Ratings::MEDIUM);
        let place = self.place(table, &[Sort::Room, Sort::Item])?.unwrap_or(Place::Nowhere);
        let mut entry =
            self.entry(section, place, |name| a_or_an(name), &self.definitions.monster.fields)?;
        let count = table.number_or("count", 1..=MOST, 1)?.unsigned_abs();
        if count > 1 && entry.proper && table.get("proper").is_none() {
            entry.proper = false;
            if table.get("article").is_none() {
                entry.article = a_or_an(&entry.name).into();
            }
        }
        let (dice, sides) = table.damage_or(usual.damage)?;
        let combat = table.read("combat", |word| word.choice("way to fight", &COMBAT_CODES))?;
        let friendliness = table.read("friendliness", friendliness)?;
        Ok(Monster {
            plural: table.read("plural", Node::line)?.unwrap_or_else(|| plural_of(&entry.name)),
            entry,
            count,
            hardiness: table.number_or("hardiness", 1..=MOST, usual.hardiness)?,
            agility: table.number_or("agility", AMOUNT, usual.agility)?,
            armour: table.number_or("armour", 0..=MOST, usual.armour)?,
            courage: table.number_or("courage", AMOUNT, usual.courage)?,
            pursues: table.flag_or("pursues", true)?,
            friendliness: friendliness.unwrap_or(Friendliness::Fixed(Attitude::Hostile)),
            combat: combat.unwrap_or(CombatCode::Normal),
            natural: table.flag_or("natural", weapons.is_empty() && wants.is_none())?,
            wants,
            weapons,
            dice,
            sides,
            attack_odds: table.number_or("attack_odds", AMOUNT, 50)?,
            defence_bonus: table.number_or("defence_bonus", AMOUNT, 0)?,
            verbs: table.read_each("verbs", Node::line)?,
            body: table.read("body", |name| self.thing(name, Sort::Item))?,
        })
    }
}

/// A word, or a chance such as "40%".
fn friendliness(node: Node) -> Result<Friendliness> {
    let chance = || node.error("write a chance of friendliness as \"0%\" to \"100%\"");
    match node.as_str().ok_or_else(chance)?.trim().strip_suffix('%') {
        Some(digits) => {
            let percent = digits.trim().parse().ok().filter(|percent| (0..=100).contains(percent));
            percent.map(Friendliness::Random).ok_or_else(chance)
        }
        None => node.choice("friendliness", &ATTITUDES).map(Friendliness::Fixed),
    }
}
