//! Reading a monster: what it is summoned from, under the keys that override that.

use super::reader::{entry, naming, phrase};
use super::{Library, MOST, Monster, Result, State};
use crate::prelude::*;

const KEYS: &[&str] = &[
    "attack",
    "strength",
    "dexterity",
    "friendliness",
    "courage",
    "hp",
    "armour_bonus",
    "weapon_bonus",
    "damage",
    "reaction",
    "status",
];

/// The monster is nowhere yet, and unarmed. The table may also have `other_keys`.
pub(super) fn read(section: Section, library: &Library, other_keys: &[&str]) -> Result<Monster> {
    let table = section.body;
    let base = library.monsters.summon(table, "monster")?;
    table.refuse_key("agility", "dexterity")?;
    let entry = entry(section, base.map(|base| &base.entry), &[KEYS, other_keys].concat())?;
    let (name, proper) = naming(section, base.map(|base| (base.name.as_str(), base.proper)))?;
    let rating = |key, least, of: fn(&Monster) -> i32, usual| {
        table.number_or(key, least..=MOST, base.map_or(usual, of))
    };
    let state = table.read("status", |status| status.choice("status", &State::WORDS))?;
    Ok(Monster {
        entry,
        name,
        proper,
        attack: phrase(table, "attack", base.map_or("", |base| &base.attack))?,
        strength: rating("strength", 0, |it| it.strength, 10)?,
        dexterity: rating("dexterity", 0, |it| it.dexterity, 10)?,
        friendliness: percentage(table, "friendliness", base.map_or(0, |it| it.friendliness))?,
        courage: percentage(table, "courage", base.map_or(100, |it| it.courage))?,
        hp: rating("hp", 1, |it| it.hp, 10)?,
        armour_bonus: rating("armour_bonus", 0, |it| it.armour_bonus, 10)?,
        weapon_bonus: rating("weapon_bonus", 0, |it| it.weapon_bonus, 10)?,
        damage: table.damage_or(base.map_or((1, 4), |base| base.damage))?,
        reaction: rating("reaction", -MOST, |it| it.reaction, 0)?,
        state: state.or(base.map(|base| base.state)).unwrap_or(State::Normal),
        weapon: None,
    })
}

/// A number from 0 to 100, which may be written as `"40%"`.
fn percentage(table: Node, key: &str, default: i32) -> Result<i32> {
    let signed = || table.get(key)?.as_str()?.trim().strip_suffix('%')?.trim().parse().ok();
    match signed() {
        Some(percent @ 0..=100) => Ok(percent),
        _ => table.number_or(key, 0..=100, default),
    }
}
