//! The world plug-in: it reads the adventure, and installs the world and the bot.

use grond_adventure::SourceRules;
use grond_adventure::attachments::LIBRARY;

use crate::adventure::{Adventure, BUNDLED, Origin};
use crate::bot::SmartBot;
use crate::prelude::*;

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

    fn version(&self) -> u32 {
        2
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let adventure = read_adventure(rules)?;
        crate::world::install(rules.bot("smart", SmartBot::default), adventure)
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
