//! What becomes of the dead.

use bevy_ecs::prelude::{InMut, ResMut};

use crate::game::Rules;
use crate::intents::{Intents, Phase};
use crate::space::{Move, Place, Remove, Spatial};
use crate::stats::Die;
use crate::things::{Actor, Id, Lookup};

impl Rules {
    /// Removes each monster that dies, and leaves what it held where it fell. That comes after
    /// the other handlers of [`Die`], which can still look at the body, or revive it.
    pub fn clearing_the_dead(&mut self) -> &mut Self {
        self.handler(Phase::After, i32::MAX, clear_away)
    }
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
