//! Keys, and a line that is typed with them.

use grond_engine::actions::{KeyPress, Keys};
use grond_grid::grid::Direction;
use serde::{Deserialize, Serialize};

/// The most that can be typed, in bytes.
const MAX_TYPED: usize = 1024;

const NAMED: [(&str, Key); 5] = [
    ("Escape", Key::Escape),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Tab", Key::Tab),
    ("F1", Key::F1),
];

/// A key of the keyboard. Its name is a game's name for it, such as `C-w` or `Up`, or that of its
/// variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Key {
    /// A character, an arrow, or Ctrl and a letter.
    Press(KeyPress),
    /// Enter, which a game can bind too.
    Enter,
    /// Esc.
    Escape,
    /// Backspace.
    Backspace,
    /// Delete.
    Delete,
    /// Tab.
    Tab,
    /// F1, which asks for help in every game.
    F1,
    /// A key that means nothing.
    Other,
}

impl Key {
    /// The key as a game binds it, if a game can.
    pub const fn press(self) -> Option<KeyPress> {
        match self {
            Self::Press(press) => Some(press),
            Self::Enter => Some(KeyPress::Enter),
            _ => None,
        }
    }

    /// Whether it cancels, where it has no other meaning.
    pub const fn backs_out(self) -> bool {
        matches!(self, Self::Escape | Self::Press(KeyPress::Char('Z' | ' ')))
    }

    /// The character that it types.
    pub const fn char(self) -> Option<char> {
        match self {
            Self::Press(KeyPress::Char(c)) => Some(c),
            _ => None,
        }
    }

    /// The direction of an arrow key, or of Home, End, PgUp or PgDn.
    pub const fn arrow(self) -> Option<Direction> {
        match self {
            Self::Press(KeyPress::Arrow(direction)) => Some(direction),
            _ => None,
        }
    }
}

impl From<KeyPress> for Key {
    fn from(press: KeyPress) -> Self {
        if press == KeyPress::Enter { Self::Enter } else { Self::Press(press) }
    }
}

impl From<&str> for Key {
    fn from(name: &str) -> Self {
        let named = NAMED.iter().find(|it| it.0 == name).map(|it| it.1);
        let keys = name.parse::<Keys>().ok().filter(|keys| keys.second().is_none());
        named.or(keys.map(|keys| keys.first().into())).unwrap_or(Self::Other)
    }
}

impl From<String> for Key {
    fn from(name: String) -> Self {
        name.as_str().into()
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        let named = || NAMED.iter().find(|it| it.1 == key).map_or("Other", |it| it.0).to_owned();
        key.press().map_or_else(named, |press| Keys::from(press).to_string())
    }
}

/// A line being typed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Typing(String);

impl Typing {
    /// All that has been typed, with its spaces.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn text(&self) -> &str {
        self.0.trim()
    }

    /// Whether the key was one that edits.
    pub(super) fn edit(&mut self, key: Key) -> bool {
        match key {
            Key::Press(KeyPress::Char(c)) if self.0.len() < MAX_TYPED => self.0.push(c),
            Key::Backspace | Key::Press(KeyPress::Ctrl('h')) => _ = self.0.pop(),
            Key::Escape | Key::Press(KeyPress::Ctrl('u')) => self.0.clear(),
            _ => return false,
        }
        true
    }
}
