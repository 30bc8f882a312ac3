//! Eamon's world: the Main Hall, and one adventure with its rooms, artifacts and monsters.

mod changes;
mod commands;
mod components;
mod context;
mod designer;
mod dialect;
mod fighting;
mod groups;
mod hall;
mod homecoming;
mod invariants;
mod monsters;
mod prelude;
mod reach;
mod screen;
mod setting_out;
mod sides;
mod sight;
mod spawning;
mod travel;

use grond_adventure::SourceRules;

pub(crate) use commands::{UNBREAKABLE, has_verb};
pub use dialect::dialect;
pub use fighting::health_band;
pub use hall::prices::Haggle;
pub(crate) use hall::prices::shop_armour;
pub(crate) use homecoming::WeaponsCounted;
pub use monsters::keeps_courage;
pub(crate) use screen::StatusShown;
pub(crate) use sight::PassageTold;
pub use spawning::reaction;

use crate::prelude::*;

const DICE: Key = Key::new("eamon.world");

/// Adds the rules of the world, with `adventure` as the one to play.
pub(crate) fn install(
    rules: &mut Rules,
    adventure: std::sync::Arc<Adventure>,
) -> Result<(), BuildError> {
    let start = rules.start_setting(&adventure.graph)?;
    rules.adventure_title(adventure.title());
    rules.rooms(adventure.graph.clone()).script(adventure.script.clone());
    rules.unsaved(setting_out::FirstRoom(start.unwrap_or(adventure.start)));
    commands::install(rules, adventure.script.verbs());
    let things = adventure.artifacts.len() + adventure.monsters.len();
    let loaded = spawning::LoadedAdventure::new(adventure);
    rules.unsaved(loaded.clone()).designer(loaded)?;
    components::install(rules);
    changes::install(rules);
    sides::install(rules);
    sight::install(rules);
    travel::install(rules);
    fighting::install(rules);
    monsters::install(rules);
    setting_out::install(rules);
    homecoming::install(rules);
    screen::install(rules);
    invariants::install(rules);
    hall::install(rules, things)
}
