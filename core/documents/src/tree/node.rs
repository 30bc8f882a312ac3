//! One value of a document, and the ways to read it.

use std::fmt::Display;
use std::ops::RangeInclusive;

use grond_engine::text::{listed, quoted};

use super::{Item, Pair, Value, folded};
use crate::clean;
use crate::clean::{one_line, reflowed};
use crate::mistakes::Mistakes;
use crate::source::{DocumentError, Source};

/// A key or a value in a [`Document`](super::Document). A method that reads it as one kind of
/// value gives an error, at the right place, if it is of another.
#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    pub(super) source: &'a Source,
    pub(super) item: &'a Item<'a>,
    /// Where mistakes are noted. With none, the first one ends the reading.
    pub(super) mistakes: Option<&'a Mistakes>,
    /// The tables that supply the keys which this one lacks.
    pub(super) defaults: &'a [Self],
}

impl<'a> Node<'a> {
    /// An error about it. If it is a string, the error points inside the quotes.
    pub fn error(self, message: impl Display) -> DocumentError {
        self.error_at(0, message)
    }

    /// An error at that byte of its [string](Self::str).
    pub fn error_at(self, offset: usize, message: impl Display) -> DocumentError {
        self.source.error_at(self.offset(offset), message)
    }

    /// Where in the source that byte of its string is, or else where it starts.
    pub fn offset(self, offset: usize) -> usize {
        let written = &self.source.text()[self.item.start..];
        self.item.start + if self.as_str().is_some() { written_offset(written, offset) } else { 0 }
    }

