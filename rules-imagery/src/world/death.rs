//! What a monster's death leaves behind.

use grond_core::prelude::*;

use super::minds::Mind;
use super::surroundings::{IdList, Surroundings};
use super::trip::Trip;
use crate::adventure::State;

/// A dead monster leaves all that it had, and lies where it fell. Line 3020.
fn fall(InMut(death): InMut<Die>, world: &mut Context) {
    let (around, actor) = (Surroundings::of(world), death.actor);
    if actor == Id::PLAYER {
        return;
    }
    let place = around.space.place(actor).unwrap_or(Place::Nowhere);
    let is_seen = around.is_in_room(actor) && around.has_light();
    for item in around.belongings(actor).collect::<IdList>() {
        if is_seen {
            world.log(Notice::new("fall", "{A} falls to the ground.").of(item));
        }
        world.raise(Move::new(item, place));
    }
    world.edit(actor, |mind: &mut Mind| mind.state = State::Dead);
    let trip = world.resource_mut::<Trip>().into_inner();
    trip.met.retain(|id| *id != actor);
    trip.bodies.extend(place.room().map(|room| (room, actor)));
    world.raise(Move::new(actor, Place::Nowhere));
}

pub(super) fn install(rules: &mut Rules) {
    // After the experience is told, and before the triggers.
    rules.handler(Phase::After, 10, fall);
}
