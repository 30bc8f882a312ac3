//! Deep water. ADOM manual, "Skills": Swimming.

use grond_core::prelude::*;
use grond_core::turns::PlayerTurn;

use super::DICE;
use super::moving::Stepped;
use crate::character::Burden;
use crate::content::{Element, Skill, Trait};
use crate::ground::Locale;
use crate::harm::Hurt;
use crate::skills;
use crate::stage::Stage;
use crate::words::Word;

/// What is added to Swimming. Ours.
pub(super) fn buoyancy(burden: Burden) -> i32 {
    25 - 20 * burden.index() as i32
}

/// What a failed stroke costs, with a roll of 1d4. Ours: a few in a row are deadly at any level.
pub(super) const fn drowning(roll: i32, max_hp: i32) -> i32 {
    roll + max_hp / 8
}

fn is_wet(world: &World, pos: Pos) -> bool {
    world.tile(pos) == Tile::Water
        && !world.resource::<Locale>().wilderness
        && !world.has(Id::PLAYER, Trait::Flies)
}

fn plunge_in(InMut(step): InMut<Stepped>, world: &mut World) {
    if is_wet(world, step.to) && !step.from.is_some_and(|from| is_wet(world, from)) {
        world.say("splash", "You splash into deep water.");
    }
}

/// Each of the player's turns in water takes a check, whatever they then do.
fn stay_afloat(_: InMut<PlayerTurn>, world: &mut World) {
    if world.has(Id::PLAYER, Trait::BreathesWater) {
        return;
    }
    if !skills::check(world, Skill::Swimming, buoyancy(*world.resource())) {
        let max_hp = world.gauge(Id::PLAYER, Pool::HEALTH).map_or(0, |gauge| gauge.max);
        let damage = drowning(world.dice(DICE).die(4), max_hp);
        world.say("drown", "You go under, and swallow water!");
        world.raise(Hurt::because(Id::PLAYER, damage, Element::Magic, "drowning"));
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.handler_if(Phase::After, 0, |step: &Stepped, _| step.tile == Tile::Water, plunge_in);
    // Ahead of all that may cost the player their turn.
    rules.handler_if(Phase::Before, -1_000, |_, world| is_wet(world, world.here()), stay_afloat);
}
