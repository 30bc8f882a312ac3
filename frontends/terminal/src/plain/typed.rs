//! A typed game in plain text. It tells its own rooms, so only its words are passed on.

use std::io;

use grond_core::controller::{Exit, Passage, explain};
use grond_core::session::{Session, Word};

use super::TextConsole;
use crate::describe;
use crate::typed_game::{self, TypedGame};

/// Plays until the game or the input ends, or the player quits.
pub(super) fn play(console: &mut TextConsole, session: &mut Session) -> io::Result<Exit> {
    let mut game = TypedGame::new(session);
    loop {
        console.say_all(game.take_passages().map(told))?;
        if game.session.is_over() {
            return Ok(Exit::Game);
        }
        let Some(line) = console.read_line()? else { return Ok(Exit::Program) };
        match game.hear(&line) {
            Some(Word::Quit) => return Ok(Exit::Game),
            Some(_) => {
                let guide = game.session.game().guide();
                console.say_help(&typed_game::commands(guide), guide)?;
            }
            None => {}
        }
    }
}

fn told(passage: Passage) -> String {
    match passage {
        Passage::Echo(line) => format!("> {line}"),
        Passage::Story(message) => message.to_string(),
        Passage::Remark(text) | Passage::Trouble(text) => text,
        Passage::Refusal(why) => explain(&why, "help"),
        Passage::Question(prompt) => describe::menu(&prompt),
        Passage::Page(page) => page.to_string(),
        Passage::Again(_) | Passage::Break => String::new(),
    }
}
