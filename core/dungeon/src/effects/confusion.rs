//! Confusion: monsters stumble about, and the player's steps go astray.

use grond_engine::prelude::*;
use grond_engine::stats::{Afflict, Cure, Status, Statuses};

use super::DICE;
use crate::walking::Walk;

/// The status of one who is [confused](super::EffectRules::confusion).
pub const CONFUSED: Status = Status::new("confused");

/// Makes an actor [`CONFUSED`] for some turns.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Confuse {
    /// Whom.
    pub target: Id,
    /// For how long.
    pub turns: u32,
}

impl Confuse {
    /// The confusing of `target`.
    pub const fn new(target: Id, turns: u32) -> Self {
        Self { target, turns }
    }
}

impl Intent for Confuse {}

#[derive(Resource)]
struct Added;

pub(super) fn add_confusion(rules: &mut Rules) {
    if !rules.world().contains_resource::<Added>() {
        rules.unsaved(Added).resolve(confuse).before(stray).after(recover);
        // It comes before whatever else a monster might do in place of its turn.
        rules.handler(Phase::Before, -100, stumble);
    }
}

fn confuse(InMut(&mut Confuse { target, turns }): InMut<Confuse>, world: &mut Context) {
    world.raise(Afflict::new(target, CONFUSED).lasting(turns));
}

fn is_confused(world: &Context, actor: Id) -> bool {
    world.read::<Statuses>(actor).is_some_and(|all| all.get(CONFUSED).is_some())
}

fn any_neighbour(world: &mut Context, actor: Id) -> Option<Pos> {
    Some(world.pos(actor)?.step(*world.dice(DICE).pick(&Direction::COMPASS)?))
}

fn stumble(InMut(&mut MonsterTurn { actor, .. }): InMut<MonsterTurn>, world: &mut Context) {
    if is_confused(world, actor) {
        if let Some(to) = any_neighbour(world, actor).filter(|to| world.space().is_free(*to)) {
            world.raise(Move::new(actor, to));
        }
        world.cancel();
    }
}

fn stray(InMut(walk): InMut<Walk>, world: &mut Context) {
    if is_confused(world, Id::PLAYER) && world.dice(DICE).percent(50) {
        world.say("stumble", "You stumble.");
        match any_neighbour(world, Id::PLAYER).filter(|to| world.space().is_free(*to)) {
            Some(to) => *walk = Walk::To(to),
            None => world.cancel(),
        }
    }
}

fn recover(InMut(&mut Cure { target, status, .. }): InMut<Cure>, world: &mut Context) {
    if status == CONFUSED {
        world.log(Notice::new("unconfused", "{A's} head clears.").of(target));
    }
}
