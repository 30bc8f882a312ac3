//! Save slots and save files, and whose they are.
//!
//! A character who is kept on file owns their saves from one visit to the next. Any other game
//! owns only its own, and is known by the id that its saves carry.

use std::path::{Path, PathBuf};

use grond_engine::save::{Label, Save};
use grond_engine::text::{listed, quoted};

use super::confirm::Deed;
use super::{HostError, HostEvent, Session};
use crate::files;
use crate::files::{FileError, Problem, SLOTS};

impl Session {
    /// The slots that hold a save of this game or its character, with what each holds.
    pub fn slots(&self) -> Vec<(u8, Label)> {
        let label =
            |slot| Some(files::read_save(&self.slot_path(slot).ok()?).ok()?.label().clone());
        SLOTS.filter_map(|slot| Some((slot, label(slot)?))).collect()
    }

    /// The file of a slot from 1 to 5. It need not exist.
    pub fn slot_path(&self, slot: u8) -> Result<PathBuf, HostError> {
        if !SLOTS.contains(&slot) {
            return Err(HostError::Refused(format!("use slot {}", listed(SLOTS, "or"))));
        }
        let home = self.environment()?.home();
        let variant = self.host().map_or("", |(host, _)| host.slot_variant(self.game.recipe()));
        let named = home.character_slot(&self.game, variant, slot);
        // Saves without an id were filed under the character's name in every game.
        let is_ours = || files::read_save(&named).is_ok_and(|save| self.owns(&save));
        if self.character().is_some() || is_ours() {
            return Ok(named);
        }
        Ok(home.game_slot(self.game.recipe().game(), self.game_id(), slot))
    }

    /// Saves to a slot, and gives what to tell the player.
    pub fn save_slot(&self, slot: u8) -> Result<String, HostError> {
        let path = self.slot_path(slot)?;
        if self.game.outcome().is_some() {
            return Err(HostError::Refused("it is too late to save".to_owned()));
        }
        files::make_folder_for(&path).map_err(FileError::writing(&path))?;
        self.save_to(&path)?;
        Ok(self.with_caveat(format!("Saved in slot {slot}.")))
    }

    /// Saves to a file that a person named, unless it holds another game's save.
    pub fn save_as(&self, path: &Path) -> Result<(), HostError> {
        if let Ok(old) = files::read_save(path) {
            self.check_replacing(&path.to_string_lossy(), &old)?;
        }
        Ok(self.save_to(path)?)
    }

    /// Refuses unless `old`, which is in the file `name`, is a save of this game, or of its
    /// character in the same adventure.
    pub fn check_replacing(&self, name: &str, old: &Save) -> Result<(), HostError> {
        let (name, label) = (quoted(name), old.label());
        // A save that names no adventure is from before labels did.
        let is_here = label.adventure.is_none() || label.adventure == self.label().adventure;
        if self.owns(old) && is_here {
            return Ok(());
        }
        let whose = format!("{}, {}, {label}", label.name, label.title);
        Err(HostError::Refused(format!("{name} holds another game ({whose}); pick another name")))
    }

    /// `saved`, which says that the game was saved, and then why that is of no use, if it is not.
    pub fn with_caveat(&self, saved: String) -> String {
        let caveat = self.host().and_then(|(host, home)| host.caveat(home, &self.note));
        caveat.into_iter().fold(saved, |saved, caveat| format!("{saved} {caveat}"))
    }

    /// Goes on from the save in a slot, and gives what to tell the player. If that would give up
    /// an adventure other than the slot's, it [asks](Self::prompt) first, and gives nothing.
    pub fn load_slot(&mut self, slot: u8) -> Result<Option<String>, HostError> {
        let save = self.read_slot(slot)?.1;
        let (game, now) = (&self.game, self.game.label());
        let has_progress = game.outcome().is_none() && game.step() > 0 && now.place.is_some();
        // A host starts each trip as a game of its own, and a session may go through many.
        let is_this_trip = save.game_id() == self.game_id()
            && Save::id_of(save.recipe()) == Save::id_of(game.recipe());
        let is_this_trip = is_this_trip
            || self.host().is_some_and(|(host, _)| host.is_same_trip(save.note(), &self.note));
        if !has_progress || is_this_trip {
            return self.restore_slot(slot).map(Some);
        }
        let question = format!(
            "Slot {slot} is from another trip ({}). Loading it gives up this one ({now}) for good. \
             Load it?",
            save.label()
        );
        self.confirm(question, Deed::Restore(slot));
        Ok(None)
    }

    /// Goes on from the save in a slot, without asking. After an error, nothing has changed.
    pub(super) fn restore_slot(&mut self, slot: u8) -> Result<String, HostError> {
        let (path, save) = self.read_slot(slot)?;
        let game = self.environment()?.catalog().load(&save);
        let game = game.map_err(Problem::Load).map_err(FileError::reading(&path))?;

        let (recording, told) = (self.recording.clone(), self.news.len());
        let (note, question, at_start) = (self.note.clone(), self.question.clone(), self.at_start);
        let former = self.change_game(game, save.note().to_owned(), false);
        if let Some(Err(objection)) = self.notify(HostEvent::Restored) {
            (self.game, self.note, self.question) = (former, note, question);
            (self.recording, self.at_start) = (recording, at_start);
            self.news.truncate(told);
            return Err(objection);
        }
        self.autosave_or_warn();
        Ok(format!("Restored from slot {slot}."))
    }

    fn read_slot(&self, slot: u8) -> Result<(PathBuf, Save), HostError> {
        let path = self.slot_path(slot)?;
        if !files::exists(&path) {
            let used = listed(self.slots().iter().map(|(slot, _)| slot), "or");
            let advice = if used.is_empty() { used } else { format!("; try {used}") };
            return Err(HostError::Refused(format!("nothing is saved in slot {slot}{advice}")));
        }
        let save = files::read_save(&path)?;
        Ok((path, save))
    }

    /// The name under which the host keeps the player's character on file, if it does.
    fn character(&self) -> Option<String> {
        self.host()?.0.character(&self.game)
    }

    fn game_id(&self) -> u64 {
        self.owner.as_ref().map_or_else(|| Save::id_of(self.game.recipe()), |owner| owner.game_id)
    }

    fn owns(&self, save: &Save) -> bool {
        let is_named = |name: String| name.to_lowercase() == save.label().name.to_lowercase();
        save.recipe().game() == self.game.recipe().game()
            && self.character().map_or_else(|| save.game_id() == self.game_id(), is_named)
    }
}
