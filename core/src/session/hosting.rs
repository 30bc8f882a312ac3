//! A session that a person plays: its host's cues and questions, its news, and its save slots.

use std::mem;
use std::path::PathBuf;

use super::{Backstage, Cue, HostError, Session, Venue};
use crate::actions::{Action, Prompt, Refusal};
use crate::files::{self, FileError, Problem, SLOTS};
use crate::game::Game;
use crate::persistence::Label;
use crate::text::{listed, quoted};

/// Something to tell the player of a hosted game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum News {
    /// One of a typed game's messages.
    Story(String),
    /// A word from its host.
    Remark(String),
    /// What its host failed to do.
    Trouble(String),
    /// Another game, new or restored, takes over from here.
    NextGame,
}

impl Session {
    /// Hands the session to its game's [host](super::Host), if the venue has one, and gives it
    /// save slots. A frontend does this for a person, and never for a program.
    pub fn host_at(&mut self, venue: &Venue) {
        if self.venue.replace(venue.clone()).is_none() {
            self.report_step();
            self.follow(if self.at_start { Cue::Started } else { Cue::Loaded });
        }
    }

    /// What has happened in a hosted game since this was last called. One action may end
    /// a game and start the next, so the frame's messages are not all.
    pub fn take_news(&mut self) -> Vec<News> {
        mem::take(&mut self.news)
    }

    /// The host's open question, or else the game's. [`act`](Self::act) takes the answer.
    pub fn prompt(&self) -> Option<Prompt> {
        self.question.clone().or_else(|| self.game.view().prompt())
    }

    /// Whether the game has ended, and its host has nothing left to ask.
    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some() && self.question.is_none()
    }

    /// Asks the host to give the adventure up.
    pub fn abandon(&mut self) -> Result<(), HostError> {
        let nothing = || Err(HostError::Refused("this game has no hall to go back to".to_owned()));
        self.cue(Cue::Abandoned).unwrap_or_else(nothing)
    }

    /// Ends a person's play: settles the host's open question, and [flushes](Self::flush).
    pub fn close(&mut self) -> Result<Option<PathBuf>, HostError> {
        let asked = self.question.take().and_then(|_| self.cue(Cue::WalkedAway));
        let flushed = self.flush();
        if asked.transpose()?.is_some() {
            self.retire_autosave();
        }
        Ok(flushed?)
    }

    /// The slots that hold a save of this character, with what each holds.
    pub fn slots(&self) -> Vec<(u8, Label)> {
        let label = |slot| Some(files::read_save(&self.slot(slot).ok()?).ok()?.label().clone());
        SLOTS.filter_map(|slot| Some((slot, label(slot)?))).collect()
    }

    /// Saves to one of the character's slots, from 1 to 5, and says where that is.
    pub fn save_slot(&self, slot: u8) -> Result<PathBuf, HostError> {
        let path = self.slot(slot)?;
        if self.game.outcome().is_some() {
            return Err(HostError::Refused("it is too late to save".to_owned()));
        }
        files::make_folder_for(&path).map_err(FileError::writing(&path))?;
        self.save_to(&path)?;
        Ok(path)
    }

    /// Goes on from the save in one of the character's slots. After an error, nothing has changed.
    pub fn restore_slot(&mut self, slot: u8) -> Result<(), HostError> {
        let path = self.slot(slot)?;
        if !path.exists() {
            let used = listed(self.slots().iter().map(|(slot, _)| slot), "or");
            let advice = if used.is_empty() { used } else { format!("; try {used}") };
            return Err(HostError::Refused(format!("nothing is saved in slot {slot}{advice}")));
        }
        let save = files::read_save(&path)?;
        let game = self.venue()?.catalog().load(&save);
        let game = game.map_err(Problem::Load).map_err(FileError::reading(&path))?;

        let (recording, told) = (self.recording.clone(), self.news.len());
        let (note, question, at_start) = (self.note.clone(), self.question.clone(), self.at_start);
        let former = self.change_game(game, save.note().to_owned(), false);
        if let Some(Err(objection)) = self.cue(Cue::Restored) {
            (self.game, self.note, self.question) = (former, note, question);
            (self.recording, self.at_start) = (recording, at_start);
            self.news.truncate(told);
            return Err(objection);
        }
        let written = self.write_autosave().map(drop);
        self.warn(written);
        Ok(())
    }

    /// Takes the answer to the host's question.
    pub(super) fn answer(&mut self, question: Prompt, typed: &Action) -> Result<(), Refusal> {
        let choice = question.choices.iter().find(|choice| choice.action == *typed);
        let Some(choice) = choice.or_else(|| question.pick(typed.as_str())) else {
            let answers = listed(question.choices.iter().map(|it| it.action.operand()), "or");
            let typed = quoted(typed.as_str());
            return Err(Refusal::new(format!(
                "{typed} does not answer the question. Say {answers}."
            )));
        };
        self.question = None;
        if !self.follow(Cue::Answered(choice.action.operand())) && self.is_over() {
            self.question = Some(question);
        }
        Ok(())
    }

    /// Gives a cue, and tells the player if that fails. Says whether it went well.
    pub(super) fn follow(&mut self, cue: Cue) -> bool {
        if let Some(Err(error)) = self.cue(cue) {
            self.news.push(News::Trouble(error.to_string()));
            return false;
        }
        self.retire_autosave();
        true
    }

    pub(super) fn report_step(&mut self) {
        if self.venue.is_some() && self.game.guide().typed {
            self.news.extend(self.game.view().messages().into_iter().map(News::Story));
        }
    }

    /// Goes on with another game, and gives back the former.
    pub(super) fn change_game(&mut self, game: Game, note: String, at_start: bool) -> Game {
        if let Some(recording) = &mut self.recording {
            let written = recording.write();
            if recording.path.is_none() && recording.spotlit && !recording.muted {
                recording.former = Some(recording.replay.clone());
            }
            recording.muted = recording.spotlit;
            self.warn(written);
        }
        let former = mem::replace(&mut self.game, game);
        self.former_note = mem::replace(&mut self.note, note);
        (self.question, self.at_start) = (None, at_start);
        self.rewind_recording(None);
        self.news.push(News::NextGame);
        self.report_step();
        former
    }

    /// `None` if there is no host.
    fn cue(&mut self, cue: Cue) -> Option<Result<(), HostError>> {
        let venue = self.venue.clone()?;
        let host = venue.host(self.game.recipe().game())?;
        Some(host.attend(cue, &mut Backstage { session: self, venue: &venue }))
    }

    fn retire_autosave(&mut self) {
        if self.is_over()
            && let Some(autosave) = &mut self.autosave
        {
            let discarded = autosave.discard();
            self.warn(discarded);
        }
    }

    fn venue(&self) -> Result<&Venue, HostError> {
        self.venue.as_ref().ok_or_else(|| HostError::Refused("this game has no slots".to_owned()))
    }

    pub(super) fn slot(&self, slot: u8) -> Result<PathBuf, HostError> {
        if !SLOTS.contains(&slot) {
            return Err(HostError::Refused(format!("use slot {}", listed(SLOTS, "or"))));
        }
        Ok(self.venue()?.home().slot(&self.game, slot))
    }
}
