//! Playing on the full screen: the state of play, and what is drawn for it.

mod keys;

use std::io;

use grond_core::actions::{Action, Command, KeyPress};
use grond_core::frame::{Frame, Page};
use grond_core::game::ActError;
use grond_core::session::{News, Session};
use grond_core::text::capitalised;

use super::answer::Answer;
use super::board::Board;
use super::cursor::Cursor;
use super::dialog::{Dialog, Typing};
use super::log::{Log, Tone};
use super::sheet::Sheet;
use super::surface::{Input, Surface, WithPreferences};
use super::{help, pager};
use crate::Exit;
use crate::keymap::Keymap;
use crate::words::{self, sentence};

/// What the next key is for, unless it answers the game.
#[derive(Default)]
enum Mode {
    #[default]
    Commanding,
    /// It ends the sequence that this key began.
    Following(KeyPress),
    Aiming(Action),
    Targeting(Action, Cursor),
    Looking(Cursor),
    Typing(Typing),
    /// It says whether the player really means to leave.
    Leaving(Exit),
}

/// What a key asks for beyond the game's screen.
enum Request {
    Help,
    History,
    Page(Page),
    Redraw,
    Leave(Exit),
}

struct PlayScreen<'a> {
    session: &'a mut Session,
    keymap: Keymap,
    frame: Frame,
    log: Log,
    mode: Mode,
    answer: Option<Answer>,
    /// Whether the player has been told, since the last step, that leaving cannot save.
    warned: bool,
    /// Whether the last step set the alarm off.
    alarmed: bool,
}

/// Plays until the player leaves.
pub(crate) fn play(surface: &mut dyn Surface, session: &mut Session) -> io::Result<Exit> {
    let surface = &mut WithPreferences::new(surface);
    if session.game().guide().typed {
        return super::typed::play(surface, session);
    }
    let mut player = PlayScreen::new(session);
    loop {
        surface.apply_preferences(&player.frame.scene);
        let key = match surface.show(None, &mut |screen| player.draw(screen))? {
            Input::Key(key) => key,
            Input::Close => return Ok(Exit::Program),
            Input::Tick | Input::Redraw => continue,
        };
        match player.press(key) {
            Some(Request::Help) => {
                let guide = player.session.game().guide();
                pager::help(surface, |width| help::keyed(guide, &player.keymap, width))?;
            }
            Some(Request::History) => pager::history(surface, &player.log)?,
            Some(Request::Page(page)) => pager::page(surface, &page)?,
            Some(Request::Redraw) => surface.wipe(),
            Some(Request::Leave(exit)) if player.may_leave() => return Ok(exit),
            _ => {}
        }
    }
}

impl<'a> PlayScreen<'a> {
    fn new(session: &'a mut Session) -> Self {
        let game = session.game();
        let (keymap, frame, mut log) = (Keymap::new(game.guide()), session.frame(), Log::default());
        log.add(Tone::Story, words::greeting(game).unwrap_or_default());
        let (mode, answer) = (Mode::default(), None);
        let mut this =
            Self { session, keymap, frame, log, mode, answer, warned: false, alarmed: false };
        this.take_in_frame();
        this
    }

    fn take_in_frame(&mut self) {
        let Frame { prompt, scene, messages, .. } = &self.frame;
        let guide = self.session.game().guide();
        let answer = prompt.clone().map(|prompt| Answer::new(prompt, scene, guide));
        self.answer = answer.map(|answer| answer.following(self.answer.as_ref()));
        self.log.apply_preferences(scene);
        self.log.add(Tone::Story, messages.join(" "));
        for news in self.session.take_news() {
            let game = self.session.game();
            match news {
                News::Remark(text) => self.log.add(Tone::Story, text),
                News::Trouble(text) => self.log.add(Tone::Trouble, sentence(text)),
                News::NextGame => {
                    self.keymap = Keymap::new(game.guide());
                    self.log.add(Tone::Story, words::greeting(game).unwrap_or_default());
                }
                _ => {}
            }
        }
    }

