//! Imagery!'s world: the Towne, and one adventure with its rooms, items and monsters.

mod blows;
mod commands;
mod context;
mod death;
mod designer;
mod dialect;
mod invariants;
mod minds;
mod prelude;
mod round;
mod screen;
mod sheets;
mod sight;
mod things;
mod towne;
mod trip;

pub use commands::giving::{bribe_worth, gift_worth};
pub use dialect::dialect;
use grond_adventure::{Hall, SourceRules};
pub use minds::{first_impression, goodwill};
pub(crate) use round::presence;
pub(crate) use sheets::{ListedArms, Shown};

use crate::adventure::Adventure;
pub use crate::character::{capacity, gold_weight};
use crate::prelude::*;

const DICE: Key = Key::new("imagery.world");

/// Adds the rules of the world, with `adventure` as the one to play.
pub(crate) fn install(rules: &mut Rules, mut adventure: Adventure) -> Result<(), BuildError> {
    if let Some(start) = rules.start_setting(&adventure.graph)? {
        adventure.heading.start = start;
    }
    rules.adventure_title(adventure.title());
    rules.rooms(adventure.graph.clone()).script(adventure.script.clone());
    commands::install(rules, adventure.script.verbs());
    let things = adventure.items.len() + adventure.monsters.len();
    let loaded = context::LoadedAdventure(adventure.into());
    rules.unsaved(loaded.clone()).designer(loaded)?;
    crate::magic::powers::install(rules);
    things::install(rules);
    minds::install(rules);
    round::install(rules);
    blows::install(rules);
    death::install(rules);
    trip::install(rules);
    screen::install(rules);
    invariants::install(rules);
    towne::Visit::install(rules, things)
}
