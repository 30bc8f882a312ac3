//! The designer's `reload`. Rules touch no file, so the session has the adventure read.

use std::fmt;

use grond_session::session::{Interceptor, Session};

use crate::designer::{Designer, Reload};
use crate::prelude::*;

type Read = Box<dyn Fn(&Recipe) -> Result<Recipe, String> + Send + Sync>;

/// What a session needs to read its adventure again.
struct Reloader(Catalog, Read);

impl fmt::Debug for Reloader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Reloader").finish_non_exhaustive()
    }
}

/// Lets a [`Session`] obey a designer's `reload`.
pub trait Reloading {
    /// Lets the session obey a [designer's](crate::DesignerRules::designer) `reload`.
    /// `read` is given the game's recipe. It gives one whose attachments are the files as they are
    /// now, or says what is wrong with them.
    ///
    /// A [reload](crate::Reload::reload) is no step. Saves hold the new edition from then on, and
    /// the recording starts again, from a save.
    #[must_use]
    fn reloading(
        self,
        catalog: &Catalog,
        read: impl Fn(&Recipe) -> Result<Recipe, String> + Send + Sync + 'static,
    ) -> Self;
}

impl Reloading for Session {
    fn reloading(
        self,
        catalog: &Catalog,
        read: impl Fn(&Recipe) -> Result<Recipe, String> + Send + Sync + 'static,
    ) -> Self {
        self.intercepting(Reloader(catalog.clone(), Box::new(read)))
    }
}

impl Interceptor for Reloader {
    fn intercept(&self, game: &Game, action: &Action) -> Option<Result<Game, Refusal>> {
        let Self(catalog, read) = self;
        let reloaded = Designer::is_reload(game.world(), action).then(|| {
            let edition = read(game.recipe())?;
            game.reload(catalog, edition.attachments()).map_err(|error| error.to_string())
        })?;
        let refusal = |why: String| Refusal::new(format!("Not reloaded; play goes on.\n{why}"));
        Some(reloaded.map_err(refusal))
    }
}
