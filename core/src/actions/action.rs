//! An action, and the refusal of one.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use compact_str::CompactString;
use serde::{Serialize, Serializer};

use crate::grid::Direction;
use crate::text::{self, MAX_LINE};

/// One move by the player: a verb, and the words that follow it.
///
/// An action is its own text, with single spaces and no control characters, so the text always
/// parses back. Up to 24 bytes it lives on the stack. Whether it means anything is for a
/// [`Game`](crate::Game) to say.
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
pub struct Action(CompactString);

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
        let mut text = CompactString::default();
        for part in [verb, operand] {
            let mut append = |word: &str| {
                if !word.is_empty() {
                    if !text.is_empty() {
                        text.push(' ');
                    }
                    text.push_str(word);
                }
            };
            if part.bytes().all(|byte| byte.is_ascii_graphic()) {
                append(part);
            } else {
                part.split(|c: char| c.is_whitespace() || text::is_steering(c)).for_each(append);
            }
        }
        Self(text)
    }

    /// The first word.
    pub fn verb(&self) -> &str {
        self.parts().0
    }

    /// The rest, which may be empty.
    pub fn operand(&self) -> &str {
        self.parts().1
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
        &self.0
    }

    fn parts(&self) -> (&str, &str) {
        match self.0.bytes().position(|byte| byte == b' ') {
            Some(space) => (&self.0[..space], &self.0[space + 1..]),
            None => (&self.0, ""),
        }
    }

    fn needs(&self, what: &str, example: &str) -> Refusal {
        let (verb, operand) = self.parts();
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
            .filter(|action| !action.0.is_empty())
            .ok_or(Refusal::new("That line is blank."))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl fmt::Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0)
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
