//! What a frontend needs to know about a game that never changes in play.

use std::collections::BTreeMap;

use grond_grid::grid::Direction;

use crate::actions::{Action, Binding, Command, KeyPress, Keys, VerbHelp};

/// A game's title, help and keys.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Guide {
    /// The game's name, for people.
    pub title: String,
    /// The title of the adventure that is played, in a game that has adventures.
    pub adventure: Option<String>,
    /// Paragraphs on its goal, symbols and makers.
    pub about: Vec<String>,
    /// Its verbs, those that only answer questions aside.
    pub verbs: Vec<VerbHelp>,
    /// Whether it is played by typing commands, and not by keys.
    pub typed: bool,
    /// Its keys. No sequence is listed twice, and none is the start of another.
    pub keys: Vec<Binding>,
    /// Its pages. [`View::page`](crate::game::View::page) writes one.
    pub pages: Vec<PageHelp>,
    /// Whether to ask before a [`Command::Quit`] or a [`Command::Suspend`].
    pub confirms_leaving: bool,
    /// The settings whose values can be listed, each with those values.
    pub settings: BTreeMap<&'static str, Vec<String>>,
    /// The names of its bots.
    pub bots: Vec<&'static str>,
    pub(crate) bare_verbs: Vec<String>,
}

/// A page's entry in the help.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PageHelp {
    /// Its name.
    pub name: &'static str,
    /// What it shows.
    pub help: String,
}

impl Guide {
    /// What a key does.
    pub fn command(&self, key: KeyPress) -> Option<&Command> {
        self.bound(key.into())
    }

    /// What a sequence of keys does.
    pub fn bound(&self, keys: Keys) -> Option<&Command> {
        self.keys.iter().find(|binding| binding.keys == keys).map(|binding| &binding.command)
    }

    /// Whether a key is the first of a sequence of two.
    pub fn is_prefix(&self, key: KeyPress) -> bool {
        self.keys.iter().any(|Binding { keys, .. }| keys.first() == key && keys.second().is_some())
    }

    /// The direction that a key gives to a [`Command::Aim`].
    pub fn direction(&self, key: KeyPress) -> Option<Direction> {
        match self.command(key)? {
            Command::Act(action) => Action::direction(action).ok(),
            _ => None,
        }
    }
}
