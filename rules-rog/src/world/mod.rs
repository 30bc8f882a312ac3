//! ROG's world: the character, the dungeon, its monsters and loot, and the commands.

mod bot;
mod commands;
mod creation;
mod creature;
mod dungeon;
mod invariants;
mod loot;
mod monsters;
mod screen;
mod species;

use grond_core::prelude::*;

#[cfg(feature = "proptest")]
pub(crate) use creature::creature;
pub use dungeon::{BOTTOM, MAX_MONSTERS, Surfaced, effective_level, monster_count};
pub use loot::{GoldFound, PotatoEaten};
pub use monsters::sight_range;
pub use species::{Species, Target};

/// ROG's world. It needs a combat plug-in and a magic plug-in.
///
/// Its own settings, `min_body`, `min_mind` and `min_soul`, are the autoroller's minimums.
#[derive(Clone, Copy, Debug, Default)]
pub struct RogWorld;

impl Plugin for RogWorld {
    fn name(&self) -> &'static str {
        crate::NAME
    }

    fn title(&self) -> &'static str {
        "The Dungeons of ROG"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        creation::install(rules)?;
        creature::install(rules);
        commands::install(rules);
        dungeon::install(rules);
        invariants::install(rules);
        loot::install(rules);
        monsters::install(rules);
        screen::install(rules);
        bot::install(rules);
        Ok(())
    }
}
