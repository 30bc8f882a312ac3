//! What the screen and the plain text both say.

use std::path::Path;

use grond_core::Game;
use grond_core::actions::{Action, Prompt};
use grond_core::ending::{Ending, Outcome};
use grond_core::frame::{Figure, Guide, Scene};
use grond_core::text::capitalised;

/// An error's text as a sentence.
pub(crate) fn sentence(error: impl ToString) -> String {
    capitalised(error.to_string().trim_end_matches('.')) + "."
}

/// `1 turn`, or `2 turns`.
pub(crate) fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// How the game ended, if it has.
pub(crate) fn ending(game: &Game) -> Option<String> {
    let deed = match game.outcome()? {
        Outcome::Won => "won",
        Outcome::Died => "died",
        Outcome::Left if game.guide().typed && game.turn() == 0 => {
            return Some("Until next time.".to_owned());
        }
        Outcome::Left => "left alive",
    };
    let cause = game.world().resource::<Ending>().cause();
    let cause = cause.map_or_else(String::new, |cause| format!(" Cause of death: {cause}."));
    Some(format!("The game is over: you {deed} after {}.{cause}", count(game.turn(), "turn")))
}

/// A path as one word that can be pasted into a command.
pub(crate) fn for_a_shell(path: &Path) -> String {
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

/// Some of the scene's figures, the nearest to the player first.
pub(crate) fn nearest_first<'a>(scene: &Scene, figures: &'a [Figure]) -> Vec<&'a Figure> {
    let mut figures: Vec<_> = figures.iter().collect();
    figures.sort_by_key(|figure| Some(scene.player.pos?.distance(figure.pos?)));
    figures
}

/// The answer that a question takes if nothing is typed.
pub(crate) fn default_answer(prompt: &Prompt) -> Option<&Action> {
    prompt.entry.and(prompt.choices.first()).map(|choice| &choice.action)
}
