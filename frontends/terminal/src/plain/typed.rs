//! A typed game in plain text. It tells its own rooms, so only its words are passed on.

use std::io;

use grond_core::controller::Exit;
use grond_core::frame::Guide;
use grond_core::session::Session;

use super::TextConsole;
use crate::conversation::{self, Conversation, Passage, Request};
use crate::describe;

/// Plays until the game or the input ends, or the player quits.
pub(super) fn play(console: &mut TextConsole, session: &mut Session) -> io::Result<Exit> {
    let mut conversation = Conversation::new(session);
    loop {
        console.say_all(conversation.take_passages().into_iter().map(told))?;
        if conversation.session().is_over() {
            return Ok(Exit::Game);
        }
        let Some(line) = console.read_line()? else { return Ok(Exit::Program) };
        match conversation.hear(&line) {
            Some(Request::Quit) => return Ok(Exit::Game),
            Some(Request::Help) => console.say_all(help(conversation.session().game().guide()))?,
            None => {}
        }
    }
}

fn told(passage: Passage) -> String {
    match passage {
        Passage::Echo(line) => format!("> {line}"),
        Passage::Story(text) | Passage::Remark(text) | Passage::Trouble(text) => text,
        Passage::Question(prompt) => describe::menu(&prompt),
        Passage::Page(page) => page.to_string(),
        Passage::Break => String::new(),
    }
}

fn help(guide: &Guide) -> Vec<String> {
    let mut lines = Vec::new();
    for (heading, commands) in conversation::commands(guide) {
        lines.push(format!("{heading}:"));
        lines.extend(commands.iter().map(|(usage, help)| format!("  {usage}: {help}")));
    }
    lines.extend_from_slice(&guide.about);
    lines
}
