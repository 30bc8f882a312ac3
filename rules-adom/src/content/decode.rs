//! What a row's values may be, beyond their types: small numbers, and the names of other rows.

use std::collections::BTreeMap;

use grond_core::chance::Dice;
use grond_core::document::{Conventions, DocumentError, Node};
use grond_core::text::quoted;

/// No number or roll in a table is larger, so the product of any two fits an `i32`.
const LIMIT: i32 = 30_000;

/// For each table, the place of each row by its name in lower case.
pub(super) struct Names(pub(super) BTreeMap<&'static str, BTreeMap<String, u16>>);

impl Conventions for Names {
    fn number_limit(&self) -> i32 {
        LIMIT
    }

    /// Dice may be a plain number.
    fn text(&self, node: Node) -> Result<String, DocumentError> {
        let text = match node.as_integer() {
            Some(number) => number.to_string(),
            None => node.line()?,
        };
        if text.parse::<Dice>().is_ok_and(|dice| dice.max() > LIMIT || dice.min() < -LIMIT) {
            return Err(node.error(format!("this is too much; keep within {LIMIT}")));
        }
        Ok(text)
    }

    /// A newtype that is named after a table is read as the name of one of its rows.
    fn row(&self, table: &str, node: Node) -> Option<Result<u16, DocumentError>> {
        let rows = self.0.get(table)?;
        Some(node.line().and_then(|name| {
            rows.get(&name.to_lowercase()).copied().ok_or_else(|| {
                let why =
                    format!("there is no {table} {}; add a [[{table}]] for it", quoted(&name));
                let known = rows.keys().map(String::as_str);
                node.error(why).suggest(&name, known).unless_name_wrong(&name)
            })
        }))
    }
}
