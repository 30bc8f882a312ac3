//! Pools, and drinking from them. What a sip may do is in the tables.

use grond_core::notice::Told;

use super::{DICE, rouse};
use crate::content::{Draught, DraughtId, Office};
use crate::ground::{Handle, Sip};
use crate::harm::{Origin, apply_effect};
use crate::prelude::*;

/// The percentage of sips that are a pool's last. Ours.
const DRY_PERCENT: i32 = 25;

fn sip(InMut(&mut Sip(pool)): InMut<Sip>, world: &mut Context) {
    let content = world.content().clone();
    let drawn = content.draw::<DraughtId>(world.dice(DICE), |it: &Draught| it.frequency);
    let draught = drawn.map(|id| &content[id]);
    world.say("sip", "You drink from the pool.");
    if let Some(draught) = draught {
        world.log(Told::new(&draught.says));
    }
    if draught.is_some_and(|it| it.last) || world.dice(DICE).percent(DRY_PERCENT) {
        world.say("dry_up", "The pool dries up.");
        world.raise(Remove::new(pool));
    }
    let Some(draught) = draught else { return };
    if let Some(lurker) =
        draught.lurker.then(|| rouse(world, Office::Lurker, world.here())).flatten()
    {
        world.log(Notice::new("lurker", "{A} heaves itself out of the water!").of(lurker));
    }
    apply_effect(world, Id::PLAYER, &draught.effects, Origin::because("a pool"));
}

fn handle(InMut(&mut Handle(id, fixture)): InMut<Handle>, world: &mut Context) {
    if fixture == Fixture::Pool {
        world.raise(Sip(id));
        world.cancel();
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.resolve(sip).before(handle);
}
