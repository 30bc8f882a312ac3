//! The open games of a page, which has one thread.
//!
//! A page can be closed at any moment, so a game is autosaved whenever it has changed.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::keeping::{MAX_OPEN, autosave, close, new_id, not_open, spare, too_many};
use super::{OpenGame, Summary};
use crate::failure::Failure;

/// The open games. The last used come first.
#[derive(Default)]
pub(crate) struct OpenGames(Mutex<Vec<(Summary, OpenGame)>>);

impl OpenGames {
    /// The last used come first.
    pub(crate) fn summaries(&self) -> Vec<Summary> {
        self.games().iter().map(|(summary, _)| summary.clone()).collect()
    }

    /// Opens a game, and gives its id. If a game is open under the `former` id, that is given and
    /// nothing is made. Otherwise the new one takes it.
    pub(crate) fn open(
        &self,
        former: Option<String>,
        make: impl FnOnce() -> Result<OpenGame, Failure>,
    ) -> Result<String, Failure> {
        let (id, open) = (former.unwrap_or_else(new_id), self.summaries());
        if open.iter().any(|opened| opened.id == id) {
            return Ok(id);
        }
        if open.len() >= MAX_OPEN {
            self.close(spare(&open).ok_or_else(too_many)?)?;
        }
        let mut opened = make()?;
        if let OpenGame::Play(play) = &mut opened {
            play.take_id(&id);
        }
        self.games().insert(0, (opened.summary(&id), opened));
        Ok(id)
    }

    pub(crate) fn ask<T>(
        &self,
        id: &str,
        work: impl FnOnce(&mut OpenGame) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.with(id, |opened| {
            let game = opened.as_mut().ok_or_else(not_open)?;
            let before = game.revision();
            let done = work(game);
            if game.revision() != before {
                autosave(opened)?;
            }
            done
        })
    }

    /// Gives what to tell the player, if the game was saved.
    pub(crate) fn close(&self, id: &str) -> Result<Option<String>, Failure> {
        self.with(id, close)
    }

    /// Lets go of the games that another tab has played on. The page opens their autosaves again.
    pub(crate) fn drop_superseded(&self) {
        let is_superseded =
            |opened: &OpenGame| matches!(opened, OpenGame::Play(it) if it.session.is_superseded());
        self.games().retain(|(_, opened)| !is_superseded(opened));
    }

    fn with<T>(
        &self,
        id: &str,
        work: impl FnOnce(&mut Option<OpenGame>) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let mut games = self.games();
        let place = games.iter().position(|(summary, _)| summary.id == id).ok_or_else(not_open)?;
        let mut opened = Some(games.remove(place).1);
        let done = work(&mut opened);
        if let Some(opened) = opened {
            games.insert(0, (opened.summary(id), opened));
        }
        done
    }

    fn games(&self) -> MutexGuard<'_, Vec<(Summary, OpenGame)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
