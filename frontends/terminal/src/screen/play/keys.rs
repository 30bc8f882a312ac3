//! Gives keys to the controller, and carries out what it asks for.

use std::mem::discriminant;

use grond_core::actions::{Command, KeyPress};
use grond_core::controller::{Exit, Input, Key, Mode, Request};
use grond_core::frame::Page;
use grond_core::session::{Session, Word};
use grond_core::text::capitalised;

use super::{Handoff, PlayScreen};
use crate::words;

impl PlayScreen<'_> {
    pub(super) fn press(&mut self, key: Key) -> Option<Handoff> {
        if self.log.holds_play() && key == Key::Press(KeyPress::Ctrl('p')) {
            return Some(Handoff::History);
        }
        if self.log.takes(key) {
            return None;
        }
        if let Some(exit) = self.leaving.take() {
            let is_sure = matches!(key.char(), Some('y' | 'Y'));
            if !is_sure {
                self.log.hint("Cancelled.".to_owned());
            }
            return is_sure.then_some(Handoff::Leave(exit));
        }
        // An ending is closed as a page is.
        let is_ending =
            self.session.is_over() && matches!(self.controller.mode(), Mode::Commanding);
        let closes = is_ending && (key == Key::Escape || key.char() == Some('q'));
        let handoff = self.input(Input::Key(key));
        handoff.or((closes && matches!(self.controller.mode(), Mode::Commanding))
            .then_some(Handoff::Leave(Exit::Game)))
    }

    /// Shows the next picture of a flight, or else takes the next step of a walk.
    pub(super) fn go_on(&mut self) -> Option<Handoff> {
        if self.still().is_some() {
            self.stills_shown += 1;
            return None;
        }
        (!self.log.holds_play()).then(|| self.input(Input::Continue))?
    }

    fn input(&mut self, input: Input) -> Option<Handoff> {
        if matches!(self.controller.mode(), Mode::Following(_)) {
            self.log.turn_over();
        }
        let before = discriminant(self.controller.mode());
        let request = self.controller.input(input);
        match self.controller.mode() {
            mode if discriminant(mode) == before => {}
            Mode::Aiming(verb) => {
                self.log.hint(format!("{} in which direction?", capitalised(verb)))
            }
            Mode::Targeting(..) | Mode::Looking(_) => self.log.turn_over(),
            _ => {}
        }
        match request? {
            Request::Act(action) => {
                _ = self.conversation.play(self.session, Ok(action), Session::act_or_ask);
                self.catch_up();
            }
            Request::Line(line) => return self.enter(&line),
            Request::Page(name) => match self.session.game().view().page(&name) {
                Some(page) => return self.open(page),
                None => self.log.hint("There is nothing to show yet.".to_owned()),
            },
            Request::Hint(text) => self.log.hint(text),
            Request::Help => return Some(Handoff::Help),
            Request::History => return Some(Handoff::History),
            Request::Redraw => return Some(Handoff::Redraw),
            Request::ClearMessages => self.log.clear(),
            Request::Leave(exit) => return Some(Handoff::Leave(exit)),
            Request::AskToLeave(exit) => {
                self.log.hint(format!("{} [y/n]", words::leaving(exit)));
                self.leaving = Some(exit);
            }
        }
        None
    }

    fn enter(&mut self, line: &str) -> Option<Handoff> {
        match self.conversation.enter(self.session, line) {
            Some(Word::SaveFile(file)) => {
                let saved = words::save_file(self.session, file);
                self.conversation.report(self.session, saved.map(Some));
            }
            Some(Word::Page(page)) => return self.open(page),
            Some(Word::Look) => return self.input(Input::Command(Command::Look)),
            Some(Word::Quit) => return self.input(Input::Command(Command::Quit)),
            Some(_) => return Some(Handoff::Help),
            None => {}
        }
        self.catch_up();
        None
    }

    fn open(&mut self, page: Page) -> Option<Handoff> {
        if page.title.is_empty() {
            self.log.remark(&page);
            return None;
        }
        self.log.turn_over();
        Some(Handoff::Page(page))
    }
}
