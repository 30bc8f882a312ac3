//! What the world makes of blows and spells: wounds, deaths, broken doors and lost friends.

use grond_core::combat::Attacked;
use grond_core::items::Weapon;
use grond_core::prelude::*;
use grond_core::stats::Died;
use grond_core::text::capitalised;

use super::DICE;
use super::changes::{Change, Plan, faces};
use super::commands::{self, PendingAction};
use super::components::{Fastening, Hands, Members, Value};
use super::sight::Passage;
use super::spawning::inner_monster;
use super::surroundings::Surroundings;
use crate::abilities::class_of;
use crate::combat::roll;
use crate::model::{ArtifactKind, CombatCode, WeaponClass};

/// How someone who has lost `damage` of their `hardiness` is doing: 0 is unhurt, 1 to 5 are the
/// fifths of the way to death, and 6 is dead.
pub fn health_band(damage: i32, hardiness: i32) -> usize {
    match damage {
        ..=0 => 0,
        _ => (1 + i64::from(damage) * 5 / i64::from(hardiness.max(1))).min(6) as usize,
    }
}

/// How an actor is doing, in words.
pub(super) fn condition(around: Surroundings, id: Id) -> Notice {
    const BANDS: [&str; 7] = [
        "{A} {are|is} in perfect health.",
        "{A} {are|is} still in good shape.",
        "{A} {are|is} hurting.",
        "{A} {are|is} in pain.",
        "{A} {are|is} badly injured.",
        "{A} {are|is} at death's door.",
        "{A} {are|is} dead.",
    ];
    let (points, hardiness) = around.health(id);
    let band = health_band(hardiness.saturating_sub(points), hardiness);
    Notice::new("condition", BANDS[band]).of(id).amount(band as i64)
}

/// One step from friend to neutral, or from neutral to enemy.
pub(super) fn offend(around: Surroundings, id: Id) -> Plan {
    let (attitude, sentence) = match around.attitude(id).filter(|_| id != Id::PLAYER) {
        Some(Attitude::Friendly) => (Attitude::Neutral, "{A} is no longer your friend."),
        Some(Attitude::Neutral) => (Attitude::Hostile, "{A} turns on you!"),
        _ => return Plan::default(),
    };
    Plan::of(Change::SetAttitude(id, attitude)).then(Notice::new("offend", sentence).of(id))
}

/// The disguise drops, and the monster stands in its place. Design manual, 4.4.10.
pub(super) fn spring(around: Surroundings, disguise: Id) -> Option<(Plan, Id)> {
    let kind =
        around.kind(disguise).filter(|kind| matches!(kind, ArtifactKind::Disguised { .. }))?;
    let monster = inner_monster(kind).filter(|monster| around.attitude(*monster).is_some())?;
    let plan =
        Plan::of(Notice::new("spring", "{A} is not what it seemed!").of(disguise).and(monster))
            .then(Change::TellPassage(Passage::Surprise(disguise)))
            .then(Change::Move(disguise, Place::Nowhere))
            .then(Change::Move(monster, around.here.into()));
    Some((plan, monster))
}

pub(super) fn batter_with_weapon(world: &mut Context, thing: Id) {
    let around = Surroundings::of(world);
    let Some(&weapon) = around.readied(Id::PLAYER).and_then(|weapon| around.get::<Weapon>(weapon))
    else {
        return;
    };
    let damage = roll(weapon.dice, weapon.sides, world.dice(DICE));
    world.log(Notice::new("batter", "You strike {a} for {n}.").of(thing).amount(damage));
    batter(world, thing, damage);
}

