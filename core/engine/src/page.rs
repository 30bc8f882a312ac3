//! Coloured text, and sheets of it that the player may read at no cost.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::glyph::Colour;

/// A line of text in several colours. It displays and serialises as plain text.
///
/// ```
/// use grond_core::frame::{Colour, Line};
///
/// let line = Line::new().plain("Health: ").add("3", Colour::Red);
/// assert_eq!(line.to_string(), "Health: 3");
/// assert_eq!(line.spans().last(), Some(("3", Colour::Red)));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line(Vec<(String, Colour)>);

impl Line {
    /// An empty line.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds `text` at the end of the line.
    #[must_use]
    pub fn add(mut self, text: impl Into<String>, colour: Colour) -> Self {
        self.push(text, colour);
        self
    }

    /// Adds `text` at the end of the line, in the ordinary colour.
    #[must_use]
    pub fn plain(self, text: impl Into<String>) -> Self {
        self.add(text, Colour::Plain)
    }

    /// Puts `text` at its end.
    pub fn push(&mut self, text: impl Into<String>, colour: Colour) {
        let text = text.into();
        if !text.is_empty() {
            self.0.push((text, colour));
        }
    }

    /// Its pieces, from left to right. None is empty.
    pub fn spans(&self) -> impl Iterator<Item = (&str, Colour)> {
        self.0.iter().map(|(text, colour)| (text.as_str(), *colour))
    }
}

impl From<String> for Line {
    fn from(text: String) -> Self {
        Self::new().plain(text)
    }
}

impl From<&str> for Line {
    fn from(text: &str) -> Self {
        Self::new().plain(text)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spans().try_for_each(|(text, _)| f.write_str(text))
    }
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A sheet to read, such as a list of skills. [`Rules::page`](crate::game::Rules::page) adds one.
///
/// One with an empty title is a remark, which a frontend shows among the messages.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Page {
    /// Its heading.
    pub title: String,
    /// Its text. A frontend wraps the lines that are too long for it.
    pub lines: Vec<Line>,
}

impl Page {
    /// A page with nothing on it yet.
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), lines: Vec::new() }
    }

    /// Adds a line to the page.
    #[must_use]
    pub fn line(mut self, line: impl Into<Line>) -> Self {
        self.push(line);
        self
    }

    /// Adds a line.
    pub fn push(&mut self, line: impl Into<Line>) {
        self.lines.push(line.into());
    }
}

impl fmt::Display for Page {
    /// The title, if it has one, and the lines, with line feeds between them.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.title)?;
        for (index, line) in self.lines.iter().enumerate() {
            let feed = if index == 0 && self.title.is_empty() { "" } else { "\n" };
            write!(f, "{feed}{line}")?;
        }
        Ok(())
    }
}
