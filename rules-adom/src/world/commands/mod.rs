//! The keys, the configuration, and the commands that concern the program.

mod entries;
pub(crate) mod keymap;
#[cfg(any(feature = "files", test))]
mod operands;
mod program;
#[cfg(test)]
mod tests;
mod variables;

use grond_core::document::{DocumentError, Source};

pub(crate) use self::program::{Paper, PaperWanted};
use crate::attachments::CONFIG;
use crate::prelude::*;

/// Each new game starts with the attached configuration, before anything reads it.
fn configure(rules: &mut Rules) -> Result<(), DocumentError> {
    let mut options = Options::default();
    let file = Source::new(CONFIG, rules.attachment(CONFIG).unwrap_or_default());
    options.read(&file, Context::of(rules.world()).content())?;
    rules.handler(Phase::Before, i32::MIN, move |_: InMut<Begin>, mut now: ResMut<Options>| {
        now.clone_from(&options);
    });
    Ok(())
}

pub(crate) fn install(rules: &mut Rules) -> Result<(), BuildError> {
    program::install(rules);
    rules.confirm_leaving();
    let is_vi = rules.choice_setting("keys", &[("standard", false), ("vi", true)])? == Some(true);
    let read = configure(rules).and_then(|()| keymap::install(rules, is_vi));
    read.map_err(|error| BuildError::Content(error.to_string()))
}
