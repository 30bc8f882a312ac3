//! A session that a person plays: its host's events and questions, and its news.

use std::mem;
use std::path::PathBuf;

use grond_engine::glyph::Colour;
use grond_engine::prelude::*;

use super::confirm::chosen;
use super::{Environment, Host, HostContext, HostError, HostEvent, Session};
use crate::files::Home;

/// A question that a host has asked.
#[derive(Clone, Debug)]
pub(super) struct HostQuestion {
    pub(super) prompt: Prompt,
    /// Whether a game that has ended is still autosaved, so that it can be asked again.
    pub(super) waits: bool,
}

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
    /// Hands the session to its game's [host](super::Host), if the environment has one, and gives it
    /// save slots. A frontend does this for a person, and never for a program.
    pub fn host_at(&mut self, environment: &Environment) {
        if self.environment.replace(environment.clone()).is_none() {
            self.owner();
            self.report_step();
            self.follow(if self.at_start { HostEvent::Started } else { HostEvent::Loaded });
        }
    }

    /// What has happened in a hosted game since this was last called. One action may end
    /// a game and start the next, so the frame's messages are not all.
    pub fn take_news(&mut self) -> Vec<News> {
        self.take_coloured_news().into_iter().map(|(news, _)| news).collect()
    }

    pub(crate) fn take_coloured_news(&mut self) -> Vec<(News, Colour)> {
        mem::take(&mut self.news)
    }

    pub(super) fn announce(&mut self, news: News) {
        self.news.push((news, Colour::Plain));
    }

    /// The open question: the session's own, its host's, or else the game's. [`act`](Self::act)
    /// takes the answer.
    pub fn prompt(&self) -> Option<Prompt> {
        self.outer_prompt().cloned().or_else(|| self.game.view().prompt())
    }

    /// The game's frame, but with the [open question](Self::prompt) and its answers.
    pub fn frame(&self) -> Frame {
        let mut frame = self.game.frame();
        if let Some(prompt) = self.outer_prompt() {
            frame.actions = prompt.choices.iter().map(|choice| choice.action.clone()).collect();
            frame.prompt = Some(prompt.clone());
        }
        frame
    }

    /// Whether the game has ended, and its host has nothing left to ask.
    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some() && self.question.is_none()
    }

    /// Asks the host to give the adventure up.
    pub fn abandon(&mut self) -> Result<(), HostError> {
        self.confirmation = None;
        let nothing = || Err(HostError::Refused("this game has no hall to go back to".to_owned()));
        self.notify(HostEvent::Abandoned).unwrap_or_else(nothing)
    }

    /// Ends a person's play: [flushes](Self::flush), and lets the host settle what is open.
    pub fn close(&mut self) -> Result<Option<PathBuf>, HostError> {
        self.confirmation = None;
        let unanswered = self.question.take_if(|question| !question.waits);
        let settled = unanswered.and_then(|_| self.notify(HostEvent::WalkedAway));
        let flushed = self.flush();
        if settled.transpose()?.is_some() {
            self.retire_autosave();
        }
        let path = flushed?;
        self.notify(HostEvent::Closed).transpose()?;
        Ok(path)
    }

    /// Takes the answer to the host's question.
    pub(super) fn answer(&mut self, question: HostQuestion, typed: &Action) -> Result<(), Refusal> {
        let answer = chosen(&question.prompt, typed)?;
        self.question = None;
        if !self.follow(HostEvent::Answered(answer)) && self.is_over() {
            self.question = Some(question);
        }
        Ok(())
    }

    pub(super) fn waiting_question(&self) -> Option<&Prompt> {
        self.question.as_ref().filter(|question| question.waits).map(|question| &question.prompt)
    }

    fn outer_prompt(&self) -> Option<&Prompt> {
        let confirming = self.confirmation.as_ref().map(|asked| &asked.prompt);
        confirming.or(self.question.as_ref().map(|question| &question.prompt))
    }

    /// Gives an event, and tells the player if that fails. Says whether it went well.
    pub(super) fn follow(&mut self, event: HostEvent) -> bool {
        if let Some(Err(error)) = self.notify(event) {
            self.announce(News::Trouble(error.to_string()));
            return false;
        }
        self.retire_autosave();
        true
    }

    /// Whether the game's messages are among the news.
    pub(crate) fn reports_steps(&self) -> bool {
        self.environment.is_some() && self.game.guide().typed
    }

    pub(super) fn report_step(&mut self) {
        if self.reports_steps() {
            let messages = self.game.view().coloured_messages().into_iter();
            self.news.extend(messages.map(|(text, colour)| (News::Story(text), colour)));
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
        (self.question, self.confirmation, self.at_start) = (None, None, at_start);
        self.rewind_recording(None);
        self.announce(News::NextGame);
        self.report_step();
        former
    }

    /// `None` if there is no host.
    pub(super) fn notify(&mut self, event: HostEvent) -> Option<Result<(), HostError>> {
        let environment = self.environment.clone()?;
        let host = environment.host(self.game.recipe().game())?;
        Some(host.attend(event, &mut HostContext { session: self, environment: &environment }))
    }

    fn retire_autosave(&mut self) {
        if self.is_over()
            && let Some(autosave) = &mut self.autosave
        {
            let discarded = autosave.discard();
            self.warn(discarded);
        }
    }

    pub(super) fn environment(&self) -> Result<&Environment, HostError> {
        self.environment
            .as_ref()
            .ok_or_else(|| HostError::Refused("this game has no slots".to_owned()))
    }

    pub(super) fn host(&self) -> Option<(&dyn Host, &Home)> {
        let environment = self.environment.as_ref()?;
        Some((environment.host(self.game.recipe().game())?, environment.home()))
    }
}
