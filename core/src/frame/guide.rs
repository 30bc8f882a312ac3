//! What a frontend needs to know about a game that never changes in play.

use crate::actions::{Action, Binding, Command, KeyPress};
use crate::grid::Direction;

/// A game's title, help and keys.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Guide {
    /// The game's name, for people.
    pub title: String,
    /// Paragraphs on its goal, symbols and makers.
    pub about: Vec<String>,
    /// Its verbs, those that only answer questions aside.
    pub verbs: Vec<VerbHelp>,
    /// Whether it is played by typing commands, and not by keys.
    pub typed: bool,
    /// Its keys. No key is listed twice.
    pub keys: Vec<Binding>,
}

/// A verb's entry in the help.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VerbHelp {
    /// Its name.
    pub verb: String,
    /// What follows it, such as `DIRECTION`. It may be empty.
    pub operand: String,
    /// What it does.
    pub help: String,
}

impl Guide {
    /// What a key does.
    pub fn command(&self, key: KeyPress) -> Option<&Command> {
        self.keys.iter().find(|binding| binding.key == key).map(|binding| &binding.command)
    }

    /// The direction that a key gives to a [`Command::Aim`].
    pub fn direction(&self, key: KeyPress) -> Option<Direction> {
        match self.command(key)? {
            Command::Act(action) => Action::direction(action).ok(),
            _ => None,
        }
    }
}
