//! Getting about a level, and all that is built into it.

use grond_core::prelude::*;

use crate::creature::Melee;
use crate::ground::Stride;
use crate::stage::Stage;

fn check_move(world: &World, action: &Action) -> Result<Stride, Refusal> {
    let way = action.direction()?;
    match world.tile(world.here().step(way)).is_walkable() {
        true => Ok(Stride(way)),
        false => Err(Refusal::new("That way is blocked.")),
    }
}

fn stride(InMut(&mut Stride(way)): InMut<Stride>, world: &mut World) {
    let to = world.here().step(way);
    match world.actor_at(to) {
        Some(other) => world.raise(Melee(other)),
        None => world.raise(Move::new(Id::PLAYER, to)),
    }
}

pub(crate) fn install(rules: &mut Rules) {
    rules.verb(Verb::new("move", check_move).directed().help("Take a step, or attack."));
    rules.verb(Verb::new("rest", |_, _| Ok(Rest::new(Id::PLAYER))).help("Wait a turn."));
    rules.resolve(stride);
}
