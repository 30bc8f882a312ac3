//! What the player strikes with in ADOM's world: weapons, bare hands, feet and missiles.
//!
//! The core's `Attack` has room for a weapon and a bonus to hit, which any game's combat uses.
//! The rest of a [`Swing`] waits in [`Underway`] while that attack is handled.

use smallvec::SmallVec;

use crate::content::POINT;
use crate::content::{Blows, WeaponSkill};
use crate::gear::{self, Piece, Slot};
use crate::prelude::*;
use crate::skills;
use crate::weapon_skills::weapon_training;

/// How a blow is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Manner {
    /// With a weapon in hand, or without.
    Melee,
    Kick,
    /// With the skill of its launcher, or that of throwing it.
    Missile(WeaponSkill),
}

impl Manner {
    pub(crate) const fn is_missile(self) -> bool {
        matches!(self, Self::Missile(_))
    }
}

/// One blow, before the attacker's attributes and tactics.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Swing {
    pub(crate) weapon: Option<Id>,
    pub(crate) manner: Manner,
    /// Points to hit, besides the weapon's own.
    pub(crate) hit: i32,
    pub(crate) blows: Blows,
}

/// Raises the core's `Attack` for a swing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strike {
    pub(crate) actor: Id,
    pub(crate) target: Id,
    pub(crate) swing: Swing,
}

intents!(Strike);

/// The strike being handled. There is none between steps.
#[derive(Resource, Default)]
pub(crate) struct Underway {
    strike: Option<Strike>,
    /// Its target's hit points before it.
    health: i32,
    /// Whether the last strike hit.
    pub(crate) hit: bool,
}

/// The swing behind an attack, if it came of a [`Strike`].
pub(crate) fn swing_of(world: &Context, attack: &Attack) -> Option<Swing> {
    let strike = world.get_resource::<Underway>()?.strike?;
    ((strike.actor, strike.target) == (attack.actor, attack.target)).then_some(strike.swing)
}

/// How an attack is dealt. Ask it in any handler of that attack.
pub(crate) fn manner(world: &Context, attack: &Attack) -> Manner {
    swing_of(world, attack).map_or(Manner::Melee, |swing| swing.manner)
}

/// Whether the target of the strike being handled has lost hit points by it.
pub(crate) fn has_wounded(world: &Context) -> bool {
    let Underway { strike, health, .. } = world.resource();
    let now = |it: Strike| world.gauge(it.target, Pool::HEALTH).map_or(0, |gauge| gauge.current);
    strike.is_some_and(|it| now(it) < *health)
}

fn begin(InMut(&mut strike): InMut<Strike>, world: &mut Context) {
    let health = world.gauge(strike.target, Pool::HEALTH).map_or(0, |gauge| gauge.current);
    *world.resource_mut() = Underway { strike: Some(strike), health, hit: false };
    let mut attack = Attack::new(strike.actor, strike.target).with(strike.swing.weapon);
    attack.bonus = strike.swing.hit.saturating_mul(POINT);
    world.raise(attack);
}

/// Another game's combat breaks a weapon by moving it nowhere. Here it stays where it is, broken.
fn keep_broken(InMut(step): InMut<Move>, world: &mut Context) {
    let strike = world.resource::<Underway>().strike;
    if step.to == Place::Nowhere && strike.is_some_and(|it| it.swing.weapon == Some(step.thing)) {
        gear::change(world, step.thing, |gear| gear.broken = true);
        world.cancel();
    }
}

/// For the world, which raises strikes under any game's combat.
pub(crate) fn install(rules: &mut Rules) {
    rules.unsaved(Underway::default()).resolve(begin);
    rules.after(|_: InMut<Strike>, mut underway: ResMut<Underway>| underway.strike = None);
    if rules.recipe().setting(Role::Combat.as_str()) != Some(crate::NAME) {
        rules.before(keep_broken);
    }
}

/// To hit with each of two weapons. The skill's +1 for each 20 is the manual's; the rest is ours.
pub(super) const fn two_weapons(score: i32, is_ambidextrous: bool) -> i32 {
    score / 20 - if is_ambidextrous { 2 } else { 6 }
}

/// To hit and to damage. ADOM manual, "Skills", under Archery.
pub(super) const fn archery(score: i32, is_marksman: bool) -> (i32, i32) {
    if is_marksman { (score / 10, score / 20) } else { (score / 25, score / 40) }
}

/// What an aligned weapon adds to its damage. Wearing it changes the to-hit.
fn sympathy(world: &Context, weapon: Piece) -> i32 {
    weapon.kind.alignment.map_or(0, |side| side.sympathy(world.resource::<Alignment>().side()))
}

fn in_hand<'a>(world: &'a Context) -> impl Iterator<Item = Piece<'a>> {
    [Slot::RightHand, Slot::LeftHand].into_iter().filter_map(|slot| gear::in_slot(world, slot))
}

/// The player's level, if they have a style and no shield hampers it; otherwise 0.
fn style(world: &Context, style: Trait) -> i32 {
    let is_free = world.has(Id::PLAYER, style)
        && (style != Trait::MartialArts || *world.resource::<Burden>() == Burden::Unburdened)
        && !in_hand(world).any(|it| it.is(Category::Shield));
    if is_free { world.level(Id::PLAYER) } else { 0 }
}

