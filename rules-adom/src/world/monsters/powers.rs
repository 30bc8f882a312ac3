//! What monsters do besides stepping and striking: missiles, spells, breath, webs and broods.

use grond_core::dungeon::{Mind as _, Quarry, aim_at, announce};

use super::senses::SIGHT;
use super::{DICE, missiles};
use crate::content::{Effect, Shape};
use crate::creature::{self};
use crate::ground::{self};
use crate::harm::{self, NoMagic, Origin, OwnMagic, Toward};
use crate::mind::{Beast, Mind, is_failing};
use crate::prelude::*;

/// The missiles that a monster has.
pub(super) const QUIVER: u8 = 8;
/// So one breeder becomes at most eight.
const BROODS: u8 = 3;
const WEBS: u8 = 2;
/// How often a monster can call others.
const CALLS: u8 = 3;

/// Whether it can still do harm from afar.
pub(super) fn has_reach(beast: &Beast) -> bool {
    let species = beast.species;
    (species.missile.is_some() && beast.mind.shots < QUIVER)
        || !species.spells.is_empty()
        || species.power.is_some()
}

/// Where to aim effects of this shape at a foe, if they are worth using now.
fn aim(
    world: &Context,
    beast: &Beast,
    shape: Shape,
    effects: &[Effect],
    foe: Id,
) -> Option<Toward> {
    let is_of_use = |effect: &Effect| match (effect, shape) {
        (Effect::Summon { .. }, _) => beast.mind.spent < CALLS,
        (Effect::Heal(_) | Effect::Teleport, Shape::Caster) => is_failing(world, beast.id),
        (Effect::Afflict { condition, .. }, Shape::Caster) => !world.suffers(beast.id, *condition),
        _ => true,
    };
    aim_at(world, beast.id, shape, foe).filter(|_| effects.iter().all(is_of_use))
}

fn unleash(
    world: &mut Context,
    beast: &mut Beast,
    shape: Shape,
    effects: &[Effect],
    toward: Toward,
) {
    beast.mind.spent += u8::from(effects.iter().any(|it| matches!(it, Effect::Summon { .. })));
    world.raise(harm::launch(beast.id, shape, toward, effects, Origin::by(beast.id)));
}

fn cast(world: &mut Context, beast: &mut Beast, target: Id) -> bool {
    let Some(&spell) = world.dice(DICE).pick(&beast.species.spells) else { return false };
    let content = world.content().clone();
    let spell = &content[spell];
    let Some(toward) = aim(world, beast, spell.shape, &spell.effects, target) else { return false };
    if world.contains_resource::<OwnMagic>() {
        announce(world, beast.id, format_args!("casts {}!", spell.name));
        unleash(world, beast, spell.shape, &spell.effects, toward);
    } else if world.contains_resource::<NoMagic>() {
        return false;
    } else {
        world.raise(Cast::new(beast.id, Spell::Harm(Pool::HEALTH), Aim::At(target)));
    }
    true
}

/// Now and then uses its power, a spell or a missile on a foe. Says whether it did.
pub(super) fn use_one(world: &mut Context, beast: &mut Beast, foe: Quarry) -> bool {
    let Quarry { id: target, pos, .. } = foe;
    let (species, distance) = (beast.species, beast.pos.distance(pos));
    if !has_reach(beast) || distance > SIGHT {
        return false;
    }
    if let Some(power) = &species.power
        && world.dice(DICE).percent(20)
        && let Some(toward) = aim(world, beast, power.shape, &power.effects, target)
    {
        announce(world, beast.id, format_args!("{}!", power.does));
        unleash(world, beast, power.shape, &power.effects, toward);
        return true;
    }
    let keenness = if beast.is(Habit::Skirmisher) && distance > 1 { 50 } else { 25 };
    if !world.dice(DICE).percent(keenness) {
        return false;
    }
    if cast(world, beast, target) {
        return true;
    }
    let missile = species.missile.filter(|_| beast.mind.shots < QUIVER && distance > 1);
    let Some(kind) =
        missile.filter(|_| aim_at(world, beast.id, Shape::Shot(SIGHT), target).is_some())
    else {
        return false;
    };
    let shoots = missiles::loose(world, beast, kind, pos);
    beast.mind.shots += u8::from(shoots);
    shoots
}

/// One turn in four, heals a fellow near it who has lost a third. Says whether it did.
pub(super) fn tend(world: &mut Context, beast: &Beast) -> bool {
    if !world.dice(DICE).percent(25) {
        return false;
    }
    let needs_it = |id: &Id| {
        world.attitude(*id) == world.attitude(beast.id)
            && world.gauge(*id, Pool::HEALTH).is_some_and(|it| it.missing() > it.max / 3)
    };
    let Some(fellow) = world.space().within(beast.id, 3).find(needs_it) else { return false };
    let amount = world.dice(DICE).die(8) + i32::from(beast.species.level);
    world.log(Notice::new("tend", "{A} heals {b}.").of(beast.id).and(fellow));
    world.raise(Heal::new(fellow, Pool::HEALTH, amount));
    true
}

fn breed(world: &mut Context, beast: &mut Beast) -> bool {
    let (Some(pos), Some(&Monster { species, .. })) =
        (room_near(world, beast.pos), world.read(beast.id))
    else {
        return false;
    };
    beast.mind.spent += 1;
    let dice = &mut world.fork(DICE);
    let young = creature::summon(world, species, pos, world.attitude(beast.id), dice);
    world.attach(young, Mind { foe: None, ..beast.mind });
    world.log(Notice::new("breed", "{A} multiplies.").of(beast.id));
    true
}

fn spin(world: &mut Context, beast: &mut Beast) -> bool {
    let is_bare =
        world.tile(beast.pos) == Tile::Floor && ground::fixture_at(world, beast.pos).is_none();
    if is_bare {
        beast.mind.spent += 1;
        world.log(Notice::new("spin", "{A} spins a web.").of(beast.id));
        ground::erect(world, beast.pos, Fixture::Web);
    }
    is_bare
}

/// Now and then does what its kind does when it is roused. Says whether that took its turn.
pub(super) fn follow_nature(world: &mut Context, beast: &mut Beast) -> bool {
    let now_and_then = |world: &mut Context| world.dice(DICE).percent(8);
    if beast.has(Trait::Teleports) && now_and_then(world) {
        harm::apply_effect(world, beast.id, &[Effect::Teleport], Origin::by(beast.id));
        return true;
    }
    let spent = beast.mind.spent;
    (beast.is(Habit::Breeder) && spent < BROODS && now_and_then(world) && breed(world, beast))
        || (beast.is(Habit::Spinner) && spent < WEBS && now_and_then(world) && spin(world, beast))
        || (beast.is(Habit::Erratic)
            && world.dice(DICE).percent(33)
            && beast.walker().wander(world, DICE))
}
