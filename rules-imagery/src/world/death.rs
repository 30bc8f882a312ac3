//! What a monster's death leaves behind.

use grond_core::prelude::*;

use super::minds::Mind;
use super::stage::{IdList, Stage};
use super::trip::Trip;
use crate::adventure::State;

/// A dead monster leaves all that it had, and lies where it fell. Line 3020.
fn fall(InMut(death): InMut<Die>, world: &mut Context) {
    let (stage, actor) = (Stage::of(world), death.actor);
    if actor == Id::PLAYER {
        return;
    }
    let place = stage.space.place(actor).unwrap_or(Place::Nowhere);
    let is_seen = stage.is_in_room(actor) && stage.has_light();
    for item in stage.belongings(actor).collect::<IdList>() {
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