    /// The string, if it is one.
    pub fn as_str(self) -> Option<&'a str> {
        if let Value::Text(text) = &self.item.value { Some(text) } else { None }
    }

    /// The whole number, if it is one.
    pub const fn as_integer(self) -> Option<i64> {
        if let Value::Integer(number) = self.item.value { Some(number) } else { None }
    }

    /// The truth value, if it is one.
    pub const fn as_flag(self) -> Option<bool> {
        if let Value::Flag(flag) = self.item.value { Some(flag) } else { None }
    }

    /// Whether it is a table.
    pub const fn is_table(self) -> bool {
        matches!(self.item.value, Value::Table(_))
    }

    /// Whether it is written as a list.
    pub const fn is_list(self) -> bool {
        matches!(self.item.value, Value::List(_))
    }

    /// Its file, and the byte at which it starts.
    pub const fn origin(self) -> (&'a Source, usize) {
        (self.source, self.item.start)
    }

    /// A string, just as it is. Use [`text`](Self::text) or [`line`](Self::line) for what is shown.
    pub fn str(self) -> Result<&'a str, DocumentError> {
        self.as_str().ok_or_else(|| self.expected("text in quotes"))
    }

    /// A passage, [cleaned](clean). Its lines are joined, but a blank line parts paragraphs, and
    /// a line that starts with `|` stays a line.
    pub fn text(self) -> Result<String, DocumentError> {
        Ok(reflowed(&clean(self.str()?)))
    }

    /// A name: [one line](one_line), with something on it.
    pub fn line(self) -> Result<String, DocumentError> {
        let line = one_line(self.str()?);
        if line.is_empty() { Err(self.error("this cannot be empty")) } else { Ok(line) }
    }

    /// A whole number in that range.
    pub fn integer<T>(self, range: RangeInclusive<T>) -> Result<T, DocumentError>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let number = self.as_integer().ok_or_else(|| self.expected("a whole number"))?;
        T::try_from(number).ok().filter(|number| range.contains(number)).ok_or_else(|| {
            self.error(format!("this must be from {} to {}", range.start(), range.end()))
        })
    }

    /// `true` or `false`.
    pub fn flag(self) -> Result<bool, DocumentError> {
        self.as_flag().ok_or_else(|| self.expected("true or false"))
    }

    /// The meaning of one of these keywords, in any case. `what` names them in an error.
    pub fn choice<T: Clone>(self, what: &str, words: &[(&str, T)]) -> Result<T, DocumentError> {
        let written = self.str()?;
        let found = words.iter().find(|(word, _)| folded(word) == folded(written));
        found
            .map(|(_, meaning)| meaning.clone())
            .ok_or_else(|| self.unknown(what, words.iter().map(|(word, _)| *word)))
    }

    /// The items of a list. Any other value counts as a list of one.
    pub fn list(self) -> impl ExactSizeIterator<Item = Self> {
        let items = match &self.item.value {
            Value::List(items) => items.as_slice(),
            _ => std::slice::from_ref(self.item),
        };
        items.iter().map(move |item| self.part(item))
    }

    /// The keys and values of a table, in the order in which they are written.
    pub fn entries(self) -> Result<impl ExactSizeIterator<Item = (Self, Self)>, DocumentError> {
        let at = move |item| self.part(item);
        Ok(self.pairs()?.iter().map(move |pair| (at(&pair.key), at(&pair.value))))
    }

    /// The value of a [folded] key, if this is a table that has it or has a default for it.
    pub fn get(self, key: &str) -> Option<Self> {
        let Value::Table(pairs) = &self.item.value else { return None };
        match pairs.iter().find(|pair| pair.folded == key) {
            Some(pair) => Some(self.part(&pair.value)),
            None => self.defaults.iter().find_map(|table| table.get(key)),
        }
    }

    /// The same table, but a key that it lacks is read from the first of `defaults` that has it.
    /// Its [`entries`](Self::entries) are still only its own.
    #[must_use]
    pub const fn with_defaults(self, defaults: &'a [Self]) -> Self {
        Self { defaults, ..self }
    }

    const fn part(self, item: &'a Item<'a>) -> Self {
        Self { item, defaults: &[], ..self }
    }

    /// What tells it from every other node of the documents that are open.
    pub(super) fn address(self) -> usize {
        std::ptr::from_ref(self.item).addr()
    }

    pub(super) fn pairs(self) -> Result<&'a [Pair<'a>], DocumentError> {
        match &self.item.value {
            Value::Table(pairs) => Ok(pairs),
            _ => Err(self.expected("a table")),
        }
    }

    pub(super) fn unknown<'k>(
        self,
        what: &str,
        known: impl Iterator<Item = &'k str> + Clone,
    ) -> DocumentError {
        let written = self.as_str().unwrap_or_default();
        let all = listed(known.clone(), "or");
        self.error(format!("there is no {what} {} here; use {all}", quoted(written)))
            .suggest(written, known)
    }

    fn expected(self, wanted: &str) -> DocumentError {
        let found = match self.item.value {
            Value::Text(_) => "text",
            Value::Integer(_) => "a number",
            Value::Flag(_) => "true or false",
            Value::List(_) => "a list",
            Value::Table(_) => "a table",
            Value::Other(_) => "a fraction or a date",
        };
        self.source.error_at(self.item.start, format!("expected {wanted}, but found {found}"))
    }
}

/// Where a byte of a string's value is in its written form, with its quotes and escapes.
fn written_offset(written: &str, offset: usize) -> usize {
    let quotes = ["\"\"\"\n", "'''\n", "\"\"\"", "'''", "\"", "'"];
    let opening = quotes.into_iter().find(|quote| written.starts_with(quote)).unwrap_or_default();
    let (mut at, mut read) = (opening.len(), 0);
    while let Some(rest) = written.get(at..).filter(|rest| !rest.is_empty()) {
        let (length, meant) = match rest.strip_prefix('\\').filter(|_| opening.starts_with('"')) {
            Some(escape) => escape_lengths(escape),
            None => (rest.ceil_char_boundary(1), rest.ceil_char_boundary(1)),
        };
        read += meant;
        if read > offset {
            break;
        }
        at += length;
    }
    at
}

/// How many bytes an escape takes up, with its backslash, and how many it stands for.
fn escape_lengths(escape: &str) -> (usize, usize) {
    let digits = match escape.chars().next() {
        Some('x') => 2,
        Some('u') => 4,
        Some('U') => 8,
        Some(' ' | '\t' | '\n') => return (1 + escape.len() - escape.trim_ascii_start().len(), 0),
        _ => return (2, 1),
    };
    let code = escape.get(1..=digits).and_then(|hex| u32::from_str_radix(hex, 16).ok());
    (2 + digits, code.and_then(char::from_u32).map_or(1, char::len_utf8))
}
