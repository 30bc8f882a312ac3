//! What becomes of the dead.

use bevy_ecs::prelude::{InMut, ResMut};
use grond_engine::combat::Die;
use grond_engine::game::Rules;
use grond_engine::intents::{Intents, Phase};
use grond_engine::space::{Move, Remove, Spatial};
use grond_engine::things::{Actor, Id, Lookup, Place};

pub(crate) fn add_clearing_the_dead(rules: &mut Rules) {
    rules.handler(Phase::After, i32::MAX, clear_away);
}

fn clear_away(
    InMut(&mut Die { actor, .. }): InMut<Die>,
    (spatial, actors): (Spatial, Lookup<&Actor>),
    mut intents: ResMut<Intents>,
) {
    if actor == Id::PLAYER || actors.get(actor).is_ok_and(Actor::is_alive) {
        return;
    }
    let space = spatial.space();
    for thing in space.held_by(actor) {
        intents.raise(Move::new(thing, space.place(actor).unwrap_or(Place::Nowhere)));
    }
    intents.raise(Remove::new(actor));
}
