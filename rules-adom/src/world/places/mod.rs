//! The wilderness, the town and the dungeons, and going from one to another.

use grond_core::dungeon::Enter;
use grond_core::generation::{Generator, RoomsAndCorridors, Stairs};
use grond_core::prelude::*;

use crate::ground::{Furnish, Locale, level_dice};
use crate::stage::{Stage, intents};

/// Puts a new character on their first map.
pub(crate) struct SetOut;

intents!(SetOut);

fn set_out(_: InMut<SetOut>, world: &mut World) -> Result {
    *world.resource_mut() = Locale { key: 1, danger: 1, ..Locale::default() };
    let dice = &mut level_dice(world, "adom.level");
    world.raise(Enter::new(
        1,
        RoomsAndCorridors::new().then(Stairs::both()).generate(80, 20, dice)?,
    ));
    world.raise(Furnish);
    Ok(())
}

pub(crate) fn install(rules: &mut Rules) -> Result<(), BuildError> {
    rules.choice_setting("start", &[("wilderness", false), ("dungeon", true)])?;
    rules.resolve(set_out);
    Ok(())
}
