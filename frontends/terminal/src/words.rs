//! What the screen and the plain text both say.

use std::path::Path;
use std::time::Duration;

use grond_core::controller::Exit;
use grond_core::ending::Ending;
use grond_core::frame::Guide;
use grond_core::prelude::*;
use grond_core::session::{HostError, Session};

use crate::describe;

/// What to say when `quit` cannot save.
pub(crate) const QUIT_AGAIN: &str = "Try `save FILE`, or `quit` again to leave all the same.";

/// `1 turn`, or `2 turns`.
pub(crate) fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `just now`, or `3 hours ago`.
pub(crate) fn ago(age: Duration) -> String {
    let units = [(86_400, "day"), (3_600, "hour"), (60, "minute")];
    match units.into_iter().find(|(seconds, _)| age.as_secs() >= *seconds) {
        Some((seconds, unit)) => count(age.as_secs() / seconds, unit) + " ago",
        None => "just now".to_owned(),
    }
}

/// What the player stands on, unless it is bare floor.
pub(crate) fn underfoot(scene: &Scene) -> Option<&'static str> {
    match scene.map.as_ref()?.get(scene.player.pos?)?.tile? {
        Tile::UpStairs => Some("On stairs up"),
        Tile::DownStairs => Some("On stairs down"),
        Tile::Door => Some("In a doorway"),
        _ => None,
    }
}

/// How the game ended, if it has, and then its epitaph or the player's last numbers.
pub(crate) fn ending(game: &Game) -> Option<String> {
    let verb = match game.outcome()? {
        Outcome::Won => "won",
        Outcome::Died => "died",
        Outcome::Left if game.guide().typed && game.turn() == 0 => {
            return Some("Until next time.".to_owned());
        }
        Outcome::Left => "left alive",
    };
    let (scene, turns) = (game.view().scene(), count(game.turn(), "turn"));
    let over = format!("The game is over: you {verb} after {turns}.");
    if !scene.epitaph.is_empty() {
        return Some(scene.epitaph.iter().fold(over, |text, line| format!("{text}\n{line}")));
    }
    let cause = game.world().resource::<Ending>().cause();
    let cause = cause.map_or_else(String::new, |cause| format!(" Cause of death: {cause}."));
    let numbers = describe::status(&scene.status);
    let numbers = numbers.map_or_else(String::new, |numbers| format!("\n{numbers}"));
    Some(format!("{over}{cause}{numbers}"))
}

/// Saves to a file that the player named, and gives what to tell them.
pub(crate) fn save_file(session: &Session, file: &str) -> Result<String, HostError> {
    session.save_as(file.as_ref())?;
    Ok(session.with_caveat(format!("Saved to {}.", for_a_shell(file.as_ref()))))
}

/// A path as one word that can be pasted into a command.
pub fn for_a_shell(path: &Path) -> String {
    let path = path.to_string_lossy();
    if path.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c)) {
        path.into_owned()
    } else if cfg!(windows) {
        format!("\"{path}\"")
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}

/// Each verb as it is typed, with what it does.
pub(crate) fn verbs(guide: &Guide) -> Vec<(String, String)> {
    let usage = |verb, operand| Action::with(verb, operand).to_string();
    guide.verbs.iter().map(|verb| (usage(&verb.verb, &verb.operand), verb.help.clone())).collect()
}

/// Each page's name, with what it shows.
pub(crate) fn pages(guide: &Guide) -> Vec<(String, String)> {
    guide.pages.iter().map(|page| (page.name.to_owned(), page.help.clone())).collect()
}

/// What to ask one who has pressed a key that leaves.
pub(crate) const fn leaving(exit: Exit) -> &'static str {
    match exit {
        Exit::Game => "Save, and stop playing?",
        Exit::Program => "Save, and leave the program?",
    }
}
