//! ADOM's combat: DV and PV, criticals and tactics.
//!
//! A blow hits 70 times in 100, and 3 more for each point by which the attacker's to-hit passes
//! the defender's DV less 10. The manual gives no formula; this one is ours.

pub(crate) mod arms;
mod blow;
mod crowd;
mod sheet;
mod tactics;
#[cfg(test)]
mod tests;

use grond_core::combat::Attacked;
use grond_core::invariants::Step;

use crate::prelude::*;

pub(crate) use self::arms::{Manner, manner};
#[cfg(test)]
pub(crate) use self::blow::DICE;
pub(crate) use self::blow::{chance, defensive_value};
pub(crate) use self::sheet::{kick_lines, known_figures, melee_lines, missile_lines, summary};
pub(crate) use self::tactics::{Stance, Tactic, is_too_defensive, tactic};

/// ADOM's combat: DV and PV, criticals and tactics.
#[derive(Clone, Copy, Debug, Default)]
pub struct AdomCombat;

impl Plugin for AdomCombat {
    fn name(&self) -> &'static str {
        crate::NAME
    }

    fn role(&self) -> Role {
        Role::Combat
    }

    fn version(&self) -> u32 {
        2
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        crate::install_shared(rules)?;
        tactics::install(rules);
        rules.resolve(blow::strike).draw(10, show_status);
        rules.step_invariant("a blow has a chance of 5 to 95, and hits within it", hits_by_chance);
        Ok(())
    }
}

fn show_status(world: &World, scene: &mut Scene) {
    let world = &Context::of(world);
    if world.read::<Stats>(Id::PLAYER).is_none() {
        return;
    }
    let boldness = Tactic::Normal.index() as i32 - tactic(world).index() as i32;
    for field in [
        Field::number("dv", "DV", defensive_value(world, Id::PLAYER)),
        Field::number("pv", "PV", world.stat(Id::PLAYER, Stat::ARMOUR)),
        Field::number("tactics", "Tactics", boldness),
    ] {
        if scene.field(&field.key).is_none() {
            scene.status.push(field);
        }
    }
}

fn hits_by_chance(step: Step) -> Result<(), String> {
    let is_wrong = |it: &&Attacked| {
        !(5..=95).contains(&it.chance) || (it.roll > it.chance) != (it.result == Blow::Miss)
    };
    step.events().of().find(is_wrong).map_or(Ok(()), |it| Err(format!("{it:?}")))
}
