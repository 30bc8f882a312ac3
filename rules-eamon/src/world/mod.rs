//! Eamon's world: the Main Hall, and one adventure with its rooms, artifacts and monsters.

mod changes;
mod commands;
mod designer;
mod dialect;
mod fighting;
mod hall;
mod homecoming;
mod invariants;
mod monsters;
mod outset;
mod screen;
mod sight;
mod spawning;
mod stage;
mod traits;
mod travel;

use grond_core::prelude::*;

pub use dialect::dialect;
pub use fighting::health_band;
pub use hall::prices::Haggle;
pub(crate) use hall::prices::shop_armour;
pub use monsters::keeps_courage;
pub use spawning::reaction;

use crate::adventure::{Adventure, BUNDLED};

const DICE: Key = Key::new("eamon.world");

/// Eamon's world. It plays the adventure that is [attached](crate::attachments), or else the
/// bundled one.
///
/// Its own setting, `start`, is the number or the name of the room to start in. With
/// `designer=on`, it has the [designer's commands](Rules::designer).
#[derive(Clone, Copy, Debug, Default)]
pub struct EamonWorld;

impl Plugin for EamonWorld {
    fn name(&self) -> &'static str {
        crate::NAME
    }

    fn title(&self) -> &'static str {
        "Eamon"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let (source, scripts) = rules.adventure_sources(BUNDLED[0].1);
        let adventure = Adventure::read(source, &scripts)
            .map_err(|error| BuildError::Content(error.to_string()))?;
        let start = rules.start_setting(&adventure.graph)?;
        rules.adventure_title(adventure.title());
        rules.rooms(adventure.graph.clone()).script(adventure.script.clone());
        rules.unsaved(outset::FirstRoom(start.unwrap_or(adventure.start)));
        commands::install(rules, adventure.script.verbs());
        let tale = spawning::Tale::new(adventure);
        rules.unsaved(tale.clone()).designer(tale)?;
        for install in [
            traits::install,
            changes::install,
            sight::install,
            travel::install,
            fighting::install,
            monsters::install,
            outset::install,
            homecoming::install,
            screen::install,
            invariants::install,
        ] {
            install(rules);
        }
        rules.bot("smart", crate::bot::Smart::default);
        hall::install(rules)
    }
}

/// The player's record as the game believes the roster to have it.
pub(crate) fn on_file(world: &World) -> Option<&crate::Character> {
    world.resource::<hall::Visit>().on_file.as_ref()
}
