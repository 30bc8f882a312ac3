//! What a typed line means: an action, a page, or one of the words that every frontend adds.

use grond_engine::actions::{Action, Refusal};
use grond_engine::page::Page;

use crate::session::{HostError, Session, Word};

/// Reads a player's lines, and remembers the command that an empty one repeats.
#[derive(Clone, Debug, Default)]
pub struct CommandLine {
    last_command: Option<Action>,
}

/// What a frontend is to do about a line.
#[derive(Debug)]
pub enum Entered<'a> {
    /// [Remember](CommandLine::remember) the action and play it, or tell why the line is none.
    Act(Result<Action, Refusal>),
    /// Take the session's news, and tell what came of the line, if there is anything to tell.
    Done(Result<Option<String>, HostError>),
    /// Show the page.
    Page(Page),
    /// Save to the file of that name.
    SaveFile(&'a str),
    /// Tell where the player is.
    Look,
    /// Show the help.
    Help,
    /// Save, and leave.
    Quit,
}

impl CommandLine {
    /// Reads a trimmed line, and does what the session can do about it short of playing.
    pub fn enter<'a>(&self, session: &mut Session, line: &'a str) -> Entered<'a> {
        if line.is_empty() {
            return self
                .implied(session)
                .map_or(Entered::Done(Ok(None)), |it| Entered::Act(Ok(it)));
        }
        let view = session.game().view();
        Entered::Done(match session.word_in(line) {
            None => return Entered::Act(line.parse()),
            Some(Word::Page(page)) => return Entered::Page(page),
            Some(Word::SaveFile(file)) => return Entered::SaveFile(file),
            Some(Word::Look) => return Entered::Look,
            Some(Word::Help) => return Entered::Help,
            Some(Word::Quit) => return Entered::Quit,
            Some(Word::Actions) => Ok(series("You can: ", &view.legal_actions())),
            Some(Word::Status) => Ok(series("", &view.scene().status)),
            Some(Word::Abandon) => session.abandon().map(|()| None),
            Some(Word::SaveSlot(slot)) => session.save_slot(slot).map(Some),
            Some(Word::Restore(slot)) => session.load_slot(slot),
        })
    }

    /// Notes what is about to be played. An answer is never repeated, so it is not noted.
    pub fn remember(&mut self, session: &Session, action: Option<&Action>) {
        if session.prompt().is_none() {
            self.last_command = action.cloned();
        }
    }

    /// What an empty line stands for now.
    pub fn implied(&self, session: &Session) -> Option<Action> {
        let Some(prompt) = session.prompt() else { return self.last_command.clone() };
        prompt.implied_answer().cloned()
    }
}

fn series(start: &str, items: &[impl ToString]) -> Option<String> {
    let items: Vec<_> = items.iter().map(ToString::to_string).collect();
    (!items.is_empty()).then(|| format!("{start}{}.", items.join(", ")))
}
