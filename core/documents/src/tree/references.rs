//! What a table may name beyond its serde type: choices that plug-ins add, and other rows.

use grond_engine::text::quoted;

use super::Node;
use crate::source::DocumentError;

/// The name of the variant through which an enum takes added choices. It holds the word, and then
/// the number under which its table was kept.
pub(super) const OPEN: &str = "*";
/// A newtype whose serde name is this and a table's, as `row of items`, names a row of that table.
const ROW_OF: &str = "row of ";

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
