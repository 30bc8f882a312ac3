//! What becomes of the dead.

use bevy_ecs::prelude::InMut;
use grond_engine::combat::Die;
use grond_engine::game::Rules;
use grond_engine::intents::{Context, Phase};
use grond_engine::space::{Move, Remove};
use grond_engine::things::{Id, Place};

pub(crate) fn add_clearing_the_dead(rules: &mut Rules) {
    rules.handler(Phase::After, i32::MAX, clear_away);
}

fn clear_away(InMut(&mut Die { actor, .. }): InMut<Die>, world: &mut Context) {
    if actor == Id::PLAYER || world.is_alive(actor) {
        return;
    }
    let place = world.place(actor).unwrap_or(Place::Nowhere);
    for thing in world.space().held_by(actor).collect::<Vec<_>>() {
        world.raise(Move::new(thing, place));
    }
    world.raise(Remove::new(actor));
}
