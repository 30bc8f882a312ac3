//! A document as plain data, for an editor to show.

use serde::{Serialize, Serializer};

use super::node::Node;
use super::{Item, Value};
use crate::clean::reflowed;

/// Keys keep their order and their spelling. Text of several lines is [reflowed], and a fraction
/// or a date is nothing.
impl Serialize for Node<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let at = |item| Node { item, ..*self };
        match &self.item.value {
            Value::Text(text) if text.contains(['\n', '|']) => {
                serializer.serialize_str(&reflowed(text))
            }
            Value::Text(text) => serializer.serialize_str(text),
            Value::Integer(number) => serializer.serialize_i64(*number),
            Value::Flag(flag) => serializer.serialize_bool(*flag),
            Value::List(items) => serializer.collect_seq(items.iter().map(at)),
            Value::Table(pairs) => {
                serializer.collect_map(pairs.iter().map(|pair| (at(&pair.key), at(&pair.value))))
            }
            Value::Other(_) => serializer.serialize_none(),
        }
    }
}

impl Node<'_> {
    /// The way from it down to what is written at a line and a column, as an
    /// [error](crate::source::DocumentError::position) counts them: keys, and places in lists from "0".
    ///
    /// ```
    /// use grond_core::document::{Document, Source};
    ///
    /// let source = Source::new("cave.toml", "[room.hall]\nnorth = 'pit'\n[[hint]]\nanswers = 1");
    /// let document = Document::parse(&source)?;
    /// assert_eq!(document.root().path_to(2, 10), ["room", "hall", "north"]);
    /// assert_eq!(document.root().path_to(3, 1), ["hint", "0"]);
    /// # Ok::<(), grond_core::document::DocumentError>(())
    /// ```
    pub fn path_to(self, line: usize, column: usize) -> Vec<String> {
        let text = self.source.text();
        let start = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        let before = text[start..].chars().take(column.saturating_sub(1));
        let offset = start + before.map(char::len_utf8).sum::<usize>();
        let mut path = latest(self.item, offset).map(|(_, path)| path).unwrap_or_default();
        path.reverse();
        path
    }
}

/// Where the last thing within `item` starts that does so by `offset`, and the way up from it.
fn latest(item: &Item, offset: usize) -> Option<(usize, Vec<String>)> {
    let mut best = (item.start <= offset).then(|| (item.start, Vec::new()));
    let mut consider = |found: Option<(usize, Vec<String>)>, step: &dyn Fn() -> String| {
        if let Some((start, mut path)) = found
            && best.as_ref().is_none_or(|(best, _)| start >= *best)
        {
            path.push(step());
            best = Some((start, path));
        }
    };
    match &item.value {
        Value::List(items) => {
            for (index, item) in items.iter().enumerate() {
                consider(latest(item, offset), &|| index.to_string());
            }
        }
        Value::Table(pairs) => {
            for pair in pairs {
                let Value::Text(key) = &pair.key.value else { continue };
                // The key of a section stands inside its header, and so after the section's start.
                let found = latest(&pair.value, offset).or_else(|| latest(&pair.key, offset));
                consider(found, &|| key.to_string());
            }
        }
        _ => {}
    }
    best
}
