//! What each input does in each mode.

use grond_engine::actions::{Action, Command, KeyPress, Keys};
use grond_engine::text::quoted;
use grond_grid::grid::{Direction, Pos, Tile};

use super::answer::Reaction;
use super::cursor::is_on_map;
use super::{
    Controller, Cursor, Exit, Input, Key, Mode, Request, Typing, describe_tile, spelled, travel,
};

impl Controller {
    /// Takes an input. With no request, at most the [mode](Self::mode) or the
    /// [answer](Self::answer) has changed.
    pub fn input(&mut self, input: Input) -> Option<Request> {
        self.step = None;
        self.flight.clear();
        if self.pause().is_some() {
            match (std::mem::take(&mut self.mode), &input) {
                (Mode::Travelling(goal), Input::Continue) => return self.travel(goal),
                (Mode::Continuing(next), Input::Continue) => return Some(Request::Act(next)),
                _ => {}
            }
        }
        match input {
            Input::Key(key) => self.press(key),
            Input::Direction(way) => {
                let key = self.keymap.step(way).map_or(KeyPress::Arrow(way), |(key, _)| key);
                self.press(key.into())
            }
            Input::Click(pos) if is_on_map(&self.frame.scene, pos) => self.click(pos),
            Input::Command(command) => {
                self.mode = Mode::Commanding;
                self.run(command)
            }
            Input::Text(text) => self.enter(text.trim()),
            Input::Click(_) | Input::Continue => None,
        }
    }

    fn press(&mut self, key: Key) -> Option<Request> {
        let (way, scene) = (self.keymap.direction(key), &self.frame.scene);
        match &mut self.mode {
            Mode::Commanding | Mode::Travelling(_) | Mode::Continuing(_) => {
                match self.answer.as_mut().map(|answer| answer.press(key, way, scene)) {
                    Some(Reaction::Answered(action)) => Some(Request::Act(action)),
                    Some(Reaction::Edited) => None,
                    Some(Reaction::Ignored) | None => self.command(key),
                }
            }
            Mode::Looking(cursor) => {
                if !cursor.steer(key, way, scene) && (key.backs_out() || key == Key::Enter) {
                    self.mode = Mode::Commanding;
                }
                None
            }
            _ if key == Key::Escape => self.cancel(),
            &mut Mode::Following(first) => self.end_sequence(first, key),
            Mode::Aiming(_) => match way {
                Some(way) => self.aim(way),
                None if key.backs_out() => self.cancel(),
                None => hint(format!("{} is not a direction. Esc cancels.", name(key))),
            },
            Mode::Targeting(..) if key == Key::Enter => self.pick_target(),
            Mode::Targeting(_, cursor) => {
                match key.char() {
                    _ if cursor.steer(key, way, scene) => {}
                    Some(' ') => cursor.go_to_next(),
                    Some('Z') => return self.cancel(),
                    _ => {}
                }
                None
            }
            Mode::Typing(typing) if key == Key::Enter => {
                let line = typing.text().to_owned();
                self.enter(&line)
            }
            Mode::Typing(typing) => {
                typing.edit(key);
                None
            }
        }
    }

    /// A finger is not exact, so the first click on a tile only moves a cursor there.
    fn click(&mut self, pos: Pos) -> Option<Request> {
        let scene = &self.frame.scene;
        if let Some(answer) = &mut self.answer {
            return answer.click(pos, scene).map(Request::Act);
        }
        match &mut self.mode {
            Mode::Targeting(_, cursor) | Mode::Looking(cursor) if cursor.pos() != pos => {
                cursor.move_to(pos, scene);
                None
            }
            Mode::Targeting(..) | Mode::Looking(_) => self.press(Key::Enter),
            Mode::Aiming(_) => self.aim(travel::toward(scene.player.pos?, pos)?),
            Mode::Following(_) | Mode::Typing(_) => None,
            _ if self.frame.outcome.is_some() => hint(describe_tile(scene, pos)),
            _ if scene.player.pos != Some(pos) => self.travel(pos),
            _ => {
                // Stairs are taken by the key that they look like.
                let tile = scene.map.as_ref()?.get(pos)?.tile;
                let stairs = tile.filter(|it| matches!(it, Tile::UpStairs | Tile::DownStairs));
                match stairs.and_then(|it| self.keymap.command(it.symbol().into())) {
                    Some(command) => self.run(command.clone()),
                    None => hint(describe_tile(scene, pos)),
                }
            }
        }
    }

    fn travel(&mut self, goal: Pos) -> Option<Request> {
        match travel::next_step(&self.frame.scene, goal) {
            Ok(step) => {
                self.step = step;
                Some(Request::Act(self.keymap.step(step?.way)?.1.clone()))
            }
            Err(obstacle) => hint(format!("In the way: {}. Click it to go on.", obstacle.name)),
        }
    }

