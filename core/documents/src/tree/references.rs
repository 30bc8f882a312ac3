//! What a table may name beyond its serde type: choices that plug-ins add, and other rows.

use grond_engine::text::{quoted, unknown};

use super::Node;
use crate::source::DocumentError;

/// The name of the variant through which an enum takes [added](AddedChoice) choices. It holds the
/// word, and then its table, which must have a default.
pub(super) const OPEN: &str = "*";
/// A newtype whose serde name is this and a table's, as `row of items`, names a row of that table.
const ROW_OF: &str = "row of ";

/// A choice that a plug-in adds to an enum.
#[derive(Clone, Debug)]
pub(crate) struct AddedChoice {
    /// The enum's serde name.
    pub(crate) to: &'static str,
    pub(crate) word: &'static str,
    /// All the keys that its table must have.
    pub(crate) keys: &'static [&'static str],
}

impl AddedChoice {
    /// Checks that `value`, which follows `word`, has exactly its keys.
    pub(super) fn check(&self, word: Node, value: Option<Node>) -> Result<(), DocumentError> {
        let mut given = Vec::new();
        for (key, _) in value.map(Node::entries).transpose()?.into_iter().flatten() {
            given.push(key.str()?);
            match self.keys {
                [] => return Err(key.error("this takes no value; write the word alone, in quotes")),
                keys if keys.contains(&key.str()?) => {}
                keys => return Err(key.error(unknown("key", key.str()?, keys.iter().copied()))),
            }
        }
        match self.keys.iter().find(|key| !given.contains(key)) {
            Some(key) => Err(word.error(format!("{} needs the key `{key}`", quoted(self.word)))),
            None => Ok(()),
        }
    }
}

/// Checks a value that is read as that newtype, if it names a row of a table that `root` has. A
/// row is known by its key, or in a list by its `key` or `name`.
pub(super) fn check_row(root: Node, newtype: &str, value: Node) -> Result<(), DocumentError> {
    let Some(name) = newtype.strip_prefix(ROW_OF) else { return Ok(()) };
    let Some(table) = root.get(name) else { return Ok(()) };
    let keys: Vec<_> = match table.entries() {
        Ok(rows) => rows.map(|(key, _)| key).collect(),
        Err(_) => {
            table.list().filter_map(|row| row.get("key").or_else(|| row.get("name"))).collect()
        }
    };
    let (mut known, written) = (keys.iter().filter_map(|key| key.as_str()), value.str()?);
    if keys.is_empty() || known.clone().any(|key| key == written) {
        return Ok(());
    }
    let message = format!("`{name}` has no row {}; add one", quoted(written));
    Err(value.error(message).suggest(written, &mut known))
}
