//! One thing that is wrong with an adventure.

use std::fmt;

use grond_engine::text::printable;

use crate::prelude::*;

/// A mistake in an adventure, or what looks like one. It is displayed as a compiler's message is.
///
/// ```
/// use grond_adventure::{Finding, PartSort};
///
/// let finding = Finding::warning("damp", "room 3 is damp; air it").about(PartSort::Room, 3);
/// assert_eq!(finding.to_string(), "warning[damp]: room 3 is damp; air it");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Finding {
    /// How bad it is.
    pub severity: Severity,
    /// A name for its kind that does not change, such as `unreachable-room`.
    pub code: &'static str,
    /// What is wrong, and how to mend it.
    pub message: String,
    /// The part that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subject: Option<Part>,
    /// The name of the file that `line` is in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// Counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// Counted in characters, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
}

/// How bad a [`Finding`] is. The worse sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Severity {
    /// The adventure cannot be played as it is written.
    Error,
    /// It can, though perhaps not as its author meant.
    Warning,
}

/// A part of an adventure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Part {
    /// What it is.
    pub sort: PartSort,
    /// The number that the adventure gives it. Triggers count from 1 as they are written, on
    /// through the scripts.
    pub number: i64,
    /// Its id, if the file gives it one. A trigger's is its `name`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
}

/// What a [`Part`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PartSort {
    /// A room.
    Room,
    /// An item, whatever the game calls those.
    Item,
    /// A monster.
    Monster,
    /// A text that others run on into, and that triggers show.
    Effect,
    /// A hint.
    Hint,
    /// A trigger.
    Trigger,
}

impl PartSort {
    pub(super) const fn noun(self, item_noun: &'static str) -> &'static str {
        match self {
            Self::Room => "room",
            Self::Item => item_noun,
            Self::Monster => "monster",
            Self::Effect => "effect",
            Self::Hint => "hint",
            Self::Trigger => "trigger",
        }
    }
}

impl Finding {
    /// An error about the adventure as a whole.
    pub fn error(code: &'static str, message: impl fmt::Display) -> Self {
        Self { severity: Severity::Error, ..Self::warning(code, message) }
    }

    /// A warning about the adventure as a whole.
    pub fn warning(code: &'static str, message: impl fmt::Display) -> Self {
        let (severity, message) = (Severity::Warning, printable(&message.to_string()).into_owned());
        Self { severity, code, message, subject: None, file: None, line: None, column: None }
    }

    /// Says which part the finding is about.
    #[must_use]
    pub fn about(self, sort: PartSort, number: i64) -> Self {
        Self { subject: Some(Part { sort, number, id: None }), ..self }
    }

    /// Whether its severity is [`Severity::Error`].
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub(super) fn error_if(self, is_error: bool) -> Self {
        Self { severity: if is_error { Severity::Error } else { self.severity }, ..self }
    }
}

/// The error's first mistake, with the code `dangling-reference` or else `unreadable`.
impl From<DocumentError> for Finding {
    fn from(error: DocumentError) -> Self {
        let code = if error.is_dangling() { "dangling-reference" } else { "unreadable" };
        let (line, column) = error.position().unzip();
        Self {
            file: Some(error.file().into()),
            line,
            column,
            ..Self::error(code, error.sentence())
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line.zip(self.column)) {
            (Some(file), Some((line, column))) => write!(f, "{file}:{line}:{column}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, _) => {}
        }
        let severity = if self.is_error() { "error" } else { "warning" };
        write!(f, "{severity}[{}]: {}", self.code, self.message)
    }
}