    fn draw(&mut self, screen: &mut ratatui::Frame) {
        let hints = &self.hints();
        let (game, scene, log) = (self.session.game(), &self.frame.scene, &mut self.log);
        if let Some(answer) = self.answer.as_mut().filter(|answer| answer.is_sheet) {
            return Sheet { game, scene, log, answer }.draw(screen);
        }
        let dialog = &|width| match (&self.answer, &self.mode) {
            (_, Mode::Leaving(_)) => None,
            (Some(answer), _) => Some(answer.dialog(scene, width)),
            (_, Mode::Typing(typing)) => Some(typing.dialog("Your command?", "", width)),
            (_, Mode::Looking(cursor)) => Some(Dialog::saying(&cursor.description(scene), width)),
            (_, Mode::Targeting(verb, cursor)) => {
                let caption = format!("{}: {}", capitalised(verb.as_str()), cursor.caption(scene));
                Some(Dialog::saying(&caption, width))
            }
            _ => Dialog::ending(game, scene, width),
        };
        let cursor = match &self.mode {
            Mode::Targeting(_, cursor) | Mode::Looking(cursor) => Some(cursor.pos),
            _ => self.answer.as_ref().and_then(Answer::cursor),
        };
        Board { game, scene, log, dialog, hints, cursor, alarmed: self.alarmed }.draw(screen);
    }

    fn hints(&self) -> Vec<(String, &'static str)> {
        let own = |hints: &[(&str, &'static str)]| {
            hints.iter().map(|(key, meaning)| ((*key).to_owned(), *meaning)).collect::<Vec<_>>()
        };
        let bound = |command, meaning| self.keymap.keys_for(&command).map(|keys| (keys, meaning));
        match (&self.mode, &self.answer) {
            (Mode::Leaving(_), _) => own(&[("y", "yes"), ("n", "no")]),
            (_, Some(answer)) => {
                own(&[answer.hints(), &[("F1", "help"), ("Ctrl-C", "save and leave")]].concat())
            }
            (Mode::Following(_) | Mode::Aiming(_), _) => own(&[("Esc", "cancel")]),
            (Mode::Targeting(..), _) => own(&[
                ("Enter", "confirm"),
                ("Tab", "next target"),
                ("←↓↑→", "move"),
                ("Esc", "cancel"),
            ]),
            (Mode::Looking(_), _) => own(&[("←↓↑→", "move"), ("Tab", "next"), ("Z Esc", "done")]),
            (Mode::Typing(_), _) => own(&[("Enter", "play it"), ("Esc", "cancel")]),
            (Mode::Commanding, _) if self.frame.outcome.is_some() => own(&[("Enter", "close")])
                .into_iter()
                .chain(bound(Command::History, "messages"))
                .collect(),
            (Mode::Commanding, _) => {
                let quit = [Command::Quit, Command::Suspend]
                    .iter()
                    .find_map(|it| self.keymap.keys_for(it));
                let hints = [
                    self.only_action().map(|_| ("Enter".to_owned(), "go on")),
                    Some((self.help_key(), "help")),
                    Some((quit.unwrap_or_else(|| "Ctrl-C".to_owned()), "save and quit")),
                    bound(Command::History, "messages"),
                    bound(Command::Type, "command"),
                ];
                hints.into_iter().flatten().collect()
            }
        }
    }

    fn help_key(&self) -> String {
        self.keymap.keys_for(&Command::Help).unwrap_or_else(|| "F1".to_owned())
    }

    fn act(&mut self, action: Action) {
        let fault = match self.session.act_or_ask(action) {
            Ok(()) => None,
            Err(ActError::Fault(fault)) => Some(sentence(fault)),
            Err(refusal) => {
                let typing = self.keymap.keys_for(&Command::Type).filter(|keys| keys == ":");
                return self
                    .log
                    .hint(words::refusal(&refusal, &(typing.unwrap_or_default() + "help")));
            }
        };
        let last = std::mem::replace(&mut self.frame, self.session.frame());
        (self.warned, self.alarmed) = (false, self.frame.scene.alarm && !last.scene.alarm);
        self.log.turn_over();
        self.take_in_frame();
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
