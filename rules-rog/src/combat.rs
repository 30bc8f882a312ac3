//! Melee: strength decides the damage, and agility who hits.
//!
//! In ROG's own world both are the current Body, so a wounded fighter is a worse one.

use grond_core::combat::Attacked;
use grond_core::prelude::*;

const DICE: Key = Key::new("rog.combat");

/// ROG's melee.
#[derive(Clone, Copy, Debug, Default)]
pub struct RogCombat;

impl Plugin for RogCombat {
    fn name(&self) -> &'static str {
        crate::NAME
    }

    fn role(&self) -> Role {
        Role::Combat
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.resolve(strike);
        rules.step_invariant("a blow hits when its roll is at most its chance", |step| {
            let wrong = step
                .events()
                .of::<Attacked>()
                .find(|it| (it.roll <= it.chance) != (it.result == Blow::Hit));
            wrong.map_or(Ok(()), |it| Err(format!("{it:?}")))
        });
        Ok(())
    }
}

/// The percentage chance to hit: 65 between equals, 50 more or less at the extremes, plus
/// `bonus`, and held to between 5 and 95.
///
/// The manual says only that Body decides it, on both sides. The formula is ours.
pub fn hit_chance(attacker: i32, defender: i32, bonus: i32) -> i32 {
    let (attacker, defender) = (i64::from(attacker.max(0)), i64::from(defender.max(0)));
    let edge = 50 * (attacker - defender) / (attacker + defender).max(1);
    (65 + edge + i64::from(bonus)).clamp(5, 95) as i32
}

/// The sides of the damage die: half the current Body, and at least 1.
///
/// ROG manual, the Body stat.
pub fn damage_die(body: i32) -> i32 {
    (body / 2).max(1)
}

/// The damage added to the die: 1 for each full 10 points of Body.
///
/// ROG manual, the Body stat.
pub fn strength_bonus(body: i32) -> i32 {
    body.max(0) / 10
}

fn strike(InMut(attack): InMut<Attack>, world: &mut Context) -> Result {
    // An earlier blow of the same action may have killed either of them.
    if !(world.is_alive(attack.actor) && world.is_alive(attack.target)) {
        world.cancel();
        return Ok(());
    }
    let attacker = world.require::<Stats>(attack.actor)?;
    let defender = world.require::<Stats>(attack.target)?;
    // Nothing in ROG has accuracy, evasion or armour, but another game's world may.
    let bonus = attack
        .bonus
        .saturating_add(attacker.get(Stat::ACCURACY))
        .saturating_sub(defender.get(Stat::EVASION));
    let chance = hit_chance(attacker.get(Stat::AGILITY), defender.get(Stat::AGILITY), bonus);
    let (body, armour) = (attacker.get(Stat::STRENGTH), defender.get(Stat::ARMOUR));
    let dice = world.dice(DICE);
    let roll = dice.die(100);
    if roll > chance {
        attack.misses(Blow::Miss, chance, roll, world.events_mut());
        return Ok(());
    }
    let damage = (dice.die(damage_die(body)) + strength_bonus(body)).saturating_sub(armour);
    let damage = attack.lands(Blow::Hit, chance, roll, damage, world.events_mut());
    world.raise(damage);
    Ok(())
}
