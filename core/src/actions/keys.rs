//! Key bindings: data that a game supplies, so that no frontend knows its keys.

use std::fmt;

use super::Action;
use crate::grid::Direction;

/// A key on a keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum KeyPress {
    /// A key that types this character.
    Char(char),
    /// This lower-case letter, with Ctrl held.
    Ctrl(char),
    /// An arrow key. Home, End, Page Up and Page Down are the diagonal ones, as on a keypad.
    Arrow(Direction),
}

impl From<char> for KeyPress {
    fn from(c: char) -> Self {
        Self::Char(c)
    }
}

impl fmt::Display for KeyPress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(c) => write!(f, "{c}"),
            Self::Ctrl(c) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Self::Arrow(direction) => f.write_str(match direction {
                Direction::North | Direction::Up => "↑",
                Direction::South | Direction::Down => "↓",
                Direction::East => "→",
                Direction::West => "←",
                Direction::NorthWest => "Home",
                Direction::SouthWest => "End",
                Direction::NorthEast => "PgUp",
                Direction::SouthEast => "PgDn",
            }),
        }
    }
}

/// What a key does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Plays the action.
    Act(Action),
    /// Asks for a direction, and plays this verb with it. The direction keys are those bound to
    /// an action that has one.
    Aim(Action),
    /// Shows a cursor on the map, and plays this verb with what it picks: `#ID` for an actor, and
    /// `X,Y` for any other tile. [`Aim::read`](crate::deeds::Aim::read) reads both.
    Target(Action),
    /// Clears the messages from the screen.
    ClearMessages,
    /// Stops playing this game.
    Quit,
    /// Saves, and leaves the program.
    Suspend,
}

/// A key, and what it does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Binding {
    /// The key.
    pub key: KeyPress,
    /// What it does.
    pub command: Command,
}
