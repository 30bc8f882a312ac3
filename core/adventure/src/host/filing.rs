//! Keeping the roster in step with a game.
//!
//! While a game goes on, a change is autosaved first, with a note of it, and filed second, so a
//! game that is killed between the two files it when it is loaded. The change that ends a game is
//! filed first, so an autosave that outlives it is known for an old one.

use grond_engine::save::{Label, Save};
use grond_session::files::{Home, Roster};
use grond_session::session::{HostContext, HostError};

use crate::attachments;
use crate::hall::{Adventurer, Kept, Standing};
use crate::prelude::*;

/// The host's note on a game: its character's record, and how far the roster has followed it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Filing<C> {
    /// What the roster should hold now.
    before: Option<C>,
    /// What it should come to hold. Once it does, the two are equal.
    pub(super) after: C,
    /// Whether the game has left the hall.
    pub(super) set_out: bool,
    /// The record of the trip that was under way when this older one was restored over it.
    #[serde(default = "Option::default")]
    interrupted: Option<C>,
    /// The record that goes on file if the player accepts their death.
    #[serde(default = "Option::default")]
    pub(super) death: Option<C>,
    /// Whether the player has been told that the roster has moved on from this trip.
    #[serde(default)]
    pub(super) is_told_stale: bool,
    /// Whether the game is a copy of a trip that another game is on, and so files nothing.
    #[serde(default)]
    pub(super) is_copy: bool,
}

impl<C: Adventurer> Filing<C> {
    /// `None` until the game has changed a record.
    pub(super) fn noted(context: &HostContext) -> Option<Self> {
        Self::read(context.note())
    }

    pub(super) fn read(note: &str) -> Option<Self> {
        serde_json::from_str(note).ok()
    }

    /// `None` until the game has a character who belongs on file.
    pub(super) fn known(context: &HostContext) -> Option<Self> {
        let record = C::on_file(context.game().world())?;
        Self::noted(context).filter(|filing| filing.after == *record).or_else(|| {
            let set_out = context.game().view().scene().room.is_some();
            Some(Self::filed(record, set_out))
        })
    }

    /// That of a game whose record the roster is believed to hold.
    fn filed(record: &C, set_out: bool) -> Self {
        let (before, after) = (Some(record.clone()), record.clone());
        Self {
            before,
            after,
            set_out,
            interrupted: None,
            death: None,
            is_told_stale: false,
            is_copy: false,
        }
    }

    /// The label of another autosave that is on the same trip, which ending this one would void.
    pub(super) fn other_game_on_trip(&self, context: &HostContext) -> Option<Label> {
        if self.after.stamp().0 != Standing::Away || self.is_stale(context.home()) {
            return None;
        }
        let is_on_it = |save: &Save| {
            Self::read(save.note()).is_some_and(|other| other.after == self.after && !other.is_copy)
        };
        let mut others = context.other_autosaves().into_iter().map(|(_, save)| save);
        others.find(is_on_it).map(|save| save.label().clone())
    }

    /// Whether it holds a change that the roster has yet to take, and still would.
    pub(super) fn is_owed(&self, home: &Home) -> bool {
        let filed = roster::<C>(home).find(self.name());
        filed.map_or(true, |it| it.as_ref() != Some(&self.after) && !self.is_stale(home))
    }

    /// Whose record it is.
    pub(super) fn name(&self) -> &str {
        Record::name(&self.after)
    }

    /// A change, joined to any before it that could not be written.
    pub(super) fn following(last: Option<Self>, kept: &Kept<C>) -> Self {
        let last = last.filter(|last| Record::name(&last.after) == Record::name(&kept.after));
        let mut next = last.unwrap_or_else(|| Self {
            before: kept.before.clone(),
            ..Self::filed(&kept.after, false)
        });
        if Some(&next.after) != kept.before.as_ref() {
            next.before.clone_from(&kept.before);
        }
        next.set_out |= kept.after.stamp().0 == Standing::Away;
        Self { after: kept.after.clone(), death: None, ..next }
    }

    pub(super) fn note(&self, context: &mut HostContext) {
        context.set_note(serde_json::to_string(self).expect("a record is text and numbers"));
    }

    /// Says whether the roster took the change.
    pub(super) fn write(&mut self, context: &mut HostContext) -> Result<bool, HostError> {
        let taken =
            !self.is_copy && roster(context.home()).swap(self.before.as_ref(), &self.after)?;
        if taken {
            self.before = Some(self.after.clone());
            self.note(context);
        }
        Ok(taken)
    }

    /// Says whether the game's record is the one on file, after filing what is owed. A character
    /// whom the roster has never held, as on another computer, joins it.
    pub(super) fn catch_up(&mut self, context: &mut HostContext) -> Result<bool, HostError> {
        if self.is_copy {
            return Ok(false);
        }
        match roster::<C>(context.home()).find(self.name())? {
            Some(filed) if filed == self.after => {
                self.before = Some(filed);
                self.note(context);
                return Ok(true);
            }
            Some(_) => {}
            None => self.before = None,
        }
        self.write(context)
    }

    /// Whether the roster has moved on from it. One that cannot be read has not.
    pub(super) fn is_stale(&self, home: &Home) -> bool {
        let filed = roster::<C>(home).find(self.name()).ok().flatten();
        self.is_copy || filed.is_some_and(|filed| filed != self.after && Some(filed) != self.before)
    }

