//! What the world makes of blows and spells: wounds, deaths, broken doors and lost friends.

use grond_core::combat::Attacked;
use grond_core::stats::Died;

use super::changes::faces;
use super::commands::{self, PendingAction};
use super::spawning::inner_monster;
use crate::combat::roll;
use crate::world::prelude::*;

/// How someone who has lost `damage` of their `hardiness` is doing: 0 is unhurt, 1 to 5 are the
/// fifths of the way to death, and 6 is dead.
pub fn health_band(damage: i32, hardiness: i32) -> usize {
    match damage {
        ..=0 => 0,
        _ => (1 + i64::from(damage) * 5 / i64::from(hardiness.max(1))).min(6) as usize,
    }
}

/// How an actor is doing, in words.
pub(super) fn condition(world: &Context, id: Id) -> Notice {
    const BANDS: [&str; 7] = [
        "{A} {are|is} in perfect health.",
        "{A} {are|is} still in good shape.",
        "{A} {are|is} hurting.",
        "{A} {are|is} in pain.",
        "{A} {are|is} badly injured.",
        "{A} {are|is} at death's door.",
        "{A} {are|is} dead.",
    ];
    let (points, hardiness) = world.health(id);
    let band = health_band(hardiness.saturating_sub(points), hardiness);
    Notice::new("condition", BANDS[band]).of(id).amount(band as i64)
}

/// One step from friend to neutral, or from neutral to enemy.
pub(super) fn offend(world: &Context, id: Id) -> Plan {
    let (attitude, sentence) = match world.side(id).filter(|_| id != Id::PLAYER) {
        Some(Attitude::Friendly) => (Attitude::Neutral, "{A} is no longer your friend."),
        Some(Attitude::Neutral) => (Attitude::Hostile, "{A} turns on you!"),
        _ => return Plan::default(),
    };
    Plan::of(Change::SetAttitude(id, attitude)).then(Notice::new("offend", sentence).of(id))
}

/// The disguise drops, and the monster stands in its place. Design manual, 4.4.10.
pub(super) fn spring(world: &Context, disguise: Id) -> Option<(Plan, Id)> {
    let kind =
        world.kind(disguise).filter(|kind| matches!(kind, ArtifactKind::Disguised { .. }))?;
    let monster = inner_monster(kind).filter(|monster| world.is_alive(*monster))?;
    let springs = Notice::new("spring", "{A} is not what it seemed!").of(disguise).and(monster);
    let plan = Plan::of(springs)
        .then(Change::TellPassage(Passage::Surprise(disguise)))
        .then(Change::Move(disguise, Place::Nowhere))
        .then(Change::Move(monster, world.here().into()));
    Some((plan, monster))
}

pub(super) fn batter_with_weapon(world: &mut Context, thing: Id) {
    let weapon = world.readied(Id::PLAYER).and_then(|weapon| world.read::<Weapon>(weapon));
    let Some(&weapon) = weapon else { return };
    let damage = roll(weapon.dice, weapon.sides, world.dice(DICE));
    world.log(Notice::new("batter", "You strike {a} for {n}.").of(thing).amount(damage));
    batter(world, thing, damage);
}

