//! One blow: whether it hits, and what it does. All the numbers are ours.

use grond_core::items::Weapon;
use grond_core::stats::Statuses;

use super::arms::{self, Manner};
use super::crowd;
use super::tactics::{self, Tactic};
use crate::content::POINT;
use crate::content::{Blows, Family, Species, WeaponSkill};
use crate::mind;
use crate::prelude::*;
use crate::{conditions, gear, harm, skills};

/// A blow draws a d100 to hit; then a d100 for a critical, the damage, a d100 for a scratch if PV
/// stopped it all, and a d100 for a wound if it was heavy.
pub(crate) const DICE: Key = Key::new("adom.combat");

const CRITICAL: i32 = 3;
const SCRATCH: i32 = 20;
const WOUND: i32 = 20;

/// What each condition takes from the sufferer's to-hit. What it takes from DV is in their stats.
const HANDICAPS: [(Condition, i32); 6] = [
    (Condition::Blind, 6),
    (Condition::Muddied, 6),
    (Condition::Stunned, 4),
    (Condition::Afraid, 4),
    (Condition::Confused, 2),
    (Condition::Drunk, 2),
];

/// The chance to hit a DV, with a to-hit in percentage points.
pub(crate) fn chance(to_hit: i32, dv: i32) -> i32 {
    to_hit.saturating_add(70).saturating_sub((dv - 10).saturating_mul(POINT)).clamp(5, 95)
}

/// What Strength and Dexterity add to hit, and to damage.
pub(super) const fn talent(strength: i32, dexterity: i32, manner: Manner) -> (i32, i32) {
    match manner {
        Manner::Missile(_) => ((dexterity - 10) / 2, 0),
        _ => ((strength - 10) / 4 + (dexterity - 10) / 4, (strength - 10) / 3),
    }
}

/// 10 for a monster of the tables, whose numbers are final.
fn attribute(world: &Context, actor: Id, stat: Stat) -> i32 {
    let stats = world.read::<Stats>(actor).filter(|_| world.read::<Monster>(actor).is_none());
    stats.map_or(10, |stats| stats.get_or(stat, 10)).clamp(1, 99)
}

/// An actor's DV, which is at least 1. ADOM manual, "Attributes".
pub(crate) fn defensive_value(world: &Context, actor: Id) -> i32 {
    let nimbleness = (attribute(world, actor, Stat::AGILITY) - 10) / 3;
    let style = if actor == Id::PLAYER { arms::martial_dv(world) } else { 0 };
    let tactics = tactics::stance(world, actor).dv;
    // A sleep that is a condition is in the stat already.
    let dozes = mind::is_asleep(world, actor) && !world.suffers(actor, Condition::Asleep);
    let sleep = if dozes { conditions::HELPLESS_DV } else { 0 };
    (10 + world.stat(actor, Stat::EVASION) / POINT + nimbleness + style + tactics + sleep).max(1)
}

/// An actor's to-hit in percentage points, and what is added to its damage, against anyone.
pub(super) fn prowess(
    world: &Context,
    actor: Id,
    weapon: Option<Id>,
    manner: Manner,
) -> (i32, i32) {
    let [strength, dexterity] =
        [Stat::STRENGTH, Stat::AGILITY].map(|it| attribute(world, actor, it));
    let (hit, damage) = talent(strength, dexterity, manner);
    let stance = tactics::stance(world, actor);
    let odds = world.read::<Weapon>(weapon.unwrap_or(actor)).map_or(0, |weapon| weapon.odds);
    let given = world.stat(actor, Stat::ACCURACY).saturating_add(odds);
    (given.saturating_add((hit + stance.hit) * POINT), damage + stance.damage)
}

/// The dice of a blow that came with none.
fn own_blows(world: &Context, attack: &Attack, species: Option<&Species>) -> Blows {
    match (species, world.read::<Weapon>(attack.weapon.unwrap_or(attack.actor))) {
        (Some(species), _) if attack.weapon.is_none() => species.damage,
        (_, Some(weapon)) => Blows::new(weapon.dice.min(255), weapon.sides, 0),
        // Where nobody has a weapon, strength must tell a rat from a giant.
        (_, None) => Blows::new(1, 4 + attribute(world, attack.actor, Stat::STRENGTH) / 10, 0),
    }
}

fn is_veiled(world: &Context, actor: Id, from: Id) -> bool {
    world.stat(actor, Stat::INVISIBILITY) > world.stat(from, Stat::TRUE_SIGHT).max(0)
        && !world.has(from, Trait::SeesInvisible)
}

/// What the state of the two adds to hit.
fn circumstances(world: &Context, actor: Id, target: Id, manner: Manner) -> i32 {
    let handicaps = HANDICAPS.iter().filter(|it| world.suffers(actor, it.0)).map(|it| it.1);
    let worst = world.read::<Statuses>(actor).and_then(|_| handicaps.max()).unwrap_or(0);
    let unseen = if is_veiled(world, target, actor) { 4 } else { 0 };
    let shield = match manner {
        Manner::Missile(_) if target == Id::PLAYER => {
            gear::worn(world).filter(|it| it.is(Category::Shield)).map(|it| it.dv().max(0)).sum()
        }
        _ => 0,
    };
    -worst.max(unseen) - shield
}

