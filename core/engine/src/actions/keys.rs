//! Key bindings: data that a game supplies, so that no frontend knows its keys.

use std::fmt;
use std::str::FromStr;

use grond_grid::grid::Direction;

use super::Action;
use crate::text::{is_steering, quoted};

/// The keys that are written as words.
const NAMED: [(&str, KeyPress); 10] = [
    ("Space", KeyPress::Char(' ')),
    ("Enter", KeyPress::Enter),
    ("Up", KeyPress::Arrow(Direction::North)),
    ("Down", KeyPress::Arrow(Direction::South)),
    ("Left", KeyPress::Arrow(Direction::West)),
    ("Right", KeyPress::Arrow(Direction::East)),
    ("Home", KeyPress::Arrow(Direction::NorthWest)),
    ("End", KeyPress::Arrow(Direction::SouthWest)),
    ("PgUp", KeyPress::Arrow(Direction::NorthEast)),
    ("PgDn", KeyPress::Arrow(Direction::SouthEast)),
];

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
    /// The Enter key.
    Enter,
}

impl KeyPress {
    fn read(word: &str) -> Option<Self> {
        if let Some(letter) = word.strip_prefix("C-") {
            return letter.parse().ok().filter(char::is_ascii_alphabetic).map(Self::Ctrl);
        }
        let named = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        let typed = || word.parse().ok().filter(|c| !is_steering(*c)).map(Self::Char);
        named.map(|(_, key)| *key).or_else(typed)
    }

    fn write(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, NAMED.iter().find(|(_, key)| *key == self)) {
            (_, Some((name, _))) => f.write_str(name),
            (Self::Ctrl(letter), _) => write!(f, "C-{letter}"),
            _ => write!(f, "{self}"),
        }
    }

    /// This key as a keyboard reports it.
    const fn as_reported(self) -> Self {
        match self {
            Self::Ctrl(letter) => Self::Ctrl(letter.to_ascii_lowercase()),
            Self::Arrow(Direction::Up) => Self::Arrow(Direction::North),
            Self::Arrow(Direction::Down) => Self::Arrow(Direction::South),
            _ => self,
        }
    }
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
            Self::Enter => f.write_str("Enter"),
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

/// One key, or two pressed one after the other.
///
/// It parses from, and displays as, one or two words. Each is a character, `C-` and a letter, or
/// `Space`, `Enter`, `Up`, `Down`, `Left`, `Right`, `Home`, `End`, `PgUp` or `PgDn`.
///
/// ```
/// use grond_core::actions::{KeyPress, Keys};
///
/// assert_eq!(": b".parse(), Ok(Keys::pair(':', 'b')));
/// assert_eq!(Keys::from(KeyPress::Ctrl('t')).to_string(), "C-t");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Keys(KeyPress, Option<KeyPress>);

impl Keys {
    /// A sequence of two.
    pub fn pair(first: impl Into<KeyPress>, second: impl Into<KeyPress>) -> Self {
        Self(first.into().as_reported(), Some(second.into().as_reported()))
    }

    /// The key that it starts with.
    pub const fn first(self) -> KeyPress {
        self.0
    }

    /// The key that follows, if one does.
    pub const fn second(self) -> Option<KeyPress> {
        self.1
    }

    /// Whether the two are the same, or one is the start of the other.
    pub fn clashes_with(self, other: Self) -> bool {
        self.0 == other.0 && self.1.zip(other.1).is_none_or(|(own, other)| own == other)
    }
}

impl From<KeyPress> for Keys {
    fn from(key: KeyPress) -> Self {
        Self(key.as_reported(), None)
    }
}

impl From<char> for Keys {
    fn from(c: char) -> Self {
        KeyPress::Char(c).into()
    }
}

impl FromStr for Keys {
    type Err = ParseKeysError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut keys = text.split_whitespace().map(KeyPress::read);
        match (keys.next(), keys.next(), keys.next()) {
            (Some(Some(key)), None, _) => Ok(key.into()),
            (Some(Some(first)), Some(Some(second)), None) => Ok(Self::pair(first, second)),
            _ => Err(ParseKeysError(quoted(text))),
        }
    }
}

impl fmt::Display for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write(f)?;
        self.1.map_or(Ok(()), |second| f.write_str(" ").and_then(|()| second.write(f)))
    }
}

/// Text that is not [`Keys`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0} is not a key; write one key, or two with a space between them, each a character, `C-` and a letter, or Space, Enter, Up, Down, Left, Right, Home, End, PgUp or PgDn"
)]
pub struct ParseKeysError(String);

/// What a key does.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", content = "text", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    /// Plays the action.
    Act(Action),
    /// Asks for a direction, and plays this verb with it. The direction keys are those bound to
    /// an action that has one.
    Aim(Action),
    /// Shows a cursor on the map, and plays this verb with what it picks: `#ID` for an actor, and
    /// `X,Y` for any other tile. [`Aim::read`](crate::combat::Aim::read) reads both.
    Target(Action),
    /// Shows the [page](crate::game::Rules::page) of this name.
    Page(String),
    /// Shows the help.
    Help,
    /// Shows the messages so far.
    History,
    /// Draws the screen again.
    Redraw,
    /// Shows a cursor on the map that describes what is under it.
    Look,
    /// Opens the command line.
    Type,
    /// Clears the messages from the screen.
    ClearMessages,
    /// Stops playing this game.
    Quit,
    /// Saves, and leaves the program.
    Suspend,
}

/// A key or two, and what they do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Binding {
    /// What to press.
    pub keys: Keys,
    /// What it does.
    pub command: Command,
}
