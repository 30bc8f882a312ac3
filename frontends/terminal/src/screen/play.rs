//! Playing on the full screen: what each key does.

use std::io;

use grond_core::actions::{Action, Command, KeyPress};
use grond_core::frame::Frame;
use grond_core::game::ActError;
use grond_core::grid::Direction;
use grond_core::session::Session;
use grond_core::text::{capitalised, quoted};

use super::board::Board;
use super::cursor::Cursor;
use super::dialog::{Answer, Dialog, Reaction, Typing};
use super::help::help;
use super::log::{Log, Tone};
use super::pager;
use super::surface::{Input, Key, Surface};
use crate::Exit;
use crate::words::{self, sentence};

/// What the next key is for, while the game itself asks nothing.
#[derive(Default)]
enum Mode {
    #[default]
    Commanding,
    Aiming(Action),
    Targeting(Cursor),
    Typing(Typing),
}

/// What a key asks for beyond the game's screen.
enum Request {
    Help,
    History,
    Leave(Exit),
}

struct Player<'a> {
    session: &'a mut Session,
    frame: Frame,
    log: Log,
    mode: Mode,
    answer: Answer,
    /// Whether the player has been told, since the last step, that leaving cannot save.
    warned: bool,
}

/// Plays until the player leaves.
pub(crate) fn play(surface: &mut dyn Surface, session: &mut Session) -> io::Result<Exit> {
    if session.game().guide().typed {
        return super::typed::play(surface, session);
    }
    let mut player = Player::new(session);
    loop {
        let key = match surface.show(None, &mut |screen| player.draw(screen))? {
            Input::Key(key) => key,
            Input::Close => return Ok(Exit::Program),
            Input::Tick | Input::Redraw => continue,
        };
        match player.press(key) {
            Some(Request::Help) => {
                pager::read(surface, "Help", 0, |width| {
                    help(player.session.game().guide(), width)
                })?;
            }
            Some(Request::History) => {
                pager::read(surface, "Messages", pager::END, |width| player.log.history(width))?;
            }
            Some(Request::Leave(exit)) if player.may_leave() => return Ok(exit),
            _ => {}
        }
    }
}

impl<'a> Player<'a> {
    fn new(session: &'a mut Session) -> Self {
        let (frame, mut log) = (session.game().frame(), Log::default());
        log.add(Tone::Story, words::greeting(session.game()).unwrap_or_default());
        log.add(Tone::Story, frame.messages.join(" "));
        Self {
            session,
            frame,
            log,
            mode: Mode::default(),
            answer: Answer::default(),
            warned: false,
        }
    }

    fn draw(&mut self, screen: &mut ratatui::Frame) {
        let hints = &self.hints();
        let game = self.session.game();
        let dialog = &|width| match (&self.frame.prompt, &self.mode) {
            (Some(prompt), _) => Some(self.answer.dialog(prompt, width)),
            (None, Mode::Typing(typing)) => Some(typing.dialog("Your command?", "", width)),
            _ => Dialog::ending(game, width),
        };
        let cursor = match &self.mode {
            Mode::Targeting(cursor) => Some(cursor.pos),
            _ => None,
        };
        Board { game, scene: &self.frame.scene, log: &mut self.log, dialog, hints, cursor }
            .draw(screen);
    }

