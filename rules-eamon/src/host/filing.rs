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
    /// The record of the trip that was under way when this older one was restored over it.
    #[serde(default)]
    interrupted: Option<Character>,
}

impl Filing {
    /// `None` until the game has changed a record.
    pub(super) fn noted(stage: &Backstage) -> Option<Self> {
        Self::read(stage.note())
    }

    pub(super) fn read(note: &str) -> Option<Self> {
        serde_json::from_str(note).ok()
    }

    /// `None` until the game has a character who belongs on file.
    pub(super) fn known(stage: &Backstage) -> Option<Self> {
        let record = on_file(stage.game().world())?;
        Self::noted(stage).filter(|filing| filing.after == *record).or_else(|| {
            let set_out = stage.game().view().scene().room.is_some();
            let (before, after) = (Some(record.clone()), record.clone());
            Some(Self { before, after, set_out, interrupted: None })
        })
    }

    /// A change, joined to any before it that could not be written.
    pub(super) fn following(last: Option<Self>, kept: &Kept) -> Self {
        let last = last.filter(|last| last.after.name == kept.after.name);
        let set_out =
            kept.after.standing == Standing::Away || last.as_ref().is_some_and(|it| it.set_out);
        let interrupted = last.as_ref().and_then(|last| last.interrupted.clone());
        let before = match last {
            Some(last) if Some(&last.after) == kept.before.as_ref() => last.before,
            _ => kept.before.clone(),
        };
        Self { before, after: kept.after.clone(), set_out, interrupted }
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

    /// Whether the roster has moved on from it. One that cannot be read has not.
    pub(super) fn is_stale(&self, home: &Home) -> bool {
        let filed = roster(home).find(&self.after.name).ok().flatten();
        filed.is_some_and(|filed| filed != self.after && Some(filed) != self.before)
    }

    /// Notes the trip, if any, that this one has just been restored over.
    pub(super) fn note_interrupted(&mut self, stage: &mut Backstage) {
        let former = Self::read(stage.former_note());
        let record = former.map(|former| former.interrupted.unwrap_or(former.after));
        self.interrupted = record.filter(|record| record.standing == Standing::Away);
        self.note(stage);
    }

    /// Gives up the interrupted trip, which no game is playing, so that no recall is charged.
    pub(super) fn end_interrupted(&self, home: &Home) -> Result<(), HostError> {
        if let Some(away) = &self.interrupted {
            roster(home).swap(Some(away), &turned_back(away))?;
        }
        Ok(())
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

    pub(super) fn stale_deal(&self) -> String {
        let why = self.why_refused("visit");
        format!("{why} What you have just done is undone, and the Main Hall opens anew.")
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
/// After an error, it can be called again.
pub(super) fn file_changes(stage: &mut Backstage) -> Result<Option<Filing>, HostError> {
    let changes: Vec<&Kept> = stage.game().events().of::<Kept>().collect();
    let Some(last) = changes.last() else { return Ok(None) };
    let mut filing = Filing::noted(stage);
    if filing.as_ref().is_none_or(|filing| filing.after != last.after) {
        filing = changes.iter().fold(filing, |so_far, kept| Some(Filing::following(so_far, kept)));
    }
    let Some(mut filing) = filing else { return Ok(None) };
    filing.note(stage);
    stage.autosave();
    if filing.write(stage)? {
        return Ok(None);
    }
    if stage.game().outcome().is_some() {
        filing.end_interrupted(stage.home())?;
    }
    Ok(Some(filing))
}

/// The record of one who comes home just as they set out.
pub(super) fn turned_back(away: &Character) -> Character {
    let revision = away.revision.saturating_add(1);
    Character { standing: Standing::Ready, revision, ..away.clone() }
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

#[cfg(test)]
mod tests {
    use super::*;

    /// A record as the first release wrote it. Saves hold these, so it must never be edited.
    const ADA: &str = r#"{"name":"Ada","revision":2,"standing":"away","female":true,"hardiness":15,
        "agility":14,"charisma":13,"weapon_abilities":[5,-10,20,10,0],"armour_expertise":0,
        "spell_abilities":[0,0,0,0],"gold":200,"bank":0,
        "weapons":[{"name":"pike","class":"spear","odds":10,"dice":1,"sides":5,"two_handed":false}],
        "armour":{"name":"jerkin","absorbs":1,"penalty":10},"shield":null}"#;

    #[test]
    fn the_first_form_of_the_roster_attachment_still_reads() {
        let roster: Vec<Character> = serde_json::from_str(&format!("[{ADA}]")).unwrap();
        let ada = roster[0].clone();
        assert_eq!(ada.weapons[0].class(), Key::new("spear"));
        let bare = Character { weapons: Vec::new(), armour: None, female: false, ..ada };
        let new = Character::new("Ada", 15, 14, 13);
        assert_eq!(bare, Character { revision: 2, standing: Standing::Away, ..new });
    }

    #[test]
    fn the_first_form_of_the_note_still_reads() {
        let note = format!(r#"{{"before":{ADA},"after":{ADA},"set_out":true}}"#);
        let filing = Filing::read(&note).unwrap();
        assert!(filing.set_out && filing.before == Some(filing.after));
    }
}