/// Damage to an artifact. With its strength gone, it is open for good, worthless and empty.
fn batter(world: &mut Context, thing: Id, damage: i32) {
    if let Some(ArtifactKind::Body { .. }) = world.kind(thing) {
        return Plan::of(Notice::new("hack", "There is nothing left of {a}.").of(thing))
            .then(Change::Move(thing, Place::Nowhere))
            .raise(world);
    }
    let Some(strength) = world.read::<Fastening>(thing).and_then(|it| it.strength) else {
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
        let spill = |id| Change::Move(id, world.here().into());
        let spilled = world.space().items_at(Place::Inside(thing)).map(spill);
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
    let in_sight = id == Id::PLAYER || (world.is_in_room(id) && world.can_see());
    if changed_by > 0 && in_sight && world.is_alive(id) {
        world.log(condition(world, id));
    }
}

fn after_wound(InMut(damage): InMut<Damage>, world: &mut Context) {
    // When one of a group has died, the next is unhurt, and that is no news.
    let (points, hardiness) = world.health(damage.target);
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
    let (Aim::At(target), true, Id::PLAYER) = (cast.aim, cast.hostile, cast.caster) else { return };
    if let Some((plan, monster)) = spring(world, target) {
        cast.aim = Aim::At(monster);
        plan.raise(world);
    } else if world.is_embedded(target) {
        world.raise(Change::Reveal(target));
    } else if let (Some(Attitude::Neutral | Attitude::Friendly), Spell::Named(spell)) =
        (world.side(target), cast.spell)
        && !commands::take_consent(world)
    {
        let pending = PendingAction::Spell { spell, target };
        commands::confirm(world, pending, "Attack someone who is not your enemy?");
    }
}

/// A hostile spell offends its target or, if it has none, everyone in the room.
fn after_spell(InMut(cast): InMut<Cast>, world: &mut Context) {
    if cast.hostile && cast.worked && cast.caster == Id::PLAYER {
        let struck = world.monsters().filter(|id| [Aim::Caster, Aim::At(*id)].contains(&cast.aim));
        Plan::all(struck.flat_map(|id| offend(world, id))).raise(world);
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
    let group = death.actor;
    let left = world.members(group).saturating_sub(1);
    let is_spent = |pools: &Pools| pools.iter().any(|(_, gauge)| gauge.is_spent());
    if left == 0 || !world.read(group).is_some_and(is_spent) {
        return;
    }
    let spare = world.read::<Hands>(group).and_then(|hands| hands.ready.get(left as usize));
    let falls = spare.map(|weapon| Change::Move(*weapon, world.whereabouts(group)));
    let dies = Notice::new("member_dies", "{A} falls, which leaves {n}.").of(group).amount(left);
    let plan = Plan::of(dies).and(falls);
    world.edit(group, |members: &mut Members| members.0 = left);
    world.edit(group, refill);
    plan.raise(world);
    world.cancel();
}

/// A dead monster drops all that it had, and may leave a body.
fn bury(InMut(death): InMut<Die>, world: &mut Context) {
    let dead = death.actor;
    let Some(monster) = world.adventure().monster(dead) else { return };
    let spot = world.whereabouts(dead).room().map_or(Place::Nowhere, Place::Room);
    let body = monster.body.filter(|body| world.whereabouts(*body) == Place::Nowhere);
    let left_behind = world.space().held_by(dead).chain(body).map(|id| Change::Move(id, spot));
    Plan::all(left_behind).then(Change::Move(dead, Place::Nowhere)).raise(world);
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
    let world = &Context::of(narrator.world());
    let turn = blow.roll.unsigned_abs() as usize;
    let class = blow.weapon.and_then(|weapon| class_of(world.read::<Weapon>(weapon)?.class));
    let (as_you, as_other) = verbs(class)[turn % 2];
    let verb = match world.adventure().monster(blow.actor) {
        None => as_you,
        Some(monster) if !monster.verbs.is_empty() => &monster.verbs[turn % monster.verbs.len()],
        Some(monster) if monster.combat == CombatCode::Plain => "attacks",
        Some(_) => as_other,
    };
    let who = |id| match id == Id::PLAYER || world.can_see() {
        true => narrator.the(id),
        false => "something".to_owned(),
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
    let world = &Context::of(narrator.world());
    world.has::<Actor>(id) && !world.is_seen(id) && !world.can_see()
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
    rules.before(harm_artifact).after(after_wound).after(after_healing);
    rules.before(before_spell).after(after_spell).before(lose_member).after(bury);
    rules.narrate(tell_blow).narrate(tell_notice).narrate(tell_death);
}
