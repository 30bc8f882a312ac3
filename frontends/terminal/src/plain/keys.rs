//! A game's keys, typed as lines.

use grond_core::actions::{Action, Command};
use grond_core::frame::Guide;

use crate::Exit;

/// Where the key that is the whole of `line` leads, if it is one that leaves the game.
pub(super) fn exit(guide: &Guide, line: &str) -> Option<Exit> {
    match command(guide, line)? {
        Command::Quit => Some(Exit::Game),
        Command::Suspend => Some(Exit::Program),
        _ => None,
    }
}

/// What `line` plays if it is a key. One that aims is followed by a direction, or a direction key.
pub(super) fn action(guide: &Guide, line: &str) -> Option<Action> {
    let typed = Action::new(line);
    match (command(guide, typed.verb())?, typed.operand()) {
        (Command::Act(action), "") => Some(action.clone()),
        (Command::Aim(verb), way) => {
            let keyed = || guide.direction(way.parse::<char>().ok()?.into());
            Some(match typed.direction().ok().or_else(keyed) {
                Some(direction) => Action::toward(verb.as_str(), direction),
                None => Action::with(verb.as_str(), way),
            })
        }
        _ => None,
    }
}

fn command<'a>(guide: &'a Guide, word: &str) -> Option<&'a Command> {
    guide.command(word.parse::<char>().ok()?.into())
}
