//! Gods, and the corruption of Chaos.

mod altars;
mod champions;
mod corruption;
mod piety;
mod prayer;
mod sacrifice;
#[cfg(test)]
mod tests;

use grond_core::prelude::*;

pub(crate) use self::champions::champion;
pub(crate) use self::piety::is_angry;
use crate::character::Alignment;
use crate::content::Side;
use crate::stage::Stage;
use crate::words::Word;

const DICE: Key = Key::new("adom.gods");

/// The name of the god whom the player worships now.
pub(crate) fn deity(world: &World) -> &str {
    god_of(world, side(world))
}

/// The name that the player's people have for the god of a side.
fn god_of(world: &World, side: Side) -> &str {
    world.race().map_or("the gods", |race| &race.gods[side.index()])
}

fn side(world: &World) -> Side {
    world.resource::<Alignment>().side()
}

/// Tells a sentence that begins with the name of a side's god.
fn tell_of(world: &mut World, side: Side, rest: &str) {
    world.log(grond_core::notice::Told::new(format!("{} {rest}", god_of(world, side))));
}

pub(crate) fn install(rules: &mut Rules) {
    piety::install(rules);
    prayer::install(rules);
    altars::install(rules);
    sacrifice::install(rules);
    champions::install(rules);
    corruption::install(rules);
}
