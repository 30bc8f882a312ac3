//! Keeping the roster in step with a game.
//!
//! While a game goes on, a change is autosaved first, with a note of it, and filed second, so a
//! game that is killed between the two files it when it is loaded. The change that ends a game is
//! filed first, so an autosave that outlives it is known for an old one.

use grond_core::files::{Home, Record, Roster};
use grond_core::prelude::*;
use grond_core::session::{Backstage, HostError};
use serde::{Deserialize, Serialize};

use super::GAME;
use crate::world::on_file;
use crate::{Character, Kept, Standing, attachments};

impl Record for Character {
    fn name(&self) -> &str {
        &self.name
    }
}

/// The host's note on a game: its character's record, and how far the roster has followed it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Filing {
    /// What the roster should hold now.
    before: Option<Character>,
    /// What it should come to hold. Once it does, the two are equal.
    pub(super) after: Character,
    /// Whether the game has left the Main Hall.
    pub(super) set_out: bool,
}

impl Filing {
    /// `None` until the game has changed a record.
    pub(super) fn noted(stage: &Backstage) -> Option<Self> {
        serde_json::from_str(stage.note()).ok()
    }

    /// `None` until the game has a character who belongs on file.
    pub(super) fn known(stage: &Backstage) -> Option<Self> {
        let record = on_file(stage.game().world())?;
        Self::noted(stage).filter(|filing| filing.after == *record).or_else(|| {
            let set_out = stage.game().view().scene().room.is_some();
            Some(Self { before: Some(record.clone()), after: record.clone(), set_out })
        })
    }

    /// A change, joined to any before it that could not be written.
    pub(super) fn following(last: Option<Self>, kept: &Kept) -> Self {
        let last = last.filter(|last| last.after.name == kept.after.name);
        let set_out =
            kept.after.standing == Standing::Away || last.as_ref().is_some_and(|it| it.set_out);
        let before = match last {
            Some(last) if Some(&last.after) == kept.before.as_ref() => last.before,
            _ => kept.before.clone(),
        };
        Self { before, after: kept.after.clone(), set_out }
    }

    pub(super) fn note(&self, stage: &mut Backstage) {
        stage.set_note(serde_json::to_string(self).expect("a record is text and numbers"));
    }

    /// Says whether the roster took the change.
    pub(super) fn write(&mut self, stage: &mut Backstage) -> Result<bool, HostError> {
        let taken = roster(stage.home()).swap(self.before.as_ref(), &self.after)?;
        if taken {
            self.before = Some(self.after.clone());
            self.note(stage);
        }
        Ok(taken)
    }

    /// Says whether the game's record is the one on file, after filing what is owed. A character
    /// whom the roster has never held, as on another computer, joins it.
    pub(super) fn catch_up(&mut self, stage: &mut Backstage) -> Result<bool, HostError> {
        match roster(stage.home()).find(&self.after.name)? {
            Some(filed) if filed == self.after => {
                self.before = Some(filed);
                self.note(stage);
                return Ok(true);
            }
            Some(_) => {}
            None => self.before = None,
        }
        self.write(stage)
    }

    /// Whether the change is to a character who was on file, and not the making of a new one.
    pub(super) const fn is_of_known_character(&self) -> bool {
        self.before.is_some()
    }

    pub(super) fn stale_trip(&self) -> String {
        format!("{} Nothing on this trip changes what is on file.", self.why_refused("trip"))
    }

    pub(super) fn stale_visit(&self) -> String {
        let why = self.why_refused("visit");
        format!("{why} It changes nothing on file, and the Main Hall opens anew.")
    }

    fn why_refused(&self, what: &str) -> String {
        let name = &self.after.name;
        match self.before {
            None => format!("Another character named {name} is on file already."),
            Some(_) => format!(
                "This {what} is from an old save, or another window has overtaken it: {name}'s record has changed since."
            ),
        }
    }
}

/// Files what the game's last step changed. Gives the change back if the roster refuses it.
pub(super) fn file_changes(stage: &mut Backstage) -> Result<Option<Filing>, HostError> {
    let mut changes = stage.game().events().of::<Kept>();
    let Some(first) = changes.next() else { return Ok(None) };
    let first = Filing::following(Filing::noted(stage), first);
    let mut filing = changes.fold(first, |so_far, kept| Filing::following(Some(so_far), kept));
    filing.note(stage);
    stage.autosave();
    Ok((!filing.write(stage)?).then_some(filing))
}

/// Whether the roster is no longer the one that the game started with.
pub(super) fn roster_has_changed(stage: &Backstage) -> Result<bool, HostError> {
    let Some(json) = stage.game().recipe().attachment(attachments::ROSTER) else {
        return Ok(false);
    };
    Ok(serde_json::from_str(json).ok() != Some(roster(stage.home()).read()?))
}

pub(super) fn roster(home: &Home) -> Roster<Character> {
    Roster::of(home, GAME)
}

pub(super) fn with_roster(recipe: Recipe, characters: &[Character]) -> Recipe {
    let json = serde_json::to_string(characters).expect("a record is text and numbers");
    recipe.attach(attachments::ROSTER, json)
}
