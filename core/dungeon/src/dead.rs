//! What becomes of the dead.

use grond_engine::prelude::*;

use crate::once::is_new;

pub(crate) fn add_clearing_the_dead(rules: &mut Rules) {
    if is_new::<Die>(rules) {
        rules.handler(Phase::After, i32::MAX, clear_away);
    }
}

fn clear_away(InMut(&mut Die { actor, .. }): InMut<Die>, world: &mut Context) {
    if actor == Id::PLAYER || world.is_alive(actor) || world.read::<Actor>(actor).is_none() {
        return;
    }
    let place = world.place(actor).unwrap_or(Place::Nowhere);
    for thing in world.space().held_by(actor).collect::<Vec<_>>() {
        world.raise(Move::new(thing, place));
    }
    world.raise(Remove::new(actor));
}
