//! Saving, loading and closing a game that a person plays.

use std::mem;

use grond_core::controller::Passage;
use grond_core::files;
use grond_core::persistence::{Label, Save};
use grond_core::session::HostError;
use grond_core::text::{quoted, sentence};

use super::Play;
use crate::failure::Failure;
use crate::folder::Folder;
use crate::state::{Slot, stamp};

impl Play {
    /// Each slot that is in use, with what it holds and when that was saved.
    pub(super) fn slots(&self) -> Vec<Slot> {
        let row = |(slot, label): (u8, Label)| {
            let file = self.session.slot_path(slot).ok();
            let written = stamp(file.and_then(|it| files::written(&it)));
            Slot { slot, label: (&label).into(), written }
        };
        self.session.slots().into_iter().map(row).collect()
    }

    pub(super) fn save_slot(&self, slot: u8) -> Result<String, Failure> {
        self.session.save_slot(slot).map_err(Failure::conflict)
    }

    /// Another game's save is replaced only with `replaces_any`.
    pub(super) fn save_file(
        &self,
        name: &str,
        replaces_any: bool,
        folder: &Folder,
    ) -> Result<String, Failure> {
        let name = format!("{}.sav", name.strip_suffix(".sav").unwrap_or(name));
        let save = self.session.save().map_err(Failure::conflict)?;
        folder.write(&name, &save.to_bytes(), |old| {
            match old.filter(|old| !old.is_empty()).map(Save::from_bytes) {
                Some(Ok(old)) if !replaces_any => {
                    self.session.check_replacing(&name, &old).map_err(Failure::occupied)
                }
                Some(Err(_)) => {
                    let why = format!("{} is not a save; pick another name", quoted(&name));
                    Err(Failure::conflict(why))
                }
                _ => Ok(()),
            }
        })?;
        Ok(self.session.with_caveat(format!("Saved as {name}.")))
    }

    /// Gives nothing to say if the player is asked first.
    pub(super) fn restore(&mut self, slot: u8) -> Result<Option<String>, Failure> {
        let said = self.session.load_slot(slot).map_err(Failure::conflict)?;
        self.conversation.report(&mut self.session, Ok::<_, Failure>(None));
        self.catch_up();
        Ok(said)
    }

    pub(super) fn autosave(&mut self) {
        match self.session.flush() {
            Ok(path) => self.autosave = path,
            Err(error) => self.log.add(Passage::Trouble(sentence(error))),
        }
    }

    /// Gives what to tell the player, if the game was saved. It fails only once, so that the player can act on that.
    pub(super) fn close(&mut self) -> Result<Option<String>, Failure> {
        let path = if mem::replace(&mut self.warned, true) {
            self.session.close().ok().flatten()
        } else {
            // Closing settles the host's question, which must stay open if the game does.
            let flushed = self.session.flush().map_err(HostError::from);
            flushed.and_then(|_| self.session.close()).map_err(|error| {
                let advice = "Download a save, or close the game again to leave all the same.";
                Failure::conflict(format!("{} {advice}", sentence(error)))
            })?
        };
        Ok(path.map(|_| self.session.with_caveat("The game is saved.".into())))
    }
}