/// Damage to an artifact. With its strength gone, it is open for good, worthless and empty.
fn batter(world: &mut Context, thing: Id, damage: i32) {
    let around = Surroundings::of(world);
    if let Some(ArtifactKind::Body { .. }) = around.kind(thing) {
        return Plan::of(Notice::new("hack", "There is nothing left of {a}.").of(thing))
            .then(Change::Move(thing, Place::Nowhere))
            .raise(world);
    }
    let Some(strength) = around.get::<Fastening>(thing).and_then(|fastening| fastening.strength)
    else {
        world.log(Notice::new("unharmed", "{A} is not even marked.").of(thing));
        return;
    };
    let left = Some(strength.saturating_sub(damage)).filter(|left| *left > 0);
    for face in faces(world, thing) {
        world.edit(face, |fastening: &mut Fastening| {
            (fastening.strength, fastening.broken) = (left, left.is_none())
        });
    }
    if left.is_some() {
        world.events_mut().foil();
    } else {
        world.edit(thing, |value: &mut Value| value.0 = 0);
        let around = Surroundings::of(world);
        let spilled = around
            .space
            .items_at(Place::Inside(thing))
            .map(|id| Change::Move(id, around.here.into()));
        Plan::of(Notice::new("smash", "{A} bursts open!").of(thing))
            .then(Change::SetOpen(thing, true))
            .and(spilled)
            .raise(world);
    }
}

/// Whatever magic is played, its damage to an artifact is the world's business.
fn harm_artifact(InMut(damage): InMut<Damage>, world: &mut Context) {
    if world.read::<Item>(damage.target).is_some() {
        world.cancel();
        batter(world, damage.target, damage.amount);
    }
}

fn tell_condition(world: &mut Context, id: Id, changed_by: i32) {
    let around = Surroundings::of(world);
    let in_sight =
        id == Id::PLAYER || (around.place(id) == around.here.into() && around.rooms.can_see());
    if changed_by > 0 && in_sight && around.attitude(id).is_some() {
        world.log(condition(around, id));
    }
}

fn after_wound(InMut(damage): InMut<Damage>, world: &mut Context) {
    // When one of a group has died, the next is unhurt, and that is no news.
    let (points, hardiness) = Surroundings::of(world).health(damage.target);
    if damage.pool == Pool::HEALTH && points < hardiness {
        tell_condition(world, damage.target, damage.amount);
    }
}

fn after_healing(InMut(heal): InMut<Heal>, world: &mut Context) {
    if heal.pool == Pool::HEALTH {
        tell_condition(world, heal.target, heal.amount);
    }
}

/// A spell that is meant to hurt brings its target into the open, and needs confirming if that
/// is no enemy.
fn before_spell(InMut(cast): InMut<Cast>, world: &mut Context) {
    let around = Surroundings::of(world);
    let (Aim::At(target), true, Id::PLAYER) = (cast.aim, cast.hostile, cast.caster) else { return };
    if let Some((plan, monster)) = spring(around, target) {
        cast.aim = Aim::At(monster);
        plan.raise(world);
    } else if around.is_embedded(target) {
        world.raise(Change::Reveal(target));
    } else if let (Some(Attitude::Neutral | Attitude::Friendly), Spell::Named(spell)) =
        (around.attitude(target), cast.spell)
        && !commands::take_consent(world)
    {
        commands::confirm(
            world,
            PendingAction::Spell { spell, target },
            "Attack someone who is not your enemy?",
        );
    }
}

/// A hostile spell offends its target or, if it has none, everyone in the room.
fn after_spell(InMut(cast): InMut<Cast>, world: &mut Context) {
    if cast.hostile && cast.worked && cast.caster == Id::PLAYER {
        let around = Surroundings::of(world);
        let struck = around.monsters().filter(|id| [Aim::Caster, Aim::At(*id)].contains(&cast.aim));
        Plan::default().and(struck.flat_map(|id| offend(around, id))).raise(world);
    }
}

/// Makes every pool full, as a new body's is.
pub(super) fn refill(pools: &mut Pools) {
    *pools = pools
        .iter()
        .fold(Pools::default(), |fresh, (pool, gauge)| fresh.with(pool, gauge.max, gauge.fatal));
}

/// In a group, one member takes all the wounds, and the next steps up when it falls.
fn lose_member(InMut(death): InMut<Die>, world: &mut Context) {
    let (around, group) = (Surroundings::of(world), death.actor);
    let left = around.members(group).saturating_sub(1);
    if left == 0
        || !around
            .get::<Pools>(group)
            .is_some_and(|pools| pools.iter().any(|(_, gauge)| gauge.is_spent()))
    {
        return;
    }
    let spare = around.get::<Hands>(group).and_then(|hands| hands.ready.get(left as usize));
    let falls = spare.map(|weapon| Change::Move(*weapon, around.place(group)));
    let plan =
        Plan::of(Notice::new("member_dies", "{A} falls, which leaves {n}.").of(group).amount(left))
            .and(falls);
    world.edit(group, |members: &mut Members| members.0 = left);
    world.edit(group, refill);
    plan.raise(world);
    world.cancel();
}

