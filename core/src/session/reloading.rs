//! The designer's `reload`. Rules touch no file, so the session has the adventure read.

use std::fmt;

use super::Session;
use crate::actions::{Action, Refusal};
use crate::adventures::Designer;
use crate::game::{Catalog, Recipe};

type Read = Box<dyn Fn(&Recipe) -> Result<Recipe, String> + Send + Sync>;

/// What a session needs to read its adventure again.
pub(super) struct Reloader(Catalog, Read);

impl fmt::Debug for Reloader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Reloader").finish_non_exhaustive()
    }
}

impl Session {
    /// The same, with the means to obey a [designer's](crate::game::Rules::designer) `reload`.
    /// `read` is given the game's recipe. It gives one whose attachments are the files as they are
    /// now, or says what is wrong with them.
    ///
    /// A [reload](crate::Game::reload) is no step. Saves hold the new edition from then on, and
    /// the recording starts again, from a save.
    #[must_use]
    pub fn reloading(
        self,
        catalog: &Catalog,
        read: impl Fn(&Recipe) -> Result<Recipe, String> + Send + Sync + 'static,
    ) -> Self {
        Self { reloader: Some(Reloader(catalog.clone(), Box::new(read))), ..self }
    }

    /// `None` unless the action is a `reload` that this session can obey.
    pub(super) fn reload(&mut self, action: &Action) -> Option<Result<(), Refusal>> {
        let Reloader(catalog, read) = self.reloader.as_ref()?;
        if !Designer::is_reload(self.game.world(), action) {
            return None;
        }
        let reloaded = read(self.game.recipe()).and_then(|edition| {
            self.game.reload(catalog, edition.attachments()).map_err(|error| error.to_string())
        });
        self.game = match reloaded {
            Ok(game) => game,
            Err(why) => {
                return Some(Err(Refusal::new(format!("Not reloaded; play goes on.\n{why}"))));
            }
        };
        self.at_start = false;
        self.rewind_recording(None);
        self.report_step();
        self.follow(super::Cue::Stepped);
        let saved = self.write_autosave().map(drop);
        self.warn(saved);
        Some(Ok(()))
    }
}
