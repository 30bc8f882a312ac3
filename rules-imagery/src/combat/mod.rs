//! Blows, with their direct hits and fumbles.
//!
//! An armour bonus is the core's evasion, and a tenth of it the core's armour. A weapon's bonus is
//! its odds. Wear and panic belong to the items and the monsters, so the world sees to those.

mod formulas;

pub use formulas::{
    Health, Panic, Stance, blow, damage, health, hit_chance, panic, percent_lost, recovers, tenth,
};
use grond_adventure::triggers::hooks::FUMBLE;

use crate::prelude::*;

const DICE: Key = Key::new("imagery.combat");

/// Imagery!'s combat.
#[derive(Clone, Copy, Debug, Default)]
pub struct ImageryCombat;

impl Plugin for ImageryCombat {
    fn name(&self) -> &'static str {
        crate::NAME
    }

    fn role(&self) -> Role {
        Role::Combat
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let trigger_event = |it: &Fumble| Some(TriggerEvent::new(FUMBLE, it.actor).and(it.weapon));
        rules.resolve(swing).resolve(fumble).watch(FUMBLE, trigger_event, |_, _| {});
        rules.step_invariant("a blow is what its roll and chance make it", |step| {
            let mut blows = step.events().of::<Attacked>();
            let wrong = blows.find(|it| {
                let is_hit = matches!(it.result, Blow::Hit | Blow::Critical);
                is_hit != (it.roll <= it.chance.min(98))
                    || (it.result == Blow::Fumble) != (it.roll > 98)
                    || (is_hit && (it.result == Blow::Critical) != (it.roll < 5))
            });
            wrong.map_or(Ok(()), |it| Err(format!("{it:?}")))
        });
        Ok(())
    }
}

/// The numbers of a blow between two who are alive: its chance, the weapon, and the strength
/// behind it and the armour before it.
fn size_up(world: &Context, attack: &Attack) -> Option<(i32, Weapon, i32, i32)> {
    let living = |id| world.read::<Stats>(id).filter(|_| world.is_alive(id));
    let (attacker, defender) = (living(attack.actor)?, living(attack.target)?);
    let strength = attacker.get(Stat::STRENGTH);
    // In a world that has no weapons, everyone has one die of half their strength.
    let weapon = world.read::<Weapon>(attack.weapon.unwrap_or(attack.actor)).copied();
    let weapon = weapon.unwrap_or(Weapon::new(1, (strength / 2).max(1)));
    let chance = hit_chance(Stance {
        dexterity: attacker.get(Stat::AGILITY),
        weapon_bonus: weapon.odds.saturating_add(attacker.get(Stat::ACCURACY)),
        defender_dexterity: defender.get(Stat::AGILITY),
        armour_bonus: defender.get(Stat::EVASION),
        in_the_dark: world.rooms().is_some_and(|rooms| !rooms.can_see()),
        modifier: attack.bonus,
        level: if attack.actor == Id::PLAYER { attacker.get_or(Stat::LEVEL, 1) } else { 0 },
    });
    Some((chance, weapon, strength, defender.get(Stat::ARMOUR)))
}

fn swing(InMut(attack): InMut<Attack>, world: &mut Context) {
    let Some((chance, weapon, strength, absorbed)) = size_up(world, attack) else {
        return world.cancel();
    };
    let dice = world.dice(DICE);
    let roll = dice.between(0, 100);
    match blow(roll, chance) {
        result @ (Blow::Miss | Blow::Fumble) => {
            attack.misses(result, chance, roll, world.events_mut());
            if result == Blow::Fumble {
                world.raise(Fumble { actor: attack.actor, weapon: attack.weapon });
            }
        }
        result => {
            let rolled =
                (0..weapon.dice).fold(0, |sum, _| dice.die(weapon.sides).saturating_add(sum));
            let amount = damage(rolled, weapon.odds, absorbed, strength, result == Blow::Critical);
            let harm = attack.lands(result, chance, roll, amount, world.events_mut());
            world.raise(harm);
        }
    }
}

struct Fumble {
    actor: Id,
    weapon: Option<Id>,
}

impl Intent for Fumble {}

fn fumble(InMut(&mut Fumble { actor, weapon }): InMut<Fumble>, world: &mut Context) {
    let keeps_hold = recovers(world.dice(DICE).die(100), weapon.is_none());
    match (weapon, world.place(actor)) {
        (Some(weapon), Some(place)) if !keeps_hold => {
            world.log(Notice::new("drop_weapon", "{A} {drop|drops} {b}!").of(actor).and(weapon));
            world.raise(Move::new(weapon, place));
        }
        _ => _ = world.log(Notice::new("recover", "{A} {recover|recovers}.").of(actor)),
    }
}