    fn enter(&mut self, line: &str) -> Option<Request> {
        if !matches!(self.mode, Mode::Typing(_)) {
            return self.answer.as_ref()?.typed(line).map(Request::Act);
        }
        self.mode = Mode::Commanding;
        (!line.is_empty()).then(|| Request::Line(line.to_owned()))
    }

    fn command(&mut self, key: Key) -> Option<Request> {
        let is_over = self.frame.outcome.is_some();
        if is_over && self.answer.is_none() && key == Key::Enter {
            return Some(Request::Leave(Exit::Game));
        }
        let bound = key.press().and_then(|press| self.keymap.command(press.into()));
        if let Some(command) = bound.filter(|command| self.allows(command)) {
            return self.run(command.clone());
        }
        match (key, key.press().filter(|press| self.keymap.is_prefix(*press))) {
            (Key::F1, _) => Some(Request::Help),
            (Key::Escape, _) => None,
            _ if self.answer.is_some() => hint(format!("{} is not an answer.", name(key))),
            (_, Some(first)) => {
                self.mode = Mode::Following(key);
                self.frame.scene.preferences.echo_keys.then(|| Request::Hint(first.to_string()))
            }
            _ if is_over => None,
            _ => match self.only_action().filter(|_| key == Key::Enter) {
                Some(action) => Some(Request::Act(action.clone())),
                // Space is pressed once too often after many pages of messages.
                None if key.char() == Some(' ') => hint(""),
                None => self.unbound(&name(key)),
            },
        }
    }

    fn end_sequence(&mut self, first: Key, second: Key) -> Option<Request> {
        self.mode = Mode::Commanding;
        let keys = Keys::pair(first.press()?, second.press()?);
        match self.keymap.command(keys) {
            Some(command) if self.allows(command) => self.run(command.clone()),
            Some(_) => None,
            None => self.unbound(&quoted(&spelled(keys))),
        }
    }

    /// One may read, or leave, at any time.
    const fn allows(&self, command: &Command) -> bool {
        use Command::*;
        let is_free = self.frame.outcome.is_none() && self.answer.is_none();
        is_free || !matches!(command, Act(_) | Aim(_) | Target(_) | Look | Type)
    }

    fn run(&mut self, command: Command) -> Option<Request> {
        if !self.allows(&command) {
            return hint(if self.answer.is_some() {
                "Answer the question first."
            } else {
                "The game is over."
            });
        }
        let scene = &self.frame.scene;
        let leave = |exit| match self.confirms_leaving && self.frame.outcome.is_none() {
            true => Request::AskToLeave(exit),
            false => Request::Leave(exit),
        };
        let mode = match command {
            // One who can do nothing else waits, whichever command they give.
            Command::Act(action) => {
                let wait = self.only_action().filter(|it| it.verb() == "wait");
                return Some(Request::Act(wait.cloned().unwrap_or(action)));
            }
            Command::Aim(verb) => Some(Mode::Aiming(verb.to_string())),
            Command::Target(verb) => {
                Cursor::aiming(scene).map(|cursor| Mode::Targeting(verb.to_string(), cursor))
            }
            Command::Look => Cursor::looking(scene).map(Mode::Looking),
            Command::Type => Some(Mode::Typing(Typing::default())),
            Command::Page(name) => return Some(Request::Page(name)),
            Command::Help => return Some(Request::Help),
            Command::History => return Some(Request::History),
            Command::Redraw => return Some(Request::Redraw),
            Command::ClearMessages => return Some(Request::ClearMessages),
            Command::Quit => return Some(leave(Exit::Game)),
            Command::Suspend => return Some(leave(Exit::Program)),
            _ => return None,
        };
        let Some(mode) = mode else { return hint("There is no map to point at.") };
        self.mode = mode;
        None
    }

    fn aim(&mut self, way: Direction) -> Option<Request> {
        let Mode::Aiming(verb) = std::mem::take(&mut self.mode) else { return None };
        Some(Request::Act(Action::toward(&verb, way)))
    }

    fn pick_target(&mut self) -> Option<Request> {
        let Mode::Targeting(verb, cursor) = std::mem::take(&mut self.mode) else { return None };
        Some(Request::Act(Action::with(&verb, &cursor.operand(&self.frame.scene))))
    }

    fn cancel(&mut self) -> Option<Request> {
        self.mode = Mode::Commanding;
        hint("Cancelled.")
    }

    fn unbound(&self, keys: &str) -> Option<Request> {
        hint(format!("{keys} does nothing. Press {} for help.", self.keymap.help_key()))
    }
}

fn hint(text: impl Into<String>) -> Option<Request> {
    Some(Request::Hint(text.into()))
}

fn name(key: Key) -> String {
    key.press().map_or_else(|| "That key".to_owned(), |press| quoted(&press.to_string()))
}
