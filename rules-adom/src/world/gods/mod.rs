//! Gods, and the corruption of Chaos.

use grond_core::prelude::*;

use crate::character::Alignment;
use crate::content::Side;
use crate::stage::Stage;
use crate::words::Word;

/// The name of the god whom the player worships now.
pub(crate) fn deity(world: &World) -> &str {
    let side = world.resource::<Alignment>().side();
    world.race().map_or("the gods", |race| &race.gods[side.index()])
}

/// The side whose champion the player is.
pub(crate) fn champion(_: &World) -> Option<Side> {
    None
}

/// How many corruptions the player has.
pub(crate) fn corruptions(_: &World) -> usize {
    0
}

pub(crate) fn install(_: &mut Rules) {}
