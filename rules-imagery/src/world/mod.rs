//! Imagery!'s world: the Towne, and one adventure with its rooms, items and monsters.

mod blows;
mod commands;
mod death;
mod designer;
mod dialect;
mod invariants;
mod minds;
mod round;
mod screen;
mod sheets;
mod sight;
mod stage;
mod things;
mod towne;
mod trip;

pub use commands::carrying::{capacity, gold_weight};
pub use commands::giving::{bribe_worth, gift_worth};
pub use dialect::dialect;
use grond_core::document::Source;
use grond_core::prelude::*;
pub use minds::{first_impression, goodwill};
pub(crate) use towne::on_file;

use crate::adventure::{Adventure, BUNDLED, Origin};
use crate::attachments::LIBRARY;

const DICE: Key = Key::new("imagery.world");

/// Imagery!'s world. It plays the adventure that is [attached](crate::attachments), or else the
/// bundled medieval one. A library file that the adventure names is attached as `library NAME`.
///
/// Its own setting, `start`, is the number or the name of the room to start in. With
/// `designer=on`, it has the [designer's commands](Rules::designer).
#[derive(Clone, Copy, Debug, Default)]
pub struct ImageryWorld;

impl Plugin for ImageryWorld {
    fn name(&self) -> &'static str {
        crate::NAME
    }

    fn title(&self) -> &'static str {
        "Imagery!"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let mut adventure = read_adventure(rules)?;
        if let Some(start) = rules.start_setting(&adventure.graph)? {
            adventure.heading.start = start;
        }
        rules.adventure_title(adventure.title());
        rules.rooms(adventure.graph.clone()).script(adventure.script.clone());
        commands::install(rules, adventure.script.verbs());
        let tale = stage::Tale(adventure.into());
        rules.unsaved(tale.clone()).designer(tale)?.bot("smart", crate::bot::Smart::default);
        crate::magic::powers::install(rules);
        things::install(rules);
        minds::install(rules);
        round::install(rules);
        blows::install(rules);
        death::install(rules);
        trip::install(rules);
        screen::install(rules);
        invariants::install(rules);
        towne::install(rules)
    }
}

fn read_adventure(rules: &mut Rules) -> Result<Adventure, BuildError> {
    let (source, scripts) = rules.adventure_sources(BUNDLED[0].1);
    let mut fetch = |origin: Origin| {
        let name = match origin {
            // A save keeps the edition that it began with.
            Origin::Bundled(era, text) => {
                rules.attach_default(era, text);
                era.to_owned()
            }
            Origin::File(name) => format!("{LIBRARY}{name}"),
        };
        let missing = || format!("it is not attached; attach it as `{name}`");
        Ok(Source::new(&name, rules.attachment(&name).ok_or_else(missing)?))
    };
    Adventure::read_from(&source, &scripts, &mut fetch)
        .map_err(|error| BuildError::Content(error.to_string()))
}
