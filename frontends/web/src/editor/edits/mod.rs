//! Changes to a file that leave the rest of it as its author wrote it: comments, order and spelling.
//!
//! Each change replaces a few spans of the text, which is then parsed again. Nothing is ever
//! written back from a tree, so a byte outside those spans cannot change.

mod adding;
mod comments;
mod datum;
mod merging;
mod moving;
mod removing;
mod reshaping;
mod syntax;

use grond_core::document::{Document, Source};
use serde::Deserialize;

use datum::Datum;
use syntax::File;

/// The most steps of a path. No document is deeper.
const MAX_DEPTH: usize = 72;

/// A key, in any spelling, or a place in a list.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(super) enum Step {
    Index(usize),
    Key(String),
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Edit {
    /// What is missing on the way is made. The place after a list's last adds to it.
    Set {
        path: Vec<Step>,
        #[cfg_attr(test, ts(type = "Value"))]
        value: Datum,
    },
    Remove {
        path: Vec<Step>,
        /// A value that means the same as none. It is set instead if a comment would be lost.
        #[cfg_attr(test, ts(type = "Value", optional))]
        or: Option<Datum>,
        /// An inline table that is left with only this key is replaced by the key's value.
        #[cfg_attr(test, ts(optional))]
        bare: Option<String>,
    },
    Rename {
        path: Vec<Step>,
        to: String,
    },
    /// Two neighbours in a list change places: the one at `path`, and the next.
    Swap {
        path: Vec<Step>,
    },
}

type Outcome<T = ()> = Result<T, &'static str>;

const NOT_TOML: &str = "the text is not TOML";
const ABSENT: &str = "what was to be changed is not there";
const IN_THE_WAY: &str = "something else is written there; mend it in the text";

/// `text` with the edits made, or else why one of them cannot be.
pub(super) fn apply(text: &str, edits: &[Edit]) -> Outcome<String> {
    let is_toml = |text: &str| Document::parse(&Source::new("", text)).is_ok();
    if !is_toml(text) {
        return Err(NOT_TOML);
    }
    let is_open_ended = !text.is_empty() && !text.ends_with('\n');
    let mut file = File::parse([text, if is_open_ended { "\n" } else { "" }].concat())?;
    for edit in edits {
        let (Edit::Set { path, .. }
        | Edit::Remove { path, .. }
        | Edit::Rename { path, .. }
        | Edit::Swap { path }) = edit;
        if path.len() > MAX_DEPTH || !matches!(path.first(), Some(Step::Key(_))) {
            return Err(ABSENT);
        }
        match (edit, file.resolve(path)) {
            (Edit::Set { value, .. }, (found, missing)) => file.set(&found, missing, value)?,
            (Edit::Remove { or, bare, .. }, (found, [])) => {
                file.clear(&found, or.as_ref(), bare.as_deref())?;
            }
            (Edit::Remove { .. }, _) => {}
            (Edit::Rename { to, .. }, (found, [])) => file.rename(&found, to)?,
            (Edit::Swap { .. }, (found, [])) => file.swap(&found)?,
            _ => return Err(ABSENT),
        }
    }
    let mut text = file.text;
    if is_open_ended {
        text.pop();
    }
    if is_toml(&text) { Ok(text) } else { Err(IN_THE_WAY) }
}

/// `path` with one more step.
fn inside(path: &[Step], step: Step) -> Vec<Step> {
    [path, &[step]].concat()
}
