//! Reading an item: what it is summoned from, under the keys that override that.

use super::reader::{entry, naming, phrase};
use super::{ItemEntry, Library, MOST, Result};
use crate::magic::Power;
use crate::prelude::*;
use crate::{Gear, GearKind, Light};

const KEYS: &[&str] = &["type", "effect", "value", "hp", "weight", "light"];

/// Each key that only some types have, with those types.
const OWN_KEYS: [(&str, &[&str]); 5] = [
    ("bonus", &["weapon", "armour"]),
    ("damage", &["weapon"]),
    ("power", &["magic"]),
    ("duration", &["magic"]),
    ("charges", &["magic"]),
];

/// The five types, as they are before any key is read. A magic item must name its power.
const TYPES: [GearKind; 5] = [
    GearKind::Normal,
    GearKind::Weapon { bonus: 15, dice: 1, sides: 6 },
    GearKind::Armour { bonus: 10 },
    GearKind::Treasure,
    GearKind::Magic { power: Power::Healing, duration: 10, charges: 1 },
];

/// The item is nowhere yet. The table may also have `other_keys`.
pub(super) fn read(section: Section, library: &Library, other_keys: &[&str]) -> Result<ItemEntry> {
    let table = section.body;
    let base = library.items.summon(table, "item")?;
    let keys = [KEYS, &OWN_KEYS.map(|(key, _)| key), other_keys].concat();
    let entry = entry(section, base.map(|base| &base.entry), &keys)?;
    let base = base.map(|base| &base.gear);
    let (name, proper) = naming(section, base.map(|base| (base.name.as_str(), base.proper)))?;
    let usual = Gear { value: 10, hp: 100, ..Gear::new("", GearKind::Normal) };
    let base = base.unwrap_or(&usual);
    let gear = Gear {
        name,
        proper,
        effect: phrase(table, "effect", &base.effect)?,
        value: table.number_or("value", 0..=MOST, base.value)?,
        hp: table.number_or("hp", 0..=MOST, base.hp)?,
        weight: table.read("weight", weight)?.unwrap_or(base.weight),
        light: table.read("light", light)?.unwrap_or(base.light),
        kind: kind(table, base.kind)?,
    };
    Ok(ItemEntry { entry, gear })
}

fn weight(node: Node) -> Result<i32> {
    match node.as_str() {
        Some(_) => node.choice("weight", &[("fixed", Gear::FIXED)]),
        None => node.integer(0..=MOST),
    }
}

fn light(node: Node) -> Result<Light> {
    if node.as_str().is_some() {
        return node.choice("light", &[("forever", Light::Forever), ("none", Light::None)]);
    }
    let turns = node.integer(0..=MOST.cast_unsigned())?;
    Ok(if turns == 0 { Light::None } else { Light::Turns(turns) })
}

fn kind(table: Node, base: GearKind) -> Result<GearKind> {
    let written =
        table.read("type", |it| it.choice("type", &TYPES.map(|kind| (kind.word(), kind))))?;
    let fresh = written.filter(|kind| kind.word() != base.word());
    let kind = fresh.unwrap_or(base);
    for (key, types) in OWN_KEYS {
        if let Some(node) = table.get(key).filter(|_| !types.contains(&kind.word())) {
            let (is, wanted) = (kind.word(), types[0]);
            let advice = format!("leave it out, or write `type = \"{wanted}\"`");
            let error = node.error(format!("an item of type `{is}` has no `{key}`; {advice}"));
            table.note(error.unless_wrong(table, &["type", "summon"]))?;
        }
    }
    Ok(match kind {
        GearKind::Normal | GearKind::Treasure => kind,
        GearKind::Weapon { bonus, dice, sides } => {
            let (dice, sides) = table.damage_or((dice, sides))?;
            GearKind::Weapon { bonus: table.number_or("bonus", 0..=MOST, bonus)?, dice, sides }
        }
        GearKind::Armour { bonus } => {
            GearKind::Armour { bonus: table.number_or("bonus", 0..=MOST, bonus)? }
        }
        GearKind::Magic { power, duration, charges } => {
            if fresh.is_some() {
                table.recover(table.need("power"))?;
            }
            let power =
                table.read("power", |it| it.choice("power", &Power::WORDS))?.unwrap_or(power);
            // What lasted no time, as a teleportation does, must not pass that on.
            let usual = if duration == 0 { 10 } else { duration };
            let duration = table.number_or("duration", 0..=MOST, usual)?;
            GearKind::Magic {
                power,
                duration: if power.status().is_some() { duration } else { 0 },
                charges: table.number_or("charges", 0..=MOST, charges)?,
            }
        }
    })
}
