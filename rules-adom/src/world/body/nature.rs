//! The traits that act by themselves: cold blood, wandering, a taint, and a second life.

use grond_core::dungeon::Feed;
use grond_core::turns::Timer;

use super::DICE;
use crate::character::{Born, Drift};
use crate::content::Effect;
use crate::gear;
use crate::harm::{Hurt, Origin, afflict, apply_effect, cure};
use crate::prelude::*;

const STIRRING: Timer = Timer::new(Key::new("adom.stirring"), Id::PLAYER);
/// The turns between two stirrings.
const PERIOD: u32 = 50;
/// The percentage of them that teleport.
const WANDERLUST: i32 = 30;
/// What each does to a tainted alignment.
const TAINT: i32 = -5;

fn start(_: InMut<Born>, mut turns: ResMut<Turns>) {
    turns.set_timer(PERIOD, STIRRING);
}

fn stir(InMut(timer): InMut<Timer>, world: &mut Context) {
    if *timer != STIRRING {
        return;
    }
    world.resource_mut::<Turns>().set_timer(PERIOD, STIRRING);
    if world.has(Id::PLAYER, Trait::Tainted) {
        world.raise(Drift(TAINT));
    }
    let locale = world.resource::<Locale>();
    let may_jump = world.has(Id::PLAYER, Trait::Teleports) && !locale.wilderness && !locale.warded;
    if may_jump && world.dice(DICE).percent(WANDERLUST) {
        apply_effect(world, Id::PLAYER, &[Effect::Teleport], Origin::default());
    }
}

/// ADOM manual, "Drakeling". The conditions take only on the cold-blooded.
fn feel_temperature(InMut(hurt): InMut<Hurt>, world: &mut Context) {
    let condition = match hurt.element {
        Element::Cold => Condition::Chilled,
        Element::Fire => Condition::Heated,
        _ => return,
    };
    if hurt.amount > 0 && world.has(hurt.target, Trait::ColdBlooded) {
        afflict(world, hurt.target, condition, 10 + hurt.amount.min(40));
    }
}

/// Uses up one source of a second life, if there is any.
fn spend_life(world: &mut Context) -> bool {
    let gives_it = |piece: &gear::Piece| {
        let is_in_place =
            piece.gear.slot.is_some_and(|it| piece.kind.category.slots().contains(&it));
        piece.kind.traits.has(Trait::LifeSaved) && is_in_place && !piece.gear.broken
    };
    let charm = gear::worn(world).find(gives_it).map(|piece| piece.id);
    if let Some(charm) = charm {
        if let Some(kind) = gear::piece(world, charm).map(|piece| piece.gear.kind) {
            gear::learn_kind(world, kind);
        }
        world.log(Notice::new("crumble", "{A} flares, and crumbles to dust.").of(charm));
        gear::use_up(world, charm, 1);
        return true;
    }
    let status = Trait::LifeSaved.key().into();
    if world
        .read::<grond_core::stats::Statuses>(Id::PLAYER)
        .is_some_and(|it| it.get(status).is_some())
    {
        world.raise(grond_core::stats::Cure::new(Id::PLAYER, status));
        return true;
    }
    let Some(Character { gained, .. }) = world.write(Id::PLAYER) else { return false };
    let had_it = gained.has(Trait::LifeSaved);
    gained.remove(Trait::LifeSaved);
    had_it
}

fn save_life(InMut(death): InMut<Die>, world: &mut Context) {
    let is_at_stake = death.actor == Id::PLAYER && world.is_alive(Id::PLAYER);
    if !is_at_stake || !world.has(Id::PLAYER, Trait::LifeSaved) || !spend_life(world) {
        return;
    }
    world.cancel();
    world.say("life_saved", "You die... and draw breath again!");
    world.raise(Heal::new(Id::PLAYER, Pool::HEALTH, i32::MAX));
    for condition in [Condition::Bleeding, Condition::Poisoned, Condition::Sick] {
        cure(world, Id::PLAYER, condition);
    }
    if world.resource::<Stomach>().0 <= 0 {
        world.raise(Feed(1_000));
    }
    world.raise(Refresh::default());
}

pub(super) fn install(rules: &mut Rules) {
    rules.after(start).after(stir).after(feel_temperature).handler(Phase::Before, -10, save_life);
}
