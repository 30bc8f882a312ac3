//! A mistake in a file, and where it is.

use std::fmt::{self, Display};

use grond_engine::text::{closest, printable};

use super::Source;
use crate::encoding::Guess;

/// How many characters of a long line are shown on each side of a mistake.
const CONTEXT: usize = 60;

/// Why a file cannot be read. A [`Source`] or a [`Node`](crate::tree::Node) makes one.
///
/// ```text
/// cave.toml:12:10: there is no room `hal` (did you mean `hall`?)
/// 12 | north = "hal"
///    |          ^
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DocumentError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    file: String,
    message: String,
    suggestion: Option<String>,
    is_dangling: bool,
    spot: Option<Spot>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Spot {
    offset: usize,
    line: usize,
    column: usize,
    /// The line on either side of the mistake.
    before: String,
    after: String,
    /// A wrong guess at the encoding may be the cause, or may garble the line.
    guess: Option<Guess>,
}

impl Source {
    /// An error about the file as a whole.
    pub fn error(&self, message: impl Display) -> DocumentError {
        DocumentError(Box::new(Details {
            file: printable(self.name()).replace('\n', " "),
            message: printable(&message.to_string()).into_owned(),
            suggestion: None,
            is_dangling: false,
            spot: None,
        }))
    }

    /// An error at that byte of the text.
    pub fn error_at(&self, offset: usize, message: impl Display) -> DocumentError {
        let (before, after) = self.text().split_at(self.text().floor_char_boundary(offset));
        let line = before.matches('\n').count() + 1;
        let before = before.rsplit('\n').next().unwrap_or_default();
        let after = after.split('\n').next().unwrap_or_default();
        let column = before.chars().count() + 1;

        let skipped = (column - 1).saturating_sub(CONTEXT);
        let opening = (skipped > 0).then_some('…');
        let before: String = opening.into_iter().chain(before.chars().skip(skipped)).collect();
        let closing = after.chars().nth(CONTEXT).map(|_| '…');
        let after: String = after.chars().take(CONTEXT).chain(closing).collect();

        let mut error = self.error(message);
        let (before, after) = (printable(&before).into(), printable(&after).into());
        error.0.spot = Some(Spot { offset, line, column, before, after, guess: self.guess });
        error
    }

    /// An error of syntax at a line, and a byte within it, both counted from 1 as `serde_json`
    /// does. It names any curly quote or no-break space that is the cause.
    pub fn error_on_line(&self, line: usize, byte: usize, message: impl Display) -> DocumentError {
        let lines = self.text().split_inclusive('\n').take(line.saturating_sub(1));
        let start: usize = lines.map(str::len).sum();
        self.syntax_error(start.saturating_add(byte.saturating_sub(1)), message)
    }
}

impl DocumentError {
    /// Adds "did you mean", if one of the known words is close to the one that was written.
    #[must_use]
    pub fn suggest<'a>(mut self, written: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        self.0.suggestion = closest(written, known).map(|word| printable(word).into_owned());
        self
    }

    /// Marks it as a reference to something that is not there.
    #[must_use]
    pub fn dangling(mut self) -> Self {
        self.0.is_dangling = true;
        self
    }

    /// Whether it is a reference to something that is not there.
    pub fn is_dangling(&self) -> bool {
        self.0.is_dangling
    }

    /// Whether the mistake is in that file.
    pub fn is_in(&self, source: &Source) -> bool {
        self.0.spot.is_some() && source.error("").file() == self.file()
    }

    pub(crate) fn offset(&self) -> Option<usize> {
        self.0.spot.as_ref().map(|spot| spot.offset)
    }

    /// What is wrong, with the guess. That belongs with the mistake, ahead of any advice.
    pub fn sentence(&self) -> String {
        let message = self.message();
        let (mistake, advice) = message.split_at(message.find("; ").unwrap_or(message.len()));
        let guess = self.suggestion().map(|word| format!(" (did you mean `{word}`?)"));
        format!("{mistake}{}{advice}", guess.unwrap_or_default())
    }

    /// The file's name.
    pub fn file(&self) -> &str {
        &self.0.file
    }

    /// The line and column, counted in characters from 1, unless the whole file is at fault.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.0.spot.as_ref().map(|spot| (spot.line, spot.column))
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What the author may have meant.
    pub fn suggestion(&self) -> Option<&str> {
        self.0.suggestion.as_deref()
    }
}

impl Display for DocumentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.file())?;
        if let Some((line, column)) = self.position() {
            write!(f, ":{line}:{column}")?;
        }
        write!(f, ": {}", self.sentence())?;
        if let Some(Spot { line, before, after, guess, .. }) = &self.0.spot {
            let (margin, indent) = (line.to_string().len(), before.chars().count());
            write!(f, "\n{line} | {before}{after}\n{:margin$} | {:indent$}^", "", "")?;
            guess.iter().try_for_each(|guess| write!(f, "\nnote: {}", guess.advice()))?;
        }
        Ok(())
    }
}

impl std::error::Error for DocumentError {}
