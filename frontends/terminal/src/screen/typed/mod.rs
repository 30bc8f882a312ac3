//! A typed game on the full screen: a transcript, a line to type on, and a panel at the side.

mod editor;
mod page;
mod side;
mod transcript;

use std::io;

use grond_core::actions::{Action, KeyPress, Prompt};
use grond_core::controller::{Exit, Key, Passage, prompts::shorthand};
use grond_core::frame::Scene;
use grond_core::grid::Direction;
use grond_core::session::{Session, Word};

use self::editor::Editor;
pub(super) use self::page::Page;
pub(super) use self::transcript::Transcript;
use super::surface::{Surface, WithPreferences};
use super::{help, pager};
use crate::typed_game::TypedGame;
use crate::words;

struct TypedScreen<'a> {
    game: TypedGame<'a>,
    scene: Scene,
    prompt: Option<Prompt>,
    transcript: Transcript,
    editor: Editor,
}

/// Plays until the player leaves.
pub(super) fn play(surface: &mut WithPreferences, session: &mut Session) -> io::Result<Exit> {
    let mut typed = TypedScreen {
        scene: session.game().view().scene(),
        game: TypedGame::new(session),
        prompt: None,
        transcript: Transcript::default(),
        editor: Editor::default(),
    };
    typed.catch_up();
    loop {
        surface.apply_preferences(&typed.scene);
        let key = surface.next_key(&mut |screen| typed.draw(screen))?;
        let Some(key) = key else { return Ok(Exit::Program) };
        match typed.press(key) {
            Some(Word::Quit) => return Ok(Exit::Game),
            Some(_) => {
                let guide = typed.game.session.game().guide();
                pager::help(surface, |width, wanted| help::typed(guide, width, wanted))?;
            }
            None => {}
        }
    }
}

impl TypedScreen<'_> {
    fn draw(&mut self, screen: &mut ratatui::Frame) {
        let session = &self.game.session;
        let hints: &[_] = match self.prompt {
            _ if session.is_over() => &[("Enter", "close"), ("PgUp PgDn", "scroll")],
            Some(_) => &[
                ("Enter", "answer"),
                ("↑ ↓", "choices"),
                ("PgUp PgDn", "scroll"),
                ("F1", "help"),
                ("Ctrl-C", "save and leave"),
            ],
            None => &[
                ("Tab", "complete"),
                ("↑ ↓", "history"),
                ("PgUp PgDn", "scroll"),
                ("F1", "help"),
                ("Ctrl-C", "save and leave"),
            ],
        };
        let implied = self.implied();
        let (game, scene, transcript) = (session.game(), &self.scene, &mut self.transcript);
        let typing = (!session.is_over()).then_some((&self.editor, implied.as_str()));
        Page { game, scene, transcript, hints }.draw(screen, typing);
    }

    fn press(&mut self, key: Key) -> Option<Word<'static>> {
        let over = self.game.session.is_over();
        match (key, key.arrow()) {
            (Key::F1, _) => return Some(Word::Help),
            (_, Some(Direction::NorthEast)) => self.transcript.page_up(),
            (_, Some(Direction::SouthEast)) => self.transcript.page_down(),
            (Key::Enter, _) if self.editor.is_empty() && self.transcript.has_more() => {
                self.transcript.page_down();
            }
            (Key::Enter | Key::Escape | Key::Press(KeyPress::Char('q')), _) if over => {
                return Some(Word::Quit);
            }
            _ if over => {}
            (Key::Enter, _) => return self.send(),
            (Key::Tab, _) => self.editor.complete(|start| self.game.completions(start)),
            (_, Some(way @ (Direction::North | Direction::South))) => {
                let back = way == Direction::North;
                match &self.prompt {
                    Some(prompt) => {
                        let answers = prompt.choices.iter().map(|it| it.action.operand().into());
                        self.editor.cycle(answers.collect(), back);
                    }
                    None => self.editor.recall(back),
                }
            }
            _ => self.editor.edit(key),
        }
        None
    }

    fn send(&mut self) -> Option<Word<'static>> {
        let line = self.editor.take(self.prompt.is_none());
        let echo = if line.is_empty() { self.implied() } else { self.spelled_out(&line) };
        if echo.is_empty() {
            return None;
        }
        self.transcript.begin(echo);
        let request = self.game.hear(&line);
        self.catch_up();
        request
    }

    fn catch_up(&mut self) {
        self.transcript.extend(self.game.take_passages());
        let session = &self.game.session;
        (self.scene, self.prompt) = (session.game().view().scene(), session.prompt());
        let ending = words::ending(session.game()).filter(|_| session.is_over());
        self.transcript.extend(ending.map(Passage::Remark));
    }

    /// What Enter alone would say.
    fn implied(&self) -> String {
        let words = if self.prompt.is_some() { Action::operand } else { Action::as_str };
        self.game.implied().as_ref().map_or("", words).to_owned()
    }

    /// A choice's key means little once its question has scrolled away.
    fn spelled_out(&self, line: &str) -> String {
        let mut choices = self.prompt.iter().flat_map(|prompt| &prompt.choices);
        let picked = choices.find(|choice| shorthand(choice).eq_ignore_ascii_case(line));
        match picked {
            Some(choice) if choice.action.number().is_ok() => choice.label.clone(),
            Some(choice) => choice.action.operand().to_owned(),
            None => line.to_owned(),
        }
    }
}
