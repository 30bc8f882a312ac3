//! Playing on the full screen: the state of play, and what is drawn for it.

mod keys;

use std::io;

use grond_core::actions::{Action, Command, Refusal};
use grond_core::controller::{Controller, Cursor, Exit, Mode, describe_tile};
use grond_core::frame::{Frame, Page};
use grond_core::game::ActError;
use grond_core::session::{News, Session};
use grond_core::text::capitalised;

use super::board::Board;
use super::dialog::Dialog;
use super::log::{Log, Tone};
use super::sheet::Sheet;
use super::surface::{Input, Surface, WithPreferences};
use super::{help, pager, question};
use crate::words::{self, sentence};

/// What a key asks for beyond the game's screen.
enum Handoff {
    Help,
    History,
    Page(Page),
    Redraw,
    Leave(Exit),
}

struct PlayScreen<'a> {
    session: &'a mut Session,
    controller: Controller,
    log: Log,
    /// Where the player is asked whether they mean to go.
    leaving: Option<Exit>,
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
        surface.apply_preferences(&player.controller.frame().scene);
        let key = match surface.show(None, &mut |screen| player.draw(screen))? {
            Input::Key(key) => key,
            Input::Close => return Ok(Exit::Program),
            Input::Tick | Input::Redraw => continue,
        };
        match player.press(key) {
            Some(Handoff::Help) => {
                let guide = player.session.game().guide();
                pager::help(surface, |width| {
                    help::keyed(guide, player.controller.keymap(), width)
                })?;
            }
            Some(Handoff::History) => pager::history(surface, &player.log)?,
            Some(Handoff::Page(page)) => pager::page(surface, &page)?,
            Some(Handoff::Redraw) => surface.wipe(),
            Some(Handoff::Leave(exit)) if player.may_leave() => return Ok(exit),
            _ => {}
        }
    }
}

impl<'a> PlayScreen<'a> {
    fn new(session: &'a mut Session) -> Self {
        let (game, mut log) = (session.game(), Log::default());
        let controller = Controller::new(game.guide(), session.frame());
        log.add(Tone::Story, words::greeting(game).unwrap_or_default());
        let mut this =
            Self { session, controller, log, leaving: None, warned: false, alarmed: false };
        this.log_frame();
        this
    }

    fn show(&mut self, frame: Frame) {
        self.alarmed = frame.scene.alarm && !self.controller.frame().scene.alarm;
        self.controller.show(self.session.game().guide(), frame);
        self.log.turn_over();
        self.log_frame();
    }

    fn log_frame(&mut self) {
        let Frame { scene, messages, .. } = self.controller.frame();
        self.log.apply_preferences(scene);
        self.log.add(Tone::Story, messages.join(" "));
        for news in self.session.take_news() {
            match news {
                News::Remark(text) => self.log.add(Tone::Story, text),
                News::Trouble(text) => self.log.add(Tone::Trouble, sentence(text)),
                News::NextGame => {
                    let greeting = words::greeting(self.session.game());
                    self.log.add(Tone::Story, greeting.unwrap_or_default());
                }
                _ => {}
            }
        }
    }

    fn draw(&mut self, screen: &mut ratatui::Frame) {
        let (hints, controller) = (&self.hints(), &self.controller);
        let (game, scene, log) = (self.session.game(), &controller.frame().scene, &mut self.log);
        if let Some(answer) = controller.answer().filter(|answer| answer.is_sheet()) {
            let pages = Sheet { game, scene, log, answer }.draw(screen);
            return self.controller.set_pages(pages);
        }
        let dialog = &|width| match (controller.answer(), controller.mode()) {
            _ if self.leaving.is_some() => None,
            (Some(answer), _) => Some(question::dialog(answer, scene, width)),
            (_, Mode::Typing(typing)) => Some(Dialog::typing(typing, "Your command?", "", width)),
            (_, Mode::Looking(cursor)) => {
                Some(Dialog::saying(&describe_tile(scene, cursor.pos()), width))
            }
            (_, Mode::Targeting(verb, cursor)) => {
                let caption = format!("{}: {}", capitalised(verb), cursor.caption(scene));
                Some(Dialog::saying(&caption, width))
            }
            _ => Dialog::ending(game, scene, width),
        };
        let cursor = controller.cursor().map(Cursor::pos);
        Board { game, scene, log, dialog, hints, cursor, alarmed: self.alarmed }.draw(screen);
    }

    fn hints(&self) -> Vec<(String, &'static str)> {
        let own = |hints: &[(&str, &'static str)]| {
            hints.iter().map(|(key, meaning)| ((*key).to_owned(), *meaning)).collect::<Vec<_>>()
        };
        let (controller, keymap) = (&self.controller, self.controller.keymap());
        let bound = |command, meaning| keymap.keys_for(&command).map(|keys| (keys, meaning));
        match (controller.mode(), controller.answer()) {
            _ if self.leaving.is_some() => own(&[("y", "yes"), ("n", "no")]),
            (_, Some(answer)) => {
                own(&[question::hints(answer), &[("F1", "help"), ("Ctrl-C", "save and leave")]]
                    .concat())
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
            _ if controller.frame().outcome.is_some() => own(&[("Enter", "close")])
                .into_iter()
                .chain(bound(Command::History, "messages"))
                .collect(),
            (Mode::Commanding | Mode::Travelling(_), _) => {
                let quit =
                    [Command::Quit, Command::Suspend].iter().find_map(|it| keymap.keys_for(it));
                let hints = [
                    controller.only_action().map(|_| ("Enter".to_owned(), "go on")),
                    Some((keymap.help_key(), "help")),
                    Some((quit.unwrap_or_else(|| "Ctrl-C".to_owned()), "save and quit")),
                    bound(Command::History, "messages"),
                    bound(Command::Type, "command"),
                ];
                hints.into_iter().flatten().collect()
            }
        }
    }

    fn act(&mut self, action: Result<Action, Refusal>) {
        let played = action.map_err(ActError::from).and_then(|it| self.session.act_or_ask(it));
        let fault = match played {
            Ok(()) => None,
            Err(ActError::Fault(fault)) => Some(sentence(fault)),
            Err(refusal) => {
                let typing = self.controller.keymap().keys_for(&Command::Type);
                let help = if typing.as_deref() == Some(":") { ":help" } else { "help" };
                return self.log.hint(words::refusal(&refusal, help));
            }
        };
        self.warned = false;
        self.show(self.session.frame());
        for trouble in fault.into_iter().chain(self.session.take_warning().map(sentence)) {
            self.log.add(Tone::Trouble, trouble);
        }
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
