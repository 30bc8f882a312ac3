//! What attributes and passive skills add to speed, DV, PV, sight and luck, how fighting
//! practises those skills, and changing an attribute for good.

use grond_core::notice::Told;

use super::summing::{DERIVED, attribute_with};
use crate::character::Alter;
use crate::prelude::*;
use crate::skills::{self, Skills};

/// ADOM manual, "Dodge".
pub(super) const fn dodge_dv(score: i32) -> i32 {
    match score {
        ..1 => 0,
        1..=30 => 1,
        31..=50 => 2,
        51..=65 => 3,
        66..=75 => 4,
        76..=83 => 5,
        84..=90 => 6,
        91..=95 => 7,
        96..=99 => 8,
        _ => 10,
    }
}

/// ADOM manual, "Alertness".
pub(super) const fn alertness_dv(score: i32) -> i32 {
    match score {
        ..75 => 0,
        75..90 => 1,
        90..100 => 2,
        _ => 4,
    }
}

/// ADOM manual, "Athletics".
pub(super) const fn athletics_speed(score: i32) -> i32 {
    match score {
        ..70 => 0,
        70..100 => (score - 65) / 5,
        _ => 8,
    }
}

/// The manual has 17 or more help, and the clumsy move slowly. The amounts are ours.
pub(super) const fn dexterity_speed(dexterity: i32) -> i32 {
    match dexterity {
        ..7 => dexterity - 7,
        7..17 => 0,
        _ => (dexterity - 15) / 2,
    }
}

/// Ours: a point for each two from 18, up to 20.
pub(super) fn toughness_pv(toughness: i32) -> i32 {
    ((toughness - 16) / 2).clamp(0, 20)
}

/// Ours: a tile for each three points away from 10.
pub(super) fn perception_sight(perception: i32) -> i32 {
    ((perception - 10) / 3).min(10)
}

fn add_fitness(InMut(Refresh(modifiers)): InMut<Refresh>, world: &mut Context) {
    use Attribute::{Dexterity, Mana, Perception, Toughness};
    let [dexterity, toughness, perception, mana] =
        [Dexterity, Toughness, Perception, Mana].map(|it| attribute_with(world, modifiers, it));
    let skills = world.resource::<Skills>();
    modifiers.add(Bonus::Dv, dodge_dv(skills.score(Skill::Dodge)));
    modifiers.add(Bonus::Dv, alertness_dv(skills.score(Skill::Alertness)));
    modifiers.add(Bonus::Speed, athletics_speed(skills.score(Skill::Athletics)));
    modifiers.add(Bonus::Speed, dexterity_speed(dexterity));
    modifiers.add(Bonus::Pv, toughness_pv(toughness));
    modifiers.add(Bonus::Sight, perception_sight(perception));
    modifiers.add(Bonus::Luck, (mana - 10) / 8);
    if modifiers.traits.has(Trait::Quickens) {
        modifiers.add(Bonus::Speed, world.level(Id::PLAYER) / 2);
    }
}

/// No rule checks Dodge or Athletics, so a blow avoided practises the one, and a blow landed on a
/// neighbour the other.
fn practise(InMut(attack): InMut<Attack>, world: &mut Context) {
    let is_near = |pos: Pos| pos.distance(world.here()) <= 1;
    let skill = match (attack.actor, attack.target, attack.result) {
        (_, Id::PLAYER, Some(Blow::Miss)) => Skill::Dodge,
        (Id::PLAYER, target, Some(Blow::Hit | Blow::Critical))
            if world.pos(target).is_none_or(is_near) =>
        {
            Skill::Athletics
        }
        _ => return,
    };
    skills::practise(world, skill);
}

fn alter(InMut(&mut Alter { attribute, amount }): InMut<Alter>, world: &mut Context) {
    let Some(stats) = world.write::<Stats>(Id::PLAYER) else { return };
    let old = stats.base(attribute.stat()).unwrap_or(10);
    let new = old.saturating_add(amount).clamp(1, Attribute::MAX);
    if new == old {
        return;
    }
    stats.set(attribute.stat(), new);
    if let Some(character) = world.write::<Character>(Id::PLAYER) {
        let potential = &mut character.potentials[attribute.index()];
        *potential = new.max(*potential);
    }
    let way = if new > old { "rises" } else { "falls" };
    world.log(Told::new(format!("Your {attribute} {way} to {new}.")));
    world.raise(Refresh::default());
}

pub(super) fn install(rules: &mut Rules) {
    rules.handler(Phase::Before, DERIVED, add_fitness).after(practise).resolve(alter);
}
