//! What each key does.

use grond_core::actions::{Action, Command, KeyPress, Keys};
use grond_core::frame::Page;
use grond_core::grid::Direction;
use grond_core::text::{capitalised, quoted};

use super::{Mode, PlayScreen, Request};
use crate::keymap::spelled;
use crate::screen::answer::Reaction;
use crate::screen::cursor::Cursor;
use crate::screen::dialog::Typing;
use crate::screen::surface::Key;
use crate::{Exit, words};

impl PlayScreen<'_> {
    pub(super) fn press(&mut self, key: Key) -> Option<Request> {
        if self.log.holds_play() && key == Key::Press(KeyPress::Ctrl('p')) {
            return Some(Request::History);
        }
        if self.log.takes(key) {
            return None;
        }
        let (way, scene) = (self.direction(key), &self.frame.scene);
        match std::mem::take(&mut self.mode) {
            Mode::Commanding => {
                match self.answer.as_mut().map(|answer| answer.press(key, way, scene)) {
                    Some(Reaction::Answered(action)) => self.act(action),
                    Some(Reaction::Edited) => {}
                    Some(Reaction::Ignored) | None => return self.command(key),
                }
            }
            Mode::Leaving(exit) if matches!(key.char(), Some('y' | 'Y')) => {
                return Some(Request::Leave(exit));
            }
            Mode::Looking(mut cursor) => {
                if cursor.steer(key, way, scene) || !(key.backs_out() || key == Key::Enter) {
                    self.mode = Mode::Looking(cursor);
                }
            }
            Mode::Leaving(_) => self.cancel(),
            _ if key == Key::Escape => self.cancel(),
            Mode::Following(first) => return self.follow(first, key),
            Mode::Aiming(verb) => self.aim(verb, key),
            Mode::Targeting(verb, cursor) => self.target(verb, cursor, key),
            Mode::Typing(typing) if key == Key::Enter => return self.enter(typing.text()),
            Mode::Typing(mut typing) => {
                typing.edit(key);
                self.mode = Mode::Typing(typing);
            }
        }
        None
    }

    /// Whether the game is waiting for a command.
    const fn is_free(&self) -> bool {
        self.frame.outcome.is_none() && self.answer.is_none()
    }

    fn command(&mut self, key: Key) -> Option<Request> {
        let is_over = self.frame.outcome.is_some();
        if is_over && matches!(key, Key::Enter | Key::Escape) {
            return Some(Request::Leave(Exit::Game));
        }
        let bound = key.press().and_then(|press| self.keymap.command(press.into()));
        if let Some(command) = bound.filter(|command| self.allows(command)).cloned() {
            return self.obey(command);
        }
        let prefix = key.press().filter(|press| self.session.game().guide().is_prefix(*press));
        match (key, prefix) {
            (Key::F1, _) => return Some(Request::Help),
            (Key::Escape, _) => {}
            _ if self.answer.is_some() => self.log.hint(format!("{} is not an answer.", name(key))),
            (_, Some(first)) => {
                if self.frame.scene.preferences.echo_keys {
                    self.log.hint(first.to_string());
                }
                self.mode = Mode::Following(first);
            }
            _ if is_over => return (key.char() == Some('q')).then_some(Request::Leave(Exit::Game)),
            _ => match self.only_action().filter(|_| key == Key::Enter) {
                Some(action) => self.act(action),
                // Space is pressed once too often after many pages of messages.
                None if key.char() == Some(' ') => self.log.turn_over(),
                None => self.shrug(&name(key)),
            },
        }
        None
    }

    fn follow(&mut self, first: KeyPress, key: Key) -> Option<Request> {
        self.log.turn_over();
        let keys = Keys::pair(first, key.press()?);
        match self.keymap.command(keys).cloned() {
            Some(command) if self.allows(&command) => return self.obey(command),
            Some(_) => {}
            None => self.shrug(&quoted(&spelled(keys))),
        }
        None
    }

    /// One may read, or leave, at any time.
    const fn allows(&self, command: &Command) -> bool {
        use Command::*;
        self.is_free() || !matches!(command, Act(_) | Aim(_) | Target(_) | Look | Type)
    }

    fn obey(&mut self, command: Command) -> Option<Request> {
        let scene = &self.frame.scene;
        match command {
            // One who can do nothing else waits, whichever command they give.
            Command::Act(action) => {
                self.act(self.only_action().filter(|it| it.verb() == "wait").unwrap_or(action));
            }
            Command::Aim(verb) => {
                self.log.hint(format!("{} in which direction?", capitalised(verb.as_str())));
                self.mode = Mode::Aiming(verb);
            }
            Command::Target(verb) => {
                self.point(Cursor::aiming(scene).map(|cursor| Mode::Targeting(verb, cursor)));
            }
            Command::Look => self.point(Cursor::looking(scene).map(Mode::Looking)),
            Command::Type => self.mode = Mode::Typing(Typing::default()),
            Command::Page(name) => match self.session.game().view().page(&name) {
                Some(page) => return self.open(page),
                None => self.log.hint("There is nothing to show yet.".to_owned()),
            },
            Command::Help => return Some(Request::Help),
            Command::History => return Some(Request::History),
            Command::Redraw => return Some(Request::Redraw),
            Command::ClearMessages => self.log.clear(),
            Command::Quit => return self.leave(Exit::Game),
            Command::Suspend => return self.leave(Exit::Program),
            _ => {}
        }
        None
    }

    /// Takes a typed line. A verb of the game has the first claim to a word.
    fn enter(&mut self, line: &str) -> Option<Request> {
        let game = self.session.game();
        if let Some(page) = words::page(self.session, line) {
            return self.open(page);
        }
        match line.to_lowercase().as_str() {
            "" => {}
            "help" | "?" if !words::is_verb(game.guide(), line) => return Some(Request::Help),
            _ => self.act(Action::new(line)),
        }
        None
    }

    fn open(&mut self, page: Page) -> Option<Request> {
        if page.title.is_empty() {
            self.log.remark(&page);
            return None;
        }
        self.log.turn_over();
        Some(Request::Page(page))
    }

    fn leave(&mut self, exit: Exit) -> Option<Request> {
        if !self.session.game().guide().confirms_leaving || self.frame.outcome.is_some() {
            return Some(Request::Leave(exit));
        }
        self.log.hint(format!("{} [y/n]", words::leaving(exit)));
        self.mode = Mode::Leaving(exit);
        None
    }

    fn direction(&self, key: Key) -> Option<Direction> {
        key.press().and_then(|press| self.session.game().guide().direction(press)).or(key.arrow())
    }

    fn point(&mut self, mode: Option<Mode>) {
        self.log.turn_over();
        match mode {
            Some(mode) => self.mode = mode,
            None => self.log.hint("There is no map to point at.".to_owned()),
        }
    }

    fn target(&mut self, verb: Action, mut cursor: Cursor, key: Key) {
        let scene = &self.frame.scene;
        if key == Key::Enter {
            return self.act(Action::with(verb.as_str(), &cursor.operand(scene)));
        }
        if !cursor.steer(key, self.direction(key), scene) {
            match key.char() {
                Some(' ') => cursor.go_to_next(),
                Some('Z') => return self.cancel(),
                _ => {}
            }
        }
        self.mode = Mode::Targeting(verb, cursor);
    }

    fn aim(&mut self, verb: Action, key: Key) {
        match self.direction(key) {
            Some(direction) => self.act(Action::toward(verb.as_str(), direction)),
            None if key.backs_out() => self.cancel(),
            None => {
                self.log.hint(format!("{} is not a direction. Esc cancels.", name(key)));
                self.mode = Mode::Aiming(verb);
            }
        }
    }

    fn cancel(&mut self) {
        self.log.hint("Cancelled.".to_owned());
    }

    fn shrug(&mut self, keys: &str) {
        self.log.hint(format!("{keys} does nothing. Press {} for help.", self.help_key()));
    }
}

fn name(key: Key) -> String {
    key.press().map_or_else(|| "That key".to_owned(), |press| quoted(&press.to_string()))
}
