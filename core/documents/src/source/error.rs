//! A mistake in a file, and where it is.

use std::fmt::{self, Display};

use grond_engine::text::{closest, printable};

use super::Source;

/// How many characters of a long line are shown on each side of a mistake.
const CONTEXT: usize = 60;

/// Why a file cannot be read: its first mistake, with [any others](Self::into_all) that were found.
/// It is displayed as all of them. A [`Source`] or a [`Node`](crate::Node) makes one.
///
/// ```text
/// cave.toml:12:10: there is no room `hal` (did you mean `hall`?)
/// 12 | north = "hal"
///    |          ^
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct DocumentError(Box<Details>);

#[derive(Clone, PartialEq, Eq)]
struct Details {
    source: Source,
    /// The source's name, made safe to show.
    file: String,
    /// The byte at fault. Its line is counted only when it is asked for.
    offset: Option<usize>,
    message: String,
    suggestion: Option<String>,
    is_dangling: bool,
    /// It goes unreported if one of these turns out to be written wrongly.
    causes: Vec<Cause>,
    others: Vec<DocumentError>,
}

/// What may be written wrongly, and so make something else seem wrong.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cause {
    /// A key of the table at that address.
    Key(usize, String),
    /// The declaration of a name.
    Name(String),
}

impl Source {
    /// An error about the file as a whole.
    pub fn error(&self, message: impl Display) -> DocumentError {
        DocumentError(Box::new(Details {
            source: self.clone(),
            file: printable(self.name()).replace('\n', " "),
            offset: None,
            message: printable(&message.to_string()).into_owned(),
            suggestion: None,
            is_dangling: false,
            causes: Vec::new(),
            others: Vec::new(),
        }))
    }

    /// An error at that byte of the text.
    pub fn error_at(&self, offset: usize, message: impl Display) -> DocumentError {
        let mut error = self.error(message);
        error.0.offset = Some(self.text().floor_char_boundary(offset));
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

    /// Each mistake as an error of its own, by file and in written order.
    pub fn into_all(mut self) -> impl Iterator<Item = Self> {
        let others = std::mem::take(&mut self.0.others);
        std::iter::once(self).chain(others)
    }

    /// One error that holds these, unless there are none.
    pub(crate) fn joined(mut errors: Vec<Self>) -> Option<Self> {
        // An address means nothing once its document is dropped.
        for error in &mut errors {
            error.0.causes.retain(|cause| matches!(cause, Cause::Name(_)));
        }
        let mut errors = errors.into_iter();
        let mut first = errors.next()?;
        first.0.others.extend(errors);
        Some(first)
    }

    pub(crate) fn with_cause(mut self, cause: Cause) -> Self {
        self.0.causes.push(cause);
        self
    }

    pub(crate) fn causes(&self) -> &[Cause] {
        &self.0.causes
    }

    pub(crate) fn source(&self) -> &Source {
        &self.0.source
    }

    pub(crate) fn offset(&self) -> Option<usize> {
        self.0.offset
    }

    /// Whether both tell of one mistake.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        (self.offset(), self.message()) == (other.offset(), other.message())
            && self.source().is_same_as(other.source())
    }

    /// What is wrong, with "did you mean" between the mistake and any advice.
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
        let before = &self.source().text()[..self.offset()?];
        let line = before.rsplit('\n').next().unwrap_or_default();
        Some((before.matches('\n').count() + 1, line.chars().count() + 1))
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What the author may have meant.
    pub fn suggestion(&self) -> Option<&str> {
        self.0.suggestion.as_deref()
    }

    /// Writes the first mistake, with its line and a caret.
    fn write_first(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((offset, (line, column))) = self.offset().zip(self.position()) else {
            return write!(f, "{}: {}", self.file(), self.sentence());
        };
        write!(f, "{}:{line}:{column}: {}", self.file(), self.sentence())?;

        let (before, after) = self.source().text().split_at(offset);
        let before = before.rsplit('\n').next().unwrap_or_default();
        let after = after.split('\n').next().unwrap_or_default();
        let skipped = (column - 1).saturating_sub(CONTEXT);
        let opening = (skipped > 0).then_some('…');
        let before: String = opening.into_iter().chain(before.chars().skip(skipped)).collect();
        let closing = after.chars().nth(CONTEXT).map(|_| '…');
        let after: String = after.chars().take(CONTEXT).chain(closing).collect();

        let (before, after) = (printable(&before), printable(&after));
        let (margin, indent) = (line.to_string().len(), before.chars().count());
        write!(f, "\n{line} | {before}{after}\n{:margin$} | {:indent$}^", "", "")?;
        // A wrong guess at the encoding may be the cause, or may garble the line.
        self.source().guess.iter().try_for_each(|guess| write!(f, "\nnote: {}", guess.advice()))
    }
}

impl Display for DocumentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_first(f)?;
        self.0.others.iter().try_for_each(|other| write!(f, "\n{other}"))
    }
}

/// Leaves out the text of the file.
impl fmt::Debug for DocumentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl std::error::Error for DocumentError {}
