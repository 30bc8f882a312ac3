//! Files whose lines are `NAME = VALUE`, as the configuration and the keymap are.

use std::fmt::Display;

use grond_core::document::{DocumentError, Source};

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub(super) name: &'a str,
    pub(super) value: &'a str,
    source: &'a Source,
    /// The bytes of the text at which the name and the value begin.
    starts: (usize, usize),
}

impl Entry<'_> {
    pub(super) fn wrong_name(self, message: impl Display) -> DocumentError {
        self.source.error_at(self.starts.0, message)
    }

    pub(super) fn wrong_value(self, message: impl Display) -> DocumentError {
        self.source.error_at(self.starts.1, message)
    }
}

pub(super) fn entries(source: &Source) -> impl Iterator<Item = Result<Entry<'_>, DocumentError>> {
    let mut end = 0;
    source.text().split_inclusive('\n').filter_map(move |line| {
        end += line.len();
        let line = line.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
        if line.is_empty() || line.starts_with('#') {
            return None;
        }
        let start = end - line.len();
        let Some((name, value)) = line.split_once('=') else {
            let message = "this line has no `=`; write NAME = VALUE, or begin a comment with `#`";
            return Some(Err(source.error_at(start, message)));
        };
        let gap = value.len() - value.trim_start_matches([' ', '\t']).len();
        let starts = (start, end - value.len() + gap);
        Some(Ok(Entry { name: name.trim(), value: value.trim(), source, starts }))
    })
}