pub(super) fn martial_dv(world: &Context) -> i32 {
    (style(world, Trait::MartialArts) + 1) / 2
}

/// Bare hands, for one with so many levels of a monk's style and of a beastfighter's.
pub(super) const fn fists(monk: i32, beast: i32) -> Blows {
    match (monk, beast) {
        (_, 1..) => Blows::new(1 + beast / 8, 7, 1 + beast / 2),
        (1.., _) => Blows::new(1 + monk / 10, 8, monk / 2),
        _ => Blows::new(1, 3, 0),
    }
}

/// The weapon skill that a swing uses. A kick has none.
pub(super) fn skill_of(world: &Context, swing: Swing) -> Option<WeaponSkill> {
    match (swing.manner, swing.weapon) {
        (Manner::Kick, _) => None,
        (Manner::Missile(skill), _) => Some(skill),
        (Manner::Melee, None) => Some(WeaponSkill::Unarmed),
        (Manner::Melee, Some(weapon)) => gear::piece(world, weapon)?.kind.skill,
    }
}

/// The blows of one round of melee, in order.
pub(crate) fn melee(world: &Context) -> SmallVec<[Swing; 4]> {
    let armed = |it: Piece| {
        let blows = it.kind.damage.filter(|_| it.is(Category::Weapon) || it.is(Category::Tool))?;
        let blows = Blows { bonus: it.damage_bonus() + sympathy(world, it), ..blows };
        Some(Swing { weapon: Some(it.id), manner: Manner::Melee, hit: 0, blows })
    };
    let mut hands: SmallVec<[Swing; 2]> = in_hand(world).filter_map(armed).collect();
    if let [right, left] = &mut hands[..] {
        let score = skills::score(world, Skill::TwoWeaponCombat);
        let hit = two_weapons(score, world.has(Id::PLAYER, Trait::Ambidextrous));
        (right.hit, left.hit) = (right.hit + hit, left.hit + hit);
    } else if hands.is_empty() {
        let blows = fists(style(world, Trait::MartialArts), style(world, Trait::BeastStyle));
        let claws = if world.has(Id::PLAYER, Trait::Clawed) { 2 } else { 0 };
        hands.push(Swing { weapon: None, manner: Manner::Melee, hit: 0, blows: blows.plus(claws) });
    }
    let mut round = SmallVec::new();
    for swing in hands {
        let training = skill_of(world, swing).map(|skill| weapon_training(world, skill));
        let (damage, strikes) = training.map_or((0, 1), |it| (it.damage, it.strikes));
        let blows = swing.blows.plus(damage + world.bonus(Bonus::Damage));
        (0..strikes).for_each(|_| round.push(Swing { blows, ..swing }));
    }
    round
}

pub(crate) fn kick(world: &Context) -> Swing {
    let boots = gear::in_slot(world, Slot::Boots).map_or(0, |it| it.pv().max(0));
    let hooves = if world.has(Id::PLAYER, Trait::Hoofed) { 3 } else { 0 };
    let (hit, blows) = match style(world, Trait::MartialArts) {
        0 => (-2, Blows::new(1, 4, 0)),
        monk => (-1, fists(monk, 0).plus(2)),
    };
    let blows = blows.plus(boots + hooves + world.bonus(Bonus::Damage));
    Swing { weapon: None, manner: Manner::Kick, hit, blows }
}

/// The player's shot or throw of an item, and its range.
pub(crate) fn shot(world: &Context, missile: Piece) -> (Swing, i32) {
    let fires = |launcher: &Piece| {
        launcher.is(Category::Launcher)
            && launcher.kind.skill == missile.kind.skill
            && (missile.is(Category::Missile) || missile.is(Category::Rock))
    };
    let launcher = gear::in_slot(world, Slot::Launcher).filter(fires);
    let skill = match missile.kind.skill {
        Some(skill) if launcher.is_some() || skill == WeaponSkill::Scurgar => skill,
        _ => WeaponSkill::Thrown,
    };
    let own = missile.kind.damage.map(|blows| Blows { bonus: missile.damage_bonus(), ..blows });
    let (hit, blows, range) = match (launcher, own) {
        (Some(it), Some(own)) => (it.hit(), own.plus(it.damage_bonus()), it.kind.range),
        (None, Some(own)) if missile.kind.range > 0 => (0, own, missile.kind.range),
        _ => {
            let heft = missile.gear.corpse.and_then(|it| world.content()[it].corpse);
            let heft = heft.map_or(missile.kind.weight, i32::from);
            let range = 3 + world.attribute(Attribute::Strength) / 4 - heft / 50;
            let hit = if missile.is(Category::Potion) { 0 } else { -4 };
            (hit, Blows::new(1, (heft / 20).clamp(1, 6), 0), range)
        }
    };
    let score = skills::score(world, Skill::Archery);
    let (aim, force) = archery(score, world.has(Id::PLAYER, Trait::Marksman));
    let (training, sympathy) = (weapon_training(world, skill), sympathy(world, missile));
    // The player's accuracy holds their bonus for melee, which is not for missiles.
    let hit = hit + aim + world.bonus(Bonus::MissileHit) - world.bonus(Bonus::Hit);
    let blows = blows.plus(force + sympathy + training.damage + world.bonus(Bonus::MissileDamage));
    let swing = Swing { weapon: Some(missile.id), manner: Manner::Missile(skill), hit, blows };
    (swing, range.max(1) + training.range)
}
