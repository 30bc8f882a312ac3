//! The operands in a keymap that no game would ever take.
//!
//! A verb reads its own operands, and only in a game. This is an outline of that for a warning, so
//! it decides nothing.

use grond_core::document::DocumentError;
use grond_core::text::{listed, quoted};

use super::entries::Entry;
use super::program::Paper;
use crate::combat::Tactic;
use crate::magic;
use crate::orders;
use crate::prelude::*;
use crate::world::items;

/// The most words that an error lists.
const FEW: usize = 10;
const REPLIES: [&str; 4] = ["yes", "no", "y", "n"];

/// What a verb takes first.
enum Operand {
    Nothing,
    Direction,
    /// A direction, or the reply to a question where only one neighbour fits.
    Neighbour,
    /// One of these, which may be cut short.
    Among(Vec<&'static str>),
    /// An item, a spell or a creature, which depend on the game's content.
    Any,
}

fn operand(verb: &str) -> Operand {
    let skills = || Skill::all().map(Word::word);
    let orders = orders::ORDERS.map(|(_, word)| word);
    Operand::Among(match verb {
        "rest" | "recover" | "scour" | "down" | "search" | "handle" | "trigger" | "pray"
        | "grab" | "autopickup" | "wipe" | "clean" | "highlight" | "morekey" | "screenshot" => {
            return Operand::Nothing;
        }
        "move" | "walk" | "kick" => return Operand::Direction,
        "open" | "close" | "unlock" | "chat" | "swap" => return Operand::Neighbour,
        "explore" | "sleep" => vec!["step"],
        "quit" | "up" | "pay" => REPLIES.into(),
        "tactics" => Tactic::all().map(Word::word).collect(),
        "apply" => skills().chain("list 0 1 2 3 4 5 6 7 8 9".split(' ')).collect(),
        "mark" => skills().collect(),
        "invoke" => magic::power_names().chain(orders).collect(),
        "order" => orders.into(),
        "dump" => items::sorts().collect(),
        "log" => [Paper::ShortLog, Paper::VerboseLog].map(Word::word).into(),
        _ => return Operand::Any,
    })
}

/// Finds fault with an action, in lower case, whose first operand its verb would always refuse.
pub(super) fn vet(entry: Entry, action: &Action) -> Result<(), DocumentError> {
    let (verb, word) = (action.verb(), action.operand().split(", ").next().unwrap_or_default());
    let is_way = word.parse().is_ok_and(|way| Direction::COMPASS.contains(&way));
    let wrong = |advice: &str| {
        entry.wrong_name(format!("`{verb}` does not take {}; {advice}", quoted(word)))
    };
    match operand(verb) {
        _ if word.is_empty() => Ok(()),
        Operand::Nothing => Err(wrong("write it alone")),
        Operand::Neighbour if REPLIES.contains(&word) => Ok(()),
        Operand::Direction | Operand::Neighbour if !is_way => {
            let ways = Direction::COMPASS.map(Direction::name);
            Err(wrong("use n, ne, e, se, s, sw, w or nw").suggest(word, ways))
        }
        Operand::Among(words) if !words.iter().any(|known| known.starts_with(word)) => {
            let advice = match words.len() {
                ..=FEW => format!("use {}", listed(&words, "or")),
                _ => "use a name from its menu".to_owned(),
            };
            Err(wrong(&advice).suggest(word, words))
        }
        _ => Ok(()),
    }
}
