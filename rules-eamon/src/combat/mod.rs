//! Blows, with their criticals and fumbles.

mod formulas;

use grond_adventure::triggers::hooks::FUMBLE;
use grond_core::combat::Attacked;

pub use formulas::{Critical, Fighter, Mishap, Training, critical, hit_chance, mishap};

use crate::prelude::*;

const DICE: Key = Key::new("eamon.combat");

/// Eamon's combat.
#[derive(Clone, Copy, Debug, Default)]
pub struct EamonCombat;

impl Plugin for EamonCombat {
    fn name(&self) -> &'static str {
        crate::NAME
    }

    fn role(&self) -> Role {
        Role::Combat
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let event = |it: &Fumble| Some(TriggerEvent::new(FUMBLE, it.actor).and(it.weapon));
        rules.resolve(strike).resolve(fumble).watch(FUMBLE, event, |_, _| {});
        rules.step_invariant("rolls of 1 to 4, and no others, are critical", |step| {
            let mut blows = step.events().of::<Attacked>();
            let wrong = blows.find(|it| (it.roll <= 4) != (it.result == Blow::Critical));
            wrong.map_or(Ok(()), |it| Err(format!("{it:?}")))
        });
        Ok(())
    }
}

/// The total of `count` dice.
pub(crate) fn roll(count: i32, sides: i32, dice: &mut Stream) -> i32 {
    (0..count).fold(0, |total, _| dice.die(sides).saturating_add(total))
}

/// In a world that has no weapons, everyone has one die of half their strength.
fn bare_hands(stats: &Stats) -> Weapon {
    Weapon::new(1, (stats.get(Stat::STRENGTH) / 2).max(1))
}

fn fighter(stats: &Stats) -> Fighter {
    Fighter { agility: stats.get(Stat::AGILITY), armour: stats.get(Stat::ARMOUR) }
}

/// The stat that holds the player's skill with a weapon.
pub(crate) fn skill(weapon: Option<&Weapon>) -> Stat {
    weapon.and_then(|weapon| weapon.class).map_or(Stat::new("unarmed"), Stat::from)
}

fn strike(InMut(attack): InMut<Attack>, world: &mut Context) {
    let living =
        |id| world.read::<Stats>(id).zip(world.read::<Pools>(id)).filter(|_| world.is_alive(id));
    let Some(((attacker, _), (defender, pools))) = living(attack.actor).zip(living(attack.target))
    else {
        return world.cancel();
    };
    let weapon = world.read(attack.weapon.unwrap_or(attack.actor)).copied();
    let weapon = weapon.unwrap_or_else(|| bare_hands(attacker));
    let training = (attack.actor == Id::PLAYER).then(|| Training {
        ability: attacker.get(skill(Some(&weapon))),
        hindrance: attacker.get(ARMOUR_PENALTY).saturating_sub(attacker.get(ARMOUR_EXPERTISE)),
    });
    let bonus = attack.bonus.saturating_add(attacker.get(Stat::ACCURACY));
    let bonus = bonus.saturating_sub(defender.get(Stat::EVASION));
    let chance = hit_chance(fighter(attacker), fighter(defender), weapon.odds, bonus, training);

    let (armour, health) = (defender.get(Stat::ARMOUR), pools.current(Pool::HEALTH));
    let dice = world.dice(DICE);
    let d100 = dice.die(100);
    let (result, damage) = match (d100, attack.weapon) {
        (..=4, _) => match critical(dice.die(100), weapon.sides) {
            Critical::Pierces => (Blow::Critical, roll(weapon.dice, weapon.sides, dice)),
            Critical::Sides(sides) => {
                (Blow::Critical, roll(weapon.dice, sides, dice).saturating_sub(armour))
            }
            Critical::Maims => (Blow::Critical, health.saturating_sub(2)),
        },
        (97.., Some(weapon)) => {
            attack.misses(Blow::Fumble, chance, d100, world.events_mut());
            return world.raise(Fumble { actor: attack.actor, weapon });
        }
        _ if d100 > chance.min(96) => {
            return attack.misses(Blow::Miss, chance, d100, world.events_mut());
        }
        _ => (Blow::Hit, roll(weapon.dice, weapon.sides, dice).saturating_sub(armour)),
    };
    let damage = attack.lands(result, chance, d100, damage.max(0), world.events_mut());
    world.raise(damage);
}

struct Fumble {
    actor: Id,
    weapon: Id,
}

impl Intent for Fumble {}

fn fumble(InMut(&mut Fumble { actor, weapon: id }): InMut<Fumble>, world: &mut Context) {
    let (Some(place), Some(&weapon)) = (world.place(actor), world.read::<Weapon>(id)) else {
        return;
    };
    let dice = world.dice(DICE);
    let mishap = mishap(dice.die(100), weapon.unbreakable);
    let backfires = mishap == Mishap::Backfires || (mishap == Mishap::Breaks && dice.percent(50));
    let (what, sentence, goes_to) = match mishap {
        Mishap::Recovers => ("recover", "{A} {recover|recovers} in time.", None),
        Mishap::Drops => ("drop_weapon", "{B} flies out of {a's} grip!", Some(place)),
        Mishap::Sparks => ("sparks", "{B} throws sparks, and is none the worse.", None),
        Mishap::Chips if weapon.sides > 1 => {
            world.edit(id, |weapon: &mut Weapon| weapon.sides -= 1);
            ("chip_weapon", "{B} is damaged.", None)
        }
        Mishap::Chips | Mishap::Breaks => ("break_weapon", "{B} breaks!", Some(Place::Nowhere)),
        Mishap::Backfires => ("twist_weapon", "{B} twists in {a's} hand.", None),
    };
    world.log(Notice::new(what, sentence).of(actor).and(id));
    if let Some(place) = goes_to {
        world.raise(Move::new(id, place));
    }
    if backfires {
        // One time in five, the wound is a bad one.
        let (armour, dice) = (world.stat(actor, Stat::ARMOUR), world.dice(DICE));
        let damage = match dice.percent(20) {
            true => roll(weapon.dice.saturating_mul(2), weapon.sides, dice),
            false => roll(weapon.dice, weapon.sides, dice).saturating_sub(armour).max(0),
        };
        world.log(Notice::new("hit_self", "It hits {a} for {n}!").of(actor).and(id).amount(damage));
        world.raise(Damage::new(actor, Pool::HEALTH, damage).because("own weapon"));
    }
}
