//! What the rules need of the tables, beyond the types of their values.

use super::*;
use crate::words::Word;

/// The most that any count of monsters may come to.
const MAX_CROWD: i32 = 40;
/// The furthest that an effect reaches.
const MAX_REACH: i32 = 80;

/// `Ok` if it holds, and otherwise what to tell the author.
pub(crate) fn need(holds: bool, otherwise: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise.to_owned()) }
}

/// A mistake in a row.
pub(crate) struct Flaw {
    /// The key whose value is wrong. Where the row lacks it, the row's name is blamed.
    pub(super) key: &'static str,
    pub(super) advice: String,
}

/// `Ok` if it holds, and otherwise a flaw in the value under that key of a row.
pub(super) fn need_of(key: &'static str, holds: bool, otherwise: &str) -> Result<(), Flaw> {
    need(holds, otherwise).map_err(|advice| Flaw { key, advice })
}

pub(super) fn vet_shape(key: &'static str, shape: Shape) -> Result<(), Flaw> {
    let (Shape::Bolt(reach) | Shape::Ball(reach) | Shape::Burst(reach) | Shape::Shot(reach)) =
        shape
    else {
        return Ok(());
    };
    need_of(key, (0..=MAX_REACH).contains(&reach), "its shape must reach from 0 to 80 tiles")
}

pub(super) fn vet_effects(key: &'static str, effects: &[Effect]) -> Result<(), Flaw> {
    effects.iter().try_for_each(|effect| match effect {
        Effect::Boost { bonus, .. } => need_of(
            key,
            crate::content::core_stat(*bonus).is_some(),
            "a boost must be to an attribute, speed, dv, pv, hit, sight or sense",
        ),
        Effect::Summon { count, .. } => need_of(key, count.max() <= MAX_CROWD, "summon at most 40"),
        _ => Ok(()),
    })
}

impl Row for Race {
    const TABLE: &'static str = "race";

    fn vet(&self) -> Result<(), Flaw> {
        let is_name = |name: &String| grond_core::game::Newcomer::valid_name(name).is_ok();
        let advice = "each of its default names must have 1 to 40 characters";
        need_of("male_names", self.male_names.iter().all(is_name), advice)?;
        need_of("female_names", self.female_names.iter().all(is_name), advice)
    }
}

impl Row for Class {
    const TABLE: &'static str = "class";
}

impl Row for Sign {
    const TABLE: &'static str = "sign";
}

impl Row for Episode {
    const TABLE: &'static str = "episode";
}

impl Row for ItemAppearance {
    const TABLE: &'static str = "guise";
}

impl Row for ItemKind {
    const TABLE: &'static str = "item";

    fn vet(&self) -> Result<(), Flaw> {
        use Category::{Launcher, Missile, Rock, Wand, Weapon};
        let is = |categories: &[Category]| categories.contains(&self.category);
        need_of("weight", self.weight >= 0, "its weight must be 0 or more")?;
        need_of("price", self.price >= 0, "its price must be 0 or more")?;
        need_of(
            "damage",
            !is(&[Weapon, Missile, Rock]) || self.damage.is_some(),
            "this item needs `damage`",
        )?;
        need_of(
            "skill",
            !is(&[Weapon, Launcher]) || self.skill.is_some(),
            "this item needs a `skill`",
        )?;
        need_of("charges", !is(&[Wand]) || self.charges.is_some(), "a wand needs `charges`")?;
        vet_shape("shape", self.shape)?;
        vet_effects("effects", &self.effects)
    }
}

impl Row for Species {
    const TABLE: &'static str = "monster";

    fn vet(&self) -> Result<(), Flaw> {
        need_of(
            "pack",
            self.pack.is_none_or(|pack| pack.max() <= MAX_CROWD),
            "a pack is at most 40",
        )?;
        need_of(
            "attacks",
            self.attacks.is_none_or(|attacks| attacks <= 10),
            "give it at most 10 attacks",
        )?;
        if let Some(power) = &self.power {
            vet_shape("power", power.shape)?;
            vet_effects("power", &power.effects)?;
        }
        vet_effects("touch", &self.touch)?;
        vet_effects("flesh", &self.flesh)
    }
}

impl Row for SpellKind {
    const TABLE: &'static str = "spell";

    fn vet(&self) -> Result<(), Flaw> {
        need_of("level", self.level > 0, "its level must be 1 or more")?;
        vet_shape("shape", self.shape)?;
        vet_effects("effects", &self.effects)
    }
}

pub(super) fn whole(tables: &Tables) -> Result<(), String> {
    need(!tables.lands.is_empty(), "there is no land; add a [[land]]")?;
    need(tables.sites.iter().any(|site| site.main), "no site has `main = true`; add one")?;
    need(!tables.races.is_empty(), "there is no race; add a [[race]]")?;
    need(!tables.classes.is_empty(), "there is no class; add a [[class]]")?;
    need(tables.signs.len() == 12, "there must be twelve signs, one for each month")?;
    for purpose in Purpose::all().filter(|it| !it.is_optional()) {
        if !tables.items.iter().any(|kind| kind.purpose == Some(purpose)) {
            return Err(format!("no item has `purpose = \"{purpose}\"`; add one"));
        }
    }
    for office in Office::all() {
        if !tables.monsters.iter().any(|species| species.office == Some(office)) {
            return Err(format!("no monster has `office = \"{office}\"`; add one"));
        }
    }
    Ok(())
}
