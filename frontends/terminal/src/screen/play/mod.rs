//! Playing on the full screen: the state of play, and what is drawn for it.

mod keys;

use std::io;
use std::time::Duration;

use grond_core::actions::Command;
use grond_core::controller::{
    BEAT, Controller, Conversation, Cursor, Exit, Mode, Passage, Still, describe_tile, explain,
};
use grond_core::frame::{Colour, Glyph, Page, Scene};
use grond_core::grid::Tile;
use grond_core::session::Session;
use grond_core::text::capitalised;

use super::board::Board;
use super::dialog::Dialog;
use super::log::Log;
use super::sheet::Sheet;
use super::surface::{Input, Surface, WithPreferences};
use super::{help, pager, question};
use crate::describe;

/// How many of the commands that matter now are hinted at.
const MOST_RELEVANT: usize = 3;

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
    conversation: Conversation,
    log: Log,
    /// Where the player is asked whether they mean to go.
    leaving: Option<Exit>,
    /// Whether the last step set the alarm off.
    alarmed: bool,
    /// How far the flight of its projectiles has been shown.
    stills_shown: usize,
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
        let pause = player.pause();
        let paint = &mut |screen: &mut ratatui::Frame| player.draw(screen);
        let input = match pause {
            Some(time) => surface.flash(time, paint)?,
            None => surface.show(None, paint)?,
        };
        let handoff = match input {
            Input::Key(key) => player.press(key),
            Input::Tick => player.go_on(),
            Input::Redraw => None,
            Input::Close => return Ok(Exit::Program),
        };
        match handoff {
            Some(Handoff::Help) => {
                let guide = player.session.game().guide();
                pager::help(surface, |width, wanted| {
                    help::keyed(guide, player.controller.keymap(), width, wanted)
                })?;
            }
            Some(Handoff::History) => pager::history(surface, &player.log)?,
            Some(Handoff::Page(page)) => pager::page(surface, &page)?,
            Some(Handoff::Redraw) => surface.wipe(),
            Some(Handoff::Leave(exit)) => {
                if player.conversation.may_leave(player.session, "Ask again to leave all the same.")
                {
                    return Ok(exit);
                }
                player.catch_up();
            }
            None => {}
        }
    }
}

impl<'a> PlayScreen<'a> {
    fn new(session: &'a mut Session) -> Self {
        let controller = Controller::new(session.game().guide(), session.frame());
        let mut conversation = Conversation::new(session, describe::room);
        let mut log = Log::default();
        log.apply_preferences(&controller.frame().scene);
        log.tell(conversation.take_passages());
        Self {
            session,
            controller,
            conversation,
            log,
            leaving: None,
            alarmed: false,
            stills_shown: 0,
        }
    }

    /// Shows what came of an action or a line. A refusal has changed nothing, and is only a hint.
    fn catch_up(&mut self) {
        let passages = self.conversation.take_passages();
        if let [Passage::Refusal(why)] = &passages[..] {
            let typing = self.controller.keymap().keys_for(&Command::Type);
            let help = if typing.as_deref() == Some(":") { ":help" } else { "help" };
            return self.log.hint(explain(why, help));
        }
        let frame = self.session.frame();
        self.alarmed = frame.scene.alarm && !self.controller.frame().scene.alarm;
        self.log.turn_over();
        self.log.apply_preferences(&frame.scene);
        self.log.tell(passages);
        self.controller.show(self.session.game().guide(), frame);
        self.stills_shown = 0;
    }

    fn still(&self) -> Option<&Still> {
        self.controller.flight().get(self.stills_shown)
    }

    /// How long the picture stands, if it is to change by itself.
    fn pause(&self) -> Option<Duration> {
        let walk = || self.controller.pause().filter(|_| !self.log.holds_play());
        self.still().map(|_| BEAT).or_else(walk)
    }

    /// The scene, with what is in flight or what the cursor would reach.
    fn scene(&self) -> Scene {
        let mut scene = self.controller.frame().scene.clone();
        let Some(map) = &mut scene.map else { return scene };
        for pos in self.controller.preview(self.session.game().view()) {
            if let Some(cell) = map.get_mut(pos) {
                // The star is for screens with no colour.
                let is_bare = cell
                    .tile
                    .is_none_or(|tile| tile == Tile::Floor && cell.glyph.symbol == tile.symbol());
                let glyph = if is_bare { Glyph::new('*', Colour::LightYellow) } else { cell.glyph };
                cell.glyph = glyph.on(Colour::Blue);
            }
        }
        for (pos, glyph) in self.still().into_iter().flatten() {
            if let Some(cell) = map.get_mut(*pos) {
                (cell.glyph, cell.in_sight) = (glyph.over(cell.glyph), true);
            }
        }
        scene
    }

    fn draw(&mut self, screen: &mut ratatui::Frame) {
        let (hints, controller, shown) = (&self.hints(), &self.controller, &self.scene());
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
        let actions = controller.relevant_actions(game.view());
        let keyed = actions.iter().filter_map(|(keys, it)| Some((keys.clone()?, it.as_str())));
        let relevant = &keyed.take(MOST_RELEVANT).collect::<Vec<_>>();
        Board { game, scene: shown, log, dialog, hints, relevant, cursor, alarmed: self.alarmed }
            .draw(screen);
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
            (Mode::Travelling(_) | Mode::Continuing(_), _) => own(&[("Esc", "stop")]),
            (Mode::Commanding, _) => {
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
}
