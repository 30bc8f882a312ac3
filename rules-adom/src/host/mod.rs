//! All that ADOM does with files: the configuration, the keymap, logs, scores and named saves.

mod character_log;
mod reading;
mod scores;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use grond_core::document::Source;
use grond_core::files::{self, Home, SavedGame};
use grond_core::game::Newcomer;
use grond_core::session::{Host, HostContext, HostError, HostEvent};
use grond_core::text::{find_name, quoted, unknown};

pub use self::reading::{attach_config, attach_content, encoding_warnings};
use self::reading::{refused, source};
use crate::NAME;
use crate::attachments::{CONFIG, KEYMAP};
use crate::prelude::*;
use crate::world::commands::{PaperWanted, keymap};
use crate::world::creation::Christened;

/// Keeps a person's files for ADOM. Give it to an [`Environment`](grond_core::session::Environment).
///
/// It starts each game with `adom.cfg` and `adom.kbd` from their folder, and makes those if they
/// are missing. It writes logs and screenshots, keeps the high scores, and loads a saved character
/// whose name is given for a new one.
#[derive(Clone, Debug, Default)]
pub struct AdomHost {
    ignores_config: bool,
    ignores_keymap: bool,
}

impl AdomHost {
    /// A host that uses all of the files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes the host neither read nor write the configuration file.
    #[must_use]
    pub const fn without_config(self) -> Self {
        Self { ignores_config: true, ..self }
    }

    /// Makes the host neither read nor write the keymap file.
    #[must_use]
    pub const fn with_standard_keys(self) -> Self {
        Self { ignores_keymap: true, ..self }
    }

    /// Where in `home` each kind of file is kept, with what to call that kind.
    pub fn places(home: &Home) -> Vec<(&'static str, PathBuf)> {
        vec![
            ("Configuration", home.path().join(CONFIG)),
            ("Keymap", home.path().join(KEYMAP)),
            ("Saved games", home.saves()),
            ("Logs and screenshots", character_log::folder(home)),
            ("High scores", scores::board(home).path().to_owned()),
        ]
    }

    /// The high scores as text, a line for each.
    pub fn high_scores(home: &Home) -> Result<Vec<String>, HostError> {
        let scores = scores::board(home).read()?;
        Ok(scores.iter().zip(1..).map(|(score, place)| format!("{place:3}. {score}")).collect())
    }

    /// The latest save of the character with that name, whatever its case and accents.
    pub fn saved_game(home: &Home, name: &str) -> Result<PathBuf, HostError> {
        let saved = characters(home)?;
        let mut names: Vec<_> = saved.iter().map(|(name, _)| name.as_str()).collect();
        names.sort_unstable();
        names.dedup();
        named(&saved, name).ok_or_else(|| match names.is_empty() {
            true => refused(format!("no character is saved, so {} is not", quoted(name))),
            false => refused(unknown("saved character", name, names)),
        })
    }

    /// Every key that a game would have, in the syntax of a keymap file.
    pub fn key_reference(&self, home: &Home) -> Result<String, HostError> {
        let bindings = keymap::read(&self.keymap(home)?).map_err(refused)?;
        let syntax = keymap::STANDARD.split_inclusive('\n').skip(1);
        let syntax: String = syntax.take_while(|line| line.starts_with('#')).collect();
        Ok(format!("# A reference of ADOM's keys.\n{syntax}\n{}", keymap::write(&bindings)))
    }

    /// The user's keymap, which can be read. It is empty if it changes nothing.
    fn keymap(&self, home: &Home) -> Result<Source, HostError> {
        let (path, nothing) = (home.path().join(KEYMAP), Source::new(KEYMAP, ""));
        if self.ignores_keymap || !files::exists(&path) {
            return Ok(nothing);
        }
        let file = source(&path)?;
        keymap::read(&file).map_err(refused)?;
        Ok(if file.text() == keymap::STANDARD { nothing } else { file })
    }

    /// ADOM manual, Appendix B: a missing configuration file is made.
    fn make_missing_files(&self, context: &HostContext) -> Result<(), HostError> {
        let (config, keys) =
            (context.home().path().join(CONFIG), context.home().path().join(KEYMAP));
        if !self.ignores_config && !files::exists(&config) {
            files::write_text(&config, &Options::default().file())?;
        }
        if !self.ignores_keymap && !files::exists(&keys) {
            files::write_text(&keys, keymap::STANDARD)?;
        }
        Ok(())
    }

    fn name_guessed_encodings(&self, context: &mut HostContext) {
        for (file, is_ignored) in [(CONFIG, self.ignores_config), (KEYMAP, self.ignores_keymap)] {
            if !is_ignored {
                let warnings = encoding_warnings(&context.home().path().join(file));
                warnings.iter().for_each(|warning| context.say(warning.to_string()));
            }
        }
    }