    /// Notes the trip, if any, that this one has just been restored over.
    pub(super) fn note_interrupted(&mut self, context: &mut HostContext) {
        let former = Self::read(context.former_note());
        let record = former.map(|former| former.interrupted.unwrap_or(former.after));
        self.interrupted = record.filter(|record| record.stamp().0 == Standing::Away);
        self.note(context);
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

    /// Tells the player that the trip is stale, and notes that they know.
    pub(super) fn tell_stale(self, context: &mut HostContext) {
        context.say(self.stale_trip());
        Self { is_told_stale: true, ..self }.note(context);
    }

    pub(super) fn stale_trip(&self) -> String {
        format!("{} Nothing on this trip changes what is on file.", self.why_refused("trip"))
    }

    pub(super) fn stale_visit(&self) -> String {
        let why = self.why_refused("visit");
        format!("{why} It changes nothing on file, and {} opens anew.", C::HALL)
    }

    pub(super) fn stale_deal(&self) -> String {
        let why = self.why_refused("visit");
        format!("{why} What you have just done is undone, and {} opens anew.", C::HALL)
    }

    fn why_refused(&self, what: &str) -> String {
        let name = self.name();
        match self.before {
            _ if self.is_copy => format!("This is a copy of a trip that {name} is still on."),
            None => format!("Another character named {name} is on file already."),
            Some(_) => format!(
                "This {what} is from an old save, or another window has overtaken it: {name}'s record has changed since."
            ),
        }
    }
}

/// Files what the game's last step changed, but only notes a death. Gives the change back if the
/// roster refuses it. After an error, it can be called again.
pub(super) fn file_changes<C: Adventurer>(
    context: &mut HostContext,
) -> Result<Option<Filing<C>>, HostError> {
    let mut changes: Vec<_> = context.game().events().of::<Kept<C>>().cloned().collect();
    let death = changes.pop_if(|kept| kept.after.stamp().0 == Standing::Dead);
    let filed = file(context, &changes);
    if let Some(Kept { before: Some(away), after }) = death {
        let filing = Filing::noted(context).filter(|filing| filing.after == away);
        let filing = filing.unwrap_or_else(|| Filing::filed(&away, true));
        Filing { death: Some(after), ..filing }.note(context);
    }
    filed
}

/// Files the death that has been noted, if any. Gives the change back if the roster refuses it.
pub(super) fn file_death<C: Adventurer>(
    context: &mut HostContext,
) -> Result<Option<Filing<C>>, HostError> {
    let Some(noted) = Filing::<C>::noted(context) else { return Ok(None) };
    let Some(after) = noted.death.clone() else { return Ok(None) };
    let filed = file(context, &[Kept { before: Some(noted.after.clone()), after }]);
    // The question is asked again after an error, and any answer must still be possible.
    filed.inspect_err(|_| noted.note(context))
}

fn file<C: Adventurer>(
    context: &mut HostContext,
    changes: &[Kept<C>],
) -> Result<Option<Filing<C>>, HostError> {
    if changes.is_empty() {
        return Ok(None);
    }
    let noted = Filing::<C>::noted(context);
    let is_noted = |kept: &Kept<C>| noted.as_ref().is_some_and(|it| it.after == kept.after);
    let fresh = &changes[changes.iter().rposition(is_noted).map_or(0, |last| last + 1)..];
    let filing = fresh.iter().fold(noted, |so_far, kept| Some(Filing::following(so_far, kept)));
    let Some(mut filing) = filing else { return Ok(None) };
    filing.note(context);
    context.autosave();
    if filing.write(context)? {
        return Ok(None);
    }
    if context.game().outcome().is_some() {
        filing.end_interrupted(context.home())?;
    }
    Ok(Some(filing))
}

/// The next revision of a record, with its character back in the hall and otherwise unchanged.
pub(super) fn turned_back<C: Adventurer>(away: &C) -> C {
    away.clone().stamped(Standing::Ready, away.stamp().1.saturating_add(1))
}

/// Whether the roster is no longer the one that the game started with.
pub(super) fn roster_has_changed<C: Adventurer>(context: &HostContext) -> Result<bool, HostError> {
    let Some(json) = context.game().recipe().attachment(attachments::ROSTER) else {
        return Ok(false);
    };
    Ok(serde_json::from_str(json).ok() != Some(roster::<C>(context.home()).read()?))
}

pub(super) fn roster<C: Adventurer>(home: &Home) -> Roster<C> {
    Roster::of(home, C::GAME)
}

pub(super) fn with_roster<C: Adventurer>(recipe: Recipe, characters: &[C]) -> Recipe {
    let json = serde_json::to_string(characters).expect("a record is text and numbers");
    recipe.attach(attachments::ROSTER, json)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Saves hold such notes, so its text must never be edited.
    #[test]
    fn the_first_form_of_the_note_still_reads() {
        let note = r#"{"before":"old","after":"new","set_out":true}"#;
        let filing: Filing<String> = serde_json::from_str(note).unwrap();
        assert_eq!((filing.before.unwrap(), filing.after), ("old".into(), "new".into()));
        assert!(filing.set_out && filing.interrupted.is_none());
    }
}
