//! Dodging combat magic, and resisting attacks on the mind. The manual says what helps, under
//! "Skills" and "Attributes"; the numbers are ours.

use super::DICE;
use crate::content::Effect;
use crate::content::POINT;
use crate::mind;
use crate::prelude::*;
use crate::skills;

/// The player's percentage chance to dodge a bolt or a ball.
pub(super) fn dodge_chance(alertness: i32, dodge: i32, luck: i32) -> i32 {
    (alertness / 3 + dodge / 10 + luck).clamp(0, 75)
}

/// The player's percentage chance to shrug off an attack on the mind.
pub(super) fn resist_chance(willpower: i32, mana: i32, resolve: i32) -> i32 {
    (willpower + mana / 2 + resolve).clamp(0, 90)
}

/// The chance that a monster of this level resists an effect from one of the `attacker`'s level.
pub(super) fn monster_resist_chance(level: i32, attacker: i32) -> i32 {
    level.saturating_sub(attacker).saturating_mul(4).saturating_add(15).clamp(5, 95)
}

pub(super) const fn is_mental(effect: Effect) -> bool {
    use Condition::{Afraid, Asleep, Confused};
    matches!(
        effect,
        Effect::Afflict { condition: Afraid | Asleep | Confused, .. }
            | Effect::Amnesia
            | Effect::Calm
            | Effect::Tame
    )
}

/// Rolls whether `target` gets out of the way, and tells of it.
pub(super) fn dodges(world: &mut Context, target: Id) -> bool {
    if mind::is_asleep(world, target) || world.suffers(target, Condition::Paralysed) {
        return false;
    }
    let chance = if target == Id::PLAYER {
        skills::practise(world, Skill::Alertness);
        skills::practise(world, Skill::Dodge);
        let score = |skill| skills::score(world, skill);
        dodge_chance(score(Skill::Alertness), score(Skill::Dodge), world.bonus(Bonus::Luck))
    } else {
        (world.stat(target, Stat::EVASION) / POINT / 2).clamp(0, 15)
    };
    let escapes = chance > 0 && world.dice(DICE).percent(chance);
    if escapes {
        world.log(Notice::new("dodge", "{A} {dodge|dodges} out of the way.").of(target));
    }
    escapes
}

/// Rolls whether `target` keeps `attacker` out of their mind, and tells of it.
pub(crate) fn resists(world: &mut Context, target: Id, attacker: Id) -> bool {
    let chance = if target == Id::PLAYER {
        let [willpower, mana] =
            [Attribute::Willpower, Attribute::Mana].map(|it| world.attribute(it));
        resist_chance(willpower, mana, world.bonus(Bonus::Resolve))
    } else {
        monster_resist_chance(world.level(target), world.level(attacker))
    };
    let escapes = world.dice(DICE).percent(chance);
    if escapes {
        world.log(Notice::new("resist", "{A's} mind holds firm.").of(target));
    }
    escapes
}
