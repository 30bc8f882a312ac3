//! Finding secret doors and traps. ADOM manual, "Skills": Alertness and Detect traps.

use grond_core::dungeon::{Errand, Reveal, Search, Secret, Sight, secret_at};
use smallvec::SmallVec;

use super::moving::Stepped;
use super::{DICE, neighbours};
use crate::dialogue::{Means, MeansRules};
use crate::modifiers::Modifiers;
use crate::prelude::*;
use crate::skills;

/// The percentage of searches that find a secret door. Ours.
pub(super) fn door_chance(perception: i32, bonus: i32) -> i32 {
    (5 + 2 * perception + bonus).clamp(5, 95)
}

/// The percentage of searches that find a trap without Detect traps. Ours.
pub(super) fn trap_chance(perception: i32, bonus: i32) -> i32 {
    (perception + bonus).clamp(2, 95)
}

/// The blind have only their fingers, and so half their Perception.
fn finds(world: &mut Context, secret: Secret) -> bool {
    let perception =
        world.attribute(Attribute::Perception) / if world.is_blind(Id::PLAYER) { 2 } else { 1 };
    let luck = world.bonus(Bonus::Luck);
    let chance = match secret {
        Secret::Door => door_chance(perception, world.bonus(Bonus::FindDoors) + luck),
        Secret::Trap => trap_chance(perception, world.bonus(Bonus::FindTraps) + luck),
    };
    (secret == Secret::Trap && skills::check(world, Skill::DetectTraps, 0))
        || world.dice(DICE).percent(chance)
}

/// A check at a quarter of the score, since Alertness "is not too effective".
fn is_alert(world: &mut Context) -> bool {
    let score = skills::score(world, Skill::Alertness);
    skills::check(world, Skill::Alertness, score / 4 - score)
}

/// What the player notices in passing: by Alertness, or by half their knack for finding.
fn notice(InMut(step): InMut<Stepped>, world: &mut Context) {
    let mut occupied = SmallVec::<[Pos; 8]>::new();
    neighbours(step.to).filter(|pos| world.is_occupied(*pos)).for_each(|pos| occupied.push(pos));
    if occupied.is_empty() {
        return;
    }
    let modifiers = world.resource::<Modifiers>();
    let (doors, traps) = (modifiers.get(Bonus::FindDoors) / 2, modifiers.get(Bonus::FindTraps) / 2);
    if doors <= 0 && traps <= 0 && skills::score(world, Skill::Alertness) == 0 {
        return;
    }
    for pos in occupied {
        let is_noticed = match secret_at(world, pos) {
            Some(Secret::Door) => world.dice(DICE).percent(doors),
            Some(Secret::Trap) => is_alert(world) || world.dice(DICE).percent(traps),
            None => false,
        };
        if is_noticed {
            world.raise(Reveal(pos));
        }
        let is_unseen =
            |id| world.stat(id, Stat::INVISIBILITY) > 0 && !world.resource::<Sight>().shows(id);
        if world.actor_at(pos).is_some_and(is_unseen) && is_alert(world) {
            world.say("sense_unseen", "You sense something unseen beside you.");
            Errand::interrupt(world);
        }
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .searching_with(finds)
        .means(Means::Skill(Skill::DetectTraps), |_| Ok(Search))
        .after(notice);
}