    /// A saved game gets the keys of today, whose file is given back.
    fn renew_keys(&self, context: &mut HostContext) -> Result<Source, HostError> {
        let file = self.keymap(context.home())?;
        if context.game().recipe().attachment(KEYMAP).unwrap_or_default() != file.text() {
            context.reattach(KEYMAP, file.text())?;
        }
        Ok(file)
    }

    /// One whose configuration gives their name is never asked for it, so it counts as typed.
    fn welcome_back(&self, context: &mut HostContext) -> Result<(), HostError> {
        let (game, recipe) = (context.game(), context.game().recipe());
        let name = game.world().resource::<Options>().name.clone();
        let would_ask = recipe.setting("create") == Some("ask") && recipe.setting("name").is_none();
        if would_ask && !name.is_empty() { self.resume(context, &name) } else { Ok(()) }
    }

    /// Goes on with the saved character of that name, if there is one.
    fn resume(&self, context: &mut HostContext, name: &str) -> Result<(), HostError> {
        let Some(path) = named(&characters(context.home())?, name) else { return Ok(()) };
        context.resume(&path)?;
        self.renew_keys(context).map(drop)
    }

    fn follow_step(&self, context: &mut HostContext) -> Result<(), HostError> {
        let events = context.game().events();
        let christened = events.of::<Christened>().next().map(|it| it.name.clone());
        let wanted = events.of::<PaperWanted>().next().map(|it| it.paper);
        if let Some(paper) = wanted {
            return character_log::write(context, paper);
        }
        if context.game().outcome().is_some() {
            let scored = scores::enter(context);
            return character_log::write_final(context).and(scored);
        }
        // ADOM manual, "Saving the Game".
        christened.map_or(Ok(()), |name| self.resume(context, &name))
    }
}

/// One dead key is no reason to keep the player from their game.
fn warn_of_dead_keys(file: &Source) -> Result<(), HostError> {
    // The lines that quote the file have no place among a game's messages.
    keymap::vet_operands(file)
        .map_err(|error| refused(error.to_string().lines().next().unwrap_or_default()))
}

/// The saved characters' names and files, the last played first.
fn characters(home: &Home) -> Result<Vec<(String, PathBuf)>, HostError> {
    let ours = home.saved_games()?.into_iter().filter(|saved| saved.game.as_deref() == Some(NAME));
    let entry = |saved: SavedGame| Some((saved.label?.name, saved.path));
    Ok(ours.filter_map(entry).filter(|(name, _)| Newcomer::valid_name(name).is_ok()).collect())
}

fn named(characters: &[(String, PathBuf)], name: &str) -> Option<PathBuf> {
    find_name(name.trim(), characters.iter().map(|(saved, path)| (path, saved))).cloned()
}

impl Host for AdomHost {
    fn game(&self) -> &str {
        NAME
    }

    fn adventures(&self, _: &Home) -> Result<Vec<String>, HostError> {
        Ok(Vec::new())
    }

    fn scores(&self, home: &Home) -> Result<Option<Vec<String>>, HostError> {
        Self::high_scores(home).map(Some)
    }

    /// What the recipe has attached already is left as it is.
    fn prepare(&self, home: &Home, recipe: Recipe, _: Option<&str>) -> Result<Recipe, HostError> {
        let (mut recipe, config) = (recipe, home.path().join(CONFIG));
        if !self.ignores_config && recipe.attachment(CONFIG).is_none() && files::exists(&config) {
            recipe = attach_config(recipe, &config)?;
        }
        if recipe.attachment(KEYMAP).is_none() {
            recipe = recipe.attach(KEYMAP, self.keymap(home)?.text());
        }
        Ok(recipe)
    }

    fn attend(&self, event: HostEvent, context: &mut HostContext) -> Result<(), HostError> {
        match event {
            HostEvent::Started => {
                self.make_missing_files(context)?;
                self.welcome_back(context)?;
                self.name_guessed_encodings(context);
                warn_of_dead_keys(&self.keymap(context.home())?)
            }
            HostEvent::Loaded => {
                let keys = self.renew_keys(context)?;
                keys.encoding_warning().into_iter().for_each(|it| context.say(it.to_string()));
                warn_of_dead_keys(&keys)
            }
            HostEvent::Restored => self.renew_keys(context).map(drop),
            HostEvent::Stepped => self.follow_step(context),
            HostEvent::Abandoned => Err(refused("to give this character up, use `quit`")),
            _ => Ok(()),
        }
    }
}
