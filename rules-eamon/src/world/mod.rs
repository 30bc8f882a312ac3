//! Eamon's world: the Main Hall, and one adventure with its rooms, artifacts and monsters.

mod changes;
mod commands;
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

use grond_core::document::Source;
use grond_core::prelude::*;
use grond_core::rooms::RoomId;
use grond_core::text::quoted;

pub use dialect::dialect;
pub use fighting::health_band;
pub use hall::prices::Haggle;
pub use monsters::keeps_courage;
pub use spawning::reaction;

use crate::adventure::{Adventure, BUNDLED};
use crate::attachments;

const DICE: Key = Key::new("eamon.world");

/// Eamon's world. It plays the adventure that is [attached](crate::attachments), or else the
/// bundled one.
///
/// Its own setting, `start`, is the number or the name of the room to start in.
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
        let adventure = read_adventure(rules)?;
        let start = rules.setting("start").map(|room| find_room(&adventure, room)).transpose()?;
        rules.rooms(adventure.graph.clone()).script(adventure.script.clone());
        rules.unsaved(outset::FirstRoom(start.unwrap_or(adventure.start)));
        commands::install(rules, adventure.script.verbs());
        rules.unsaved(spawning::Tale::new(adventure));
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

fn read_adventure(rules: &mut Rules) -> Result<Adventure, BuildError> {
    rules.attach_default(attachments::ADVENTURE, BUNDLED[0].1);
    let source = Source::new(
        attachments::ADVENTURE,
        rules.attachment(attachments::ADVENTURE).unwrap_or_default(),
    );
    let scripts = rules.attachments().filter(|(name, _)| name.starts_with(attachments::SCRIPT));
    let scripts: Vec<_> = scripts.map(|(name, text)| Source::new(name, text)).collect();
    Adventure::read(source, &scripts).map_err(|error| BuildError::Content(error.to_string()))
}

fn find_room(adventure: &Adventure, wanted: &str) -> Result<RoomId, BuildError> {
    let wanted = wanted.trim();
    let mut rooms = adventure.graph.iter();
    let found = rooms.find(|(_, room)| {
        wanted.parse() == Ok(room.number) || room.name.eq_ignore_ascii_case(wanted)
    });
    found.map(|(id, _)| id).ok_or_else(|| {
        let numbers = || adventure.graph.iter().map(|(_, room)| room.number);
        let (least, most) = (numbers().min().unwrap_or(0), numbers().max().unwrap_or(0));
        BuildError::Setting(format!("there is no room {} to start in; use a room's name, or its number from {least} to {most}", quoted(wanted)))
    })
}

/// The player's record as the game believes the roster to have it.
#[cfg(feature = "files")]
pub(crate) fn on_file(world: &World) -> Option<&crate::Character> {
    world.resource::<hall::Visit>().on_file.as_ref()
}