/// What the player's cunning adds: percentage points to hit, and to the chance of a critical.
fn cunning(world: &mut Context, target: Id, manner: Manner) -> (i32, i32) {
    let mut hit = world.bonus(Bonus::Luck);
    let mut critical =
        world.bonus(Bonus::Critical) + skills::score(world, Skill::FindWeakness) / 10;
    if mind::is_unaware(world, target) {
        (hit, critical) = (hit + 4 * POINT, critical + 15);
    }
    let is_trusting = world.attitude(target) != Some(Attitude::Hostile);
    if is_trusting && manner == Manner::Melee && skills::check(world, Skill::Backstabbing, 0) {
        world.log(Notice::new("backstab", "You strike at {a's} back.").of(target));
        (hit, critical) = (hit + 6 * POINT, critical + 50);
    }
    if tactics::tactic(world) != Tactic::Normal {
        skills::practise(world, Skill::Tactics);
    }
    (hit, critical)
}

/// Percent more damage, for what strikes and what is struck.
fn ferocity(world: &Context, attack: &Attack, species: Option<&Species>) -> i32 {
    let mut percent = 0;
    if let Some(species) = species {
        let is_raging = species.habits.has(Habit::Berserk) && mind::is_failing(world, attack.actor);
        percent += if is_raging { 50 } else { 0 };
        if world.attitude(attack.actor) == Some(Attitude::Friendly) {
            percent += world.bonus(Bonus::Companions);
        }
    }
    let weapon = attack.weapon.and_then(|id| gear::piece(world, id));
    if let Some((weapon, victim)) = weapon.and_then(|it| Some((it, world.species(attack.target)?)))
    {
        let is_holy = weapon.gear.sanctity == Sanctity::Blessed && victim.family == Family::Undead;
        percent += if weapon.kind.slays.has(victim.family) { 100 } else { 0 };
        percent += if is_holy { 50 } else { 0 };
    }
    percent
}

/// What a heavy blow may leave: a blunt weapon stuns, and an edge or a claw cuts.
fn wound(world: &Context, attack: &Attack, manner: Manner) -> Option<(Condition, i32)> {
    use WeaponSkill::{Club, Mace, Sling, Staff};
    let is_blunt = match attack.weapon.and_then(|id| gear::piece(world, id)) {
        Some(weapon) => matches!(weapon.kind.skill, None | Some(Club | Mace | Sling | Staff)),
        None => match world.species(attack.actor) {
            Some(species) => matches!(species.family, Family::Giant | Family::Construct),
            None => attack.weapon.is_none() || manner == Manner::Kick,
        },
    };
    let lives = world.species(attack.target).is_none_or(|species| species.family.lives());
    lives.then_some(if is_blunt { (Condition::Stunned, 2) } else { (Condition::Bleeding, 4) })
}

pub(super) fn strike(InMut(attack): InMut<Attack>, world: &mut Context) {
    let Attack { actor, target, weapon, bonus, .. } = *attack;
    // An earlier blow of the same action may have killed either of them.
    if !world.is_alive(actor) || !world.is_alive(target) {
        return world.cancel();
    }
    let swing = arms::swing_of(world, attack);
    let manner = swing.map_or(Manner::Melee, |swing| swing.manner);
    let (to_hit, might) = prowess(world, actor, weapon, manner);
    let (edge, deadliness) =
        if actor == Id::PLAYER { cunning(world, target, manner) } else { (0, 0) };
    let points =
        circumstances(world, actor, target, manner) + crowd::press(world, actor, target, manner);
    let to_hit = to_hit.saturating_add(bonus).saturating_add(edge + points * POINT);
    let chance = chance(to_hit, defensive_value(world, target));
    let roll = world.dice(DICE).die(100);
    if roll > chance {
        return attack.misses(Blow::Miss, chance, roll, &mut world.resource_mut());
    }

    let species = world.species(actor);
    let blows = swing.map_or_else(|| own_blows(world, attack, species), |swing| swing.blows);
    let pierces = species.is_some_and(|it| it.habits.has(Habit::Piercing)) && weapon.is_none();
    let pv = world.stat(target, Stat::ARMOUR).min(if pierces { 0 } else { i32::MAX });
    let ferocity = ferocity(world, attack, species);
    let dice = world.dice(DICE);
    let is_critical = dice.percent(CRITICAL + deadliness);
    let force =
        scaled(blows.plus(might).roll(dice).max(1), ferocity + 100 * i32::from(is_critical));
    let amount = match force.saturating_sub(pv) {
        ..=0 => dice.percent(SCRATCH).into(),
        amount => amount,
    };
    let result = if is_critical { Blow::Critical } else { Blow::Hit };
    if is_critical && actor == Id::PLAYER {
        skills::practise(world, Skill::FindWeakness);
    }
    let damage = attack.lands(result, chance, roll, amount, &mut world.resource_mut());
    world.raise(damage);

    let is_heavy = |health: grond_core::stats::Gauge| {
        amount >= (health.max / 3).max(5) && amount < health.current
    };
    if world.gauge(target, Pool::HEALTH).is_some_and(is_heavy)
        && world.dice(DICE).percent(WOUND)
        && let Some((condition, turns)) = wound(world, attack, manner)
    {
        harm::afflict_by(world, Some(actor), target, condition, turns);
    }
}
