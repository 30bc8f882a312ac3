//! ADOM's combat: DV and PV, criticals and tactics.

use grond_core::items::Weapon;
use grond_core::prelude::*;

use crate::boons::POINT;
use crate::content::Blows;
use crate::stage::Stage;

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

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        crate::install_shared(rules)?;
        rules.resolve(strike);
        Ok(())
    }
}

const DICE: Key = Key::new("adom.combat");

/// An actor's DV.
pub(crate) fn defensive_value(world: &World, actor: Id) -> i32 {
    10 + world.stat(actor, Stat::EVASION) / POINT
}

fn strike(InMut(attack): InMut<Attack>, world: &mut World) {
    let Attack { actor, target, .. } = *attack;
    if !world.is_alive(actor) || !world.is_alive(target) {
        return world.cancel();
    }
    let edge = world.stat(actor, Stat::ACCURACY) - world.stat(target, Stat::EVASION);
    let chance = (70 + attack.bonus + edge).clamp(5, 95);
    let weapon = world.read(attack.weapon.unwrap_or(actor)).copied().unwrap_or(Weapon::new(1, 4));
    let roll = world.dice(DICE).die(100);
    if roll > chance {
        return attack.misses(Blow::Miss, chance, roll, &mut world.resource_mut());
    }
    let damage = Blows::new(weapon.dice, weapon.sides, 0).roll(world.dice(DICE));
    let damage = (damage - world.stat(target, Stat::ARMOUR)).max(0);
    let damage = attack.lands(Blow::Hit, chance, roll, damage, &mut world.resource_mut());
    world.raise(damage);
}