    fn hints(&self) -> Vec<(String, &'static str)> {
        let own = |hints: &[(&str, &'static str)]| {
            hints.iter().map(|(key, deed)| ((*key).to_owned(), *deed)).collect::<Vec<_>>()
        };
        match self.mode {
            _ if self.frame.outcome.is_some() => own(&[("Enter", "close"), ("Ctrl-P", "messages")]),
            _ if self.frame.prompt.is_some() => {
                own(&[("Enter", "answer"), ("F1", "help"), ("Ctrl-C", "save and leave")])
            }
            Mode::Aiming(_) => own(&[("Esc", "cancel")]),
            Mode::Targeting(_) => own(&[
                ("Enter", "confirm"),
                ("Tab", "next target"),
                ("←↓↑→", "move"),
                ("Esc", "cancel"),
            ]),
            Mode::Typing(_) => own(&[("Enter", "play it"), ("Esc", "cancel")]),
            Mode::Commanding => {
                let keys = &self.session.game().guide().keys;
                let quit = keys.iter().find(|binding| binding.command == Command::Quit);
                let quit = quit.map_or_else(|| "Ctrl-C".to_owned(), |it| it.keys.to_string());
                let mut hints = own(&[("?", "help"), ("Ctrl-P", "messages"), (":", "command")]);
                hints.insert(1, (quit, "save and quit"));
                hints.splice(..0, self.only_action().map(|_| ("Enter".to_owned(), "go on")));
                hints
            }
        }
    }

    fn press(&mut self, key: Key) -> Option<Request> {
        if self.log.has_more() {
            let holds_play = self.log.holds_play();
            match key {
                Key::Enter | Key::Press(KeyPress::Char(' ')) => self.log.page_on(),
                Key::Press(KeyPress::Ctrl('p')) => return Some(Request::History),
                Key::Escape if holds_play => self.log.turn_over(),
                _ if holds_play => {}
                _ => return self.take(key),
            }
            return None;
        }
        self.take(key)
    }

    fn take(&mut self, key: Key) -> Option<Request> {
        if let Some(prompt) = &self.frame.prompt {
            match self.answer.press(key, prompt) {
                Reaction::Answered(action) => self.act(action),
                Reaction::Edited => {}
                Reaction::Ignored => return self.command(key),
            }
            return None;
        }
        match std::mem::take(&mut self.mode) {
            Mode::Commanding => return self.command(key),
            _ if key == Key::Escape => self.log.hint("Cancelled.".to_owned()),
            Mode::Aiming(verb) => self.aim(verb, key),
            Mode::Targeting(cursor) => self.target(cursor, key),
            Mode::Typing(typing) if key == Key::Enter => match typing.text() {
                "" => {}
                text if self.asks_for_help(text) => return Some(Request::Help),
                text => self.act(Action::new(text)),
            },
            Mode::Typing(mut typing) => {
                typing.edit(key);
                self.mode = Mode::Typing(typing);
            }
        }
        None
    }

    /// The game's own keys come before the terminal's.
    fn command(&mut self, key: Key) -> Option<Request> {
        let over = self.frame.outcome.is_some();
        let free = !over && self.frame.prompt.is_none();
        let bound = match key {
            Key::Press(press) => self.session.game().guide().command(press).cloned(),
            _ => None,
        };
        match (bound, key) {
            (Some(Command::Quit), _) => return Some(Request::Leave(Exit::Game)),
            (Some(Command::Suspend), _) => return Some(Request::Leave(Exit::Program)),
            (Some(Command::ClearMessages), _) => self.log.clear(),
            (Some(Command::Act(action)), _) if free => self.act(action),
            (Some(Command::Aim(verb)), _) if free => {
                self.log.hint(format!("{} in which direction?", capitalised(verb.as_str())));
                self.mode = Mode::Aiming(verb);
            }
            (Some(Command::Target(verb)), _) if free => {
                match Cursor::new(verb, &self.frame.scene) {
                    Some(cursor) => self.point(cursor),
                    None => self.log.hint("There is no map to point at.".to_owned()),
                }
            }
            (_, Key::F1 | Key::Press(KeyPress::Char('?'))) => return Some(Request::Help),
            (_, Key::Press(KeyPress::Ctrl('p'))) => return Some(Request::History),
            (_, Key::Enter | Key::Escape | Key::Press(KeyPress::Char('q'))) if over => {
                return Some(Request::Leave(Exit::Game));
            }
            (_, Key::Press(KeyPress::Ctrl('l')) | Key::Escape) => {}
            _ if over => {}
            _ if !free => self.log.hint(format!("{} is not an answer.", name(key))),
            (_, Key::Press(KeyPress::Char(':'))) => self.mode = Mode::Typing(Typing::default()),
            _ => match self.only_action().filter(|_| key == Key::Enter) {
                Some(action) => self.act(action),
                None => self.log.hint(format!("{} does nothing. Press ? for help.", name(key))),
            },
        }
        None
    }

    /// A verb of the game has the first claim to the word.
    fn asks_for_help(&self, text: &str) -> bool {
        let is = |word: &str| word.eq_ignore_ascii_case(text);
        (is("help") || is("?")) && !self.session.game().guide().verbs.iter().any(|it| is(&it.verb))
    }

    fn direction(&self, key: Key) -> Option<Direction> {
        let bound = match key {
            Key::Press(press) => self.session.game().guide().direction(press),
            _ => None,
        };
        bound.or(key.arrow())
    }

    fn target(&mut self, mut cursor: Cursor, key: Key) {
        let scene = &self.frame.scene;
        match (key, self.direction(key)) {
            (Key::Enter, _) => return self.act(cursor.action(scene)),
            (_, Some(direction)) => cursor.step(direction, scene),
            (Key::Tab | Key::Press(KeyPress::Char(' ')), _) => cursor.go_to_next(scene),
            _ => {}
        }
        self.point(cursor);
    }

    fn point(&mut self, cursor: Cursor) {
        self.log.hint(cursor.caption(&self.frame.scene));
        self.mode = Mode::Targeting(cursor);
    }

    fn aim(&mut self, verb: Action, key: Key) {
        match self.direction(key) {
            Some(direction) => self.act(Action::toward(verb.as_str(), direction)),
            None => {
                self.log.hint(format!("{} is not a direction. Esc cancels.", name(key)));
                self.mode = Mode::Aiming(verb);
            }
        }
    }

    fn act(&mut self, action: Action) {
        let fault = match self.session.act(action) {
            Ok(()) => None,
            Err(ActError::Fault(fault)) => Some(sentence(fault)),
            Err(refusal) => return self.log.hint(words::refusal(&refusal, ":help")),
        };
        self.frame = self.session.game().frame();
        (self.answer, self.warned) = (Answer::default(), false);
        self.log.turn_over();
        self.log.add(Tone::Story, self.frame.messages.join(" "));
        for trouble in fault.into_iter().chain(self.session.take_warning().map(sentence)) {
            self.log.add(Tone::Trouble, trouble);
        }
    }

    /// What a player who has no choice can do, such as wait. No key need be bound to it.
    fn only_action(&self) -> Option<Action> {
        self.frame.actions.first().filter(|_| self.frame.actions.len() == 1).cloned()
    }

    /// A game that cannot be saved is left only by asking twice.
    fn may_leave(&mut self) -> bool {
        let Some(error) = self.session.flush().err().filter(|_| !self.warned) else { return true };
        self.warned = true;
        self.log.turn_over();
        self.log.add(Tone::Trouble, sentence(error) + " Ask again to leave all the same.");
        false
    }
}

fn name(key: Key) -> String {
    match key {
        Key::Press(press) => quoted(&press.to_string()),
        _ => "That key".to_owned(),
    }
}
