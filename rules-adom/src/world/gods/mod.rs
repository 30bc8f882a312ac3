//! Gods, and the corruption of Chaos.

mod altars;
mod champions;
mod corruption;
mod favour;
mod prayer;
mod sacrifice;
#[cfg(test)]
mod tests;
mod warping;

pub(crate) use self::altars::altar_colour;
pub(crate) use self::champions::champion;
pub(crate) use self::corruption::corruptions;
pub(crate) use self::favour::{FIRST_PIETY, piety_shown};
pub(crate) use self::prayer::prayer_verb;
pub(crate) use self::prayer::price_now as price_of_prayer;
use crate::piety::{deity, god_of, side};
use crate::prelude::*;

const DICE: Key = Key::new("adom.gods");

/// Tells a sentence that begins with the name of a side's god.
fn tell_of(world: &mut Context, side: Side, rest: &str) {
    world.log(grond_core::notice::Told::new(format!("{} {rest}", god_of(world, side))));
}

pub(crate) fn install(rules: &mut Rules) {
    favour::install(rules);
    prayer::install(rules);
    altars::install(rules);
    sacrifice::install(rules);
    champions::install(rules);
    corruption::install(rules);
    warping::install(rules);
}
