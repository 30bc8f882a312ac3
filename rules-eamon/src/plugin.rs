//! The world plug-in: it reads the adventure, and installs the world and the bot.

use std::sync::{Arc, LazyLock};

use grond_adventure::SourceRules;

use crate::bot::{Routes, SmartBot};
use crate::prelude::*;

/// Eamon's world. It plays the adventure that is [attached](crate::attachments), or else the
/// bundled one.
///
/// Its own settings are `start`, the number or the name of the room to start in, and `sex`, for a
/// character who is made without questions. With `designer=on`, it has the [designer's commands](Rules::designer).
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

    fn version(&self) -> u32 {
        2
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let (source, scripts) = rules.adventure_sources(BUNDLED[0].1);
        let fetch = |name: &str| {
            let attached = format!("{}{name}", grond_adventure::attachments::LIBRARY);
            let missing = || format!("it is not attached; attach it as `{attached}`");
            Ok(Source::new(name, rules.attachment(&attached).ok_or_else(missing)?))
        };
        let adventure = Adventure::read_with(source, &scripts, fetch)
            .map_err(|error| BuildError::Content(error.to_string()))?;
        let adventure = Arc::new(adventure);
        let shared = adventure.clone();
        let routes = LazyLock::new(move || Arc::new(Routes::of(&shared)));
        rules.bot("smart", move || SmartBot::new(Arc::clone(&*routes)));
        crate::world::install(rules, adventure)
    }
}