/// A dead monster drops all that it had, and may leave a body.
fn bury(InMut(death): InMut<Die>, world: &mut Context) {
    let (around, dead) = (Surroundings::of(world), death.actor);
    let Some(monster) = around.adventure.monster(dead) else { return };
    let spot = around.place(dead).room().map_or(Place::Nowhere, Place::Room);
    let left_behind = around
        .space
        .held_by(dead)
        .chain(monster.body.filter(|body| around.place(*body) == Place::Nowhere));
    Plan::default()
        .and(left_behind.map(|id| Change::Move(id, spot)))
        .then(Change::Move(dead, Place::Nowhere))
        .raise(world);
}

/// The verbs for a blow, as the player's and as another's.
const fn verbs(class: Option<WeaponClass>) -> [(&'static str, &'static str); 2] {
    match class {
        Some(WeaponClass::Axe) => [("chop at", "chops at"), ("swing at", "swings at")],
        Some(WeaponClass::Bow) => [("shoot at", "shoots at"), ("let fly at", "lets fly at")],
        Some(WeaponClass::Club) => [("swing at", "swings at"), ("lash out at", "lashes out at")],
        Some(WeaponClass::Spear) => [("thrust at", "thrusts at"), ("jab at", "jabs at")],
        Some(WeaponClass::Sword) => [("slash at", "slashes at"), ("lunge at", "lunges at")],
        None => [("go for", "goes for"), ("tear at", "tears at")],
    }
}

/// The roll picks the words, so that they vary and cost no dice.
fn tell_blow(blow: &Attacked, narrator: &Narrator) -> Option<String> {
    let around = Surroundings::of(narrator.world());
    let turn = blow.roll.unsigned_abs() as usize;
    let class = blow.weapon.and_then(|weapon| class_of(around.get::<Weapon>(weapon)?.class));
    let (as_you, as_other) = verbs(class)[turn % 2];
    let verb = match around.adventure.monster(blow.actor) {
        None => as_you,
        Some(monster) if !monster.verbs.is_empty() => &monster.verbs[turn % monster.verbs.len()],
        Some(monster) if monster.combat == CombatCode::Plain => "attacks",
        Some(_) => as_other,
    };
    let who = |id| {
        if id == Id::PLAYER || around.rooms.can_see() {
            narrator.the(id)
        } else {
            "something".to_owned()
        }
    };
    let result = match (blow.result, blow.damage) {
        (Blow::Miss, _) => "a miss.".to_owned(),
        (Blow::Fumble, _) => "a fumble!".to_owned(),
        (_, 0) => "the blow bounces off.".to_owned(),
        (Blow::Hit, damage) => format!("a hit for {damage}."),
        (Blow::Critical, damage) => format!("a critical hit for {damage}!"),
    };
    Some(format!("{} {verb} {}: {result}", capitalised(&who(blow.actor)), who(blow.target)))
}

/// Whether it is a monster that the player has met only in the dark, and so cannot name.
fn is_a_stranger(narrator: &Narrator, id: Id) -> bool {
    let around = Surroundings::of(narrator.world());
    around.has::<Actor>(id) && !around.is_seen(id) && !around.rooms.can_see()
}

fn tell_notice(notice: &Notice, narrator: &Narrator) -> Option<String> {
    notice.tell(narrator).filter(|_| !notice.subject.is_some_and(|id| is_a_stranger(narrator, id)))
}

fn tell_death(death: &Died, narrator: &Narrator) -> Option<String> {
    if is_a_stranger(narrator, death.actor) {
        return Some("Something dies!".to_owned());
    }
    death.tell(narrator)
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .before(harm_artifact)
        .after(after_wound)
        .after(after_healing)
        .before(before_spell)
        .after(after_spell);
    rules
        .before(lose_member)
        .after(bury)
        .narrate(tell_blow)
        .narrate(tell_notice)
        .narrate(tell_death);
}
