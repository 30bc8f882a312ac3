//! What a monster's death leaves behind.

use crate::world::prelude::*;

/// A dead monster leaves all that it had, and lies where it fell. Line 3020.
fn fall(InMut(death): InMut<Die>, world: &mut Context) {
    let actor = death.actor;
    if actor == Id::PLAYER {
        return;
    }
    let place = world.place(actor).unwrap_or(Place::Nowhere);
    let is_seen = world.is_in_room(actor) && world.can_see();
    for item in world.belongings(actor).collect::<IdList>() {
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
