//! An action, and the refusal of one.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use compact_str::{CompactString, CompactStringExt};
use grond_grid::grid::Direction;
use serde::{Serialize, Serializer};

use crate::errors::Fault;
use crate::text;
use crate::text::MAX_LINE;

/// One move by the player: a verb, and the words that follow it.
///
/// An action is its own text, with single spaces and no control characters, so the text always
/// parses back. Up to 24 bytes it lives on the stack. Whether it means anything is for a
/// [`Game`](crate::game::Game) to say.
///
/// ```
/// use grond_core::prelude::*;
///
/// let action: Action = "  zap   e ".parse()?;
/// assert_eq!(action, Action::toward("zap", Direction::East));
/// assert_eq!((action.verb(), action.operand()), ("zap", "e"));
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Action {
    text: CompactString,
    /// The length of its first word.
    verb: usize,
}

/// Whether `words` are printable ASCII, with one space between each two.
fn is_tidy(words: &[u8]) -> bool {
    let mut before = b' ';
    let fits = |&byte: &u8| {
        let is_after_word = std::mem::replace(&mut before, byte) != b' ';
        byte.is_ascii_graphic() || (byte == b' ' && is_after_word)
    };
    words.iter().all(fits) && before != b' '
}

impl Action {
    /// A verb alone.
    pub fn new(verb: &str) -> Self {
        Self::with(verb, "")
    }

    /// A verb and a direction.
    pub fn toward(verb: &str, direction: Direction) -> Self {
        Self::with(verb, direction.abbreviation())
    }

    /// A verb and the words after it. Control characters count as spaces.
    pub fn with(verb: &str, operand: &str) -> Self {
        Self::of_words(&[verb, operand])
    }

    /// The parts, with a space between each two.
    pub(super) fn of_words(parts: &[&str]) -> Self {
        let text = Self::joined(parts).unwrap_or_else(|| {
            let is_gap = |c: char| c.is_whitespace() || text::is_steering(c);
            let words = parts.iter().flat_map(|part| part.split(is_gap));
            words.filter(|word| !word.is_empty()).join_compact(" ")
        });
        Self { verb: text.bytes().position(|byte| byte == b' ').unwrap_or(text.len()), text }
    }

    /// The parts as they stand, if they are short and tidy, as nearly all that games offer are.
    #[inline]
    fn joined(parts: &[&str]) -> Option<CompactString> {
        let (mut buffer, mut next) = ([b' '; 96], 0);
        for part in parts.iter().filter(|part| !part.is_empty()) {
            buffer.get_mut(next..next + part.len())?.copy_from_slice(part.as_bytes());
            next += part.len() + 1;
        }
        let text = &buffer[..next.checked_sub(1)?];
        CompactString::from_utf8(text).ok().filter(|_| is_tidy(text))
    }

    /// The first word.
    #[inline]
    pub fn verb(&self) -> &str {
        &self.text[..self.verb]
    }

    /// The rest, which may be empty.
    #[inline]
    pub fn operand(&self) -> &str {
        self.text.get(self.verb + 1..).unwrap_or_default()
    }

    /// The operand as a direction, or a refusal that asks for one.
    pub fn direction(&self) -> Result<Direction, Refusal> {
        self.operand()
            .parse()
            .map_err(|_| self.needs("a direction (n, ne, e, se, s, sw, w or nw)", "e"))
    }

    /// The operand as a whole number, or a refusal that asks for one.
    pub fn number(&self) -> Result<i64, Refusal> {
        self.operand().parse().map_err(|_| self.needs("a whole number", "10"))
    }

    /// The whole text.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    fn needs(&self, what: &str, example: &str) -> Refusal {
        let (verb, operand) = (self.verb(), self.operand());
        Refusal::new(match operand {
            "" => format!("`{verb}` needs {what}, as in `{verb} {example}`."),
            _ => format!("{} is not {what}.", text::quoted(operand)),
        })
    }
}

impl FromStr for Action {
    type Err = Refusal;

    fn from_str(line: &str) -> Result<Self, Refusal> {
        if line.len() > MAX_LINE {
            return Err(Refusal::new("That line is longer than 64 KiB."));
        }
        if line.contains(|c: char| text::is_steering(c) && !c.is_whitespace()) {
            return Err(Refusal::new("That line holds a control character."));
        }
        Some(Self::new(line))
            .filter(|action| !action.text.is_empty())
            .ok_or(Refusal::new("That line is blank."))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl fmt::Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

impl<'de> serde::Deserialize<'de> for Action {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|text| Self::new(&text))
    }
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

/// Why an action was not accepted, in a sentence for the player. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{sentence}")]
pub struct Refusal {
    sentence: Cow<'static, str>,
    /// If the action is only unclear: what an answer is to fill in.
    gap: Option<Box<str>>,
    unknown_word: bool,
}

impl Refusal {
    /// A refusal with that sentence. A literal costs no allocation, which counts, since listing
    /// the legal actions refuses many.
    pub fn new(sentence: impl Into<Cow<'static, str>>) -> Self {
        Self { sentence: sentence.into(), gap: None, unknown_word: false }
    }

    pub(super) fn asking(question: String, gap: String) -> Self {
        Self { sentence: question.into(), gap: Some(gap.into()), unknown_word: false }
    }

    pub(super) fn of_unknown_word(sentence: String) -> Self {
        Self { unknown_word: true, ..Self::new(sentence) }
    }

    /// Whether the first word is none of the game's, so that a frontend may have a use for it.
    pub const fn is_unknown_word(&self) -> bool {
        self.unknown_word
    }

    pub(super) fn gap(&self) -> Option<&str> {
        self.gap.as_deref()
    }
}

/// Why [`Game::act`](crate::game::Game::act) failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActError {
    /// The action was not accepted, and nothing changed.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The action was accepted, but the rules broke down.
    #[error(transparent)]
    Fault(#[from] Fault),
}
