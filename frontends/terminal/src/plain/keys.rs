//! A game's keys, typed as lines.

use grond_core::actions::{Action, Command, Entry, Keys, Prompt};
use grond_core::controller::{Exit, prompts};
use grond_core::frame::Guide;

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
    if let Some(Command::Act(action)) = command(guide, line) {
        return Some(action.clone());
    }
    let typed = Action::new(line);
    match (command(guide, typed.verb())?, typed.operand()) {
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

/// The answer that `line` gives if it is a direction key, and a direction is asked for.
pub(super) fn direction(guide: &Guide, prompt: &Prompt, line: &str) -> Option<Action> {
    let way = guide.direction(line.parse::<char>().ok()?.into())?;
    let choice = prompts::toward(prompt, way).filter(|_| prompt.entry == Some(Entry::Direction));
    choice.map(|choice| choice.action.clone())
}

/// What the key or two that are written in `text` do.
pub(super) fn command<'a>(guide: &'a Guide, text: &str) -> Option<&'a Command> {
    // In any other case, `up` and `down` are more likely words than arrows.
    guide.bound(text.parse().ok().filter(|keys: &Keys| keys.to_string() == text)?)
}
