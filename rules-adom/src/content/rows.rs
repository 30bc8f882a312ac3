//! Gathering the rows of every table from the files, where a later row replaces its namesake.

use std::collections::BTreeMap;

use grond_core::document::{Document, DocumentError, Mistakes, Node};
use grond_core::text::quoted;
use serde::de::DeserializeOwned;

use super::decode::Names;
use super::validation::Flaw;
use super::{TABLES, Tables};

/// The version of the files' format.
const FORMAT: u32 = 1;
const MAX_ROWS: usize = 5_000;
const MAX_NAME: usize = 40;

/// A row of a table.
pub(crate) trait Row: DeserializeOwned {
    /// The word in the double brackets. It must be among [`TABLES`].
    const TABLE: &'static str;

    /// What is wrong with it that its types do not show, and how to mend that.
    fn vet(&self) -> Result<(), Flaw> {
        Ok(())
    }

    /// What is wrong with it in the light of other rows. It is asked only once all can be read.
    fn vet_among(&self, _tables: &Tables) -> Result<(), Flaw> {
        Ok(())
    }
}

/// The rows of all files, not yet decoded.
pub(super) struct Rows<'a> {
    nodes: BTreeMap<&'static str, Vec<Node<'a>>>,
    names: Names,
}

impl<'a> Rows<'a> {
    pub(super) fn gather(
        documents: &'a [Document<'a>],
        mistakes: &'a Mistakes,
    ) -> Result<Self, DocumentError> {
        let mut rows = Self {
            nodes: TABLES.iter().map(|table| (*table, Vec::new())).collect(),
            names: Names(TABLES.iter().map(|table| (*table, BTreeMap::new())).collect()),
        };
        let keys: Vec<_> = ["format", "replace"].iter().chain(TABLES).copied().collect();
        let tables: Vec<_> = TABLES.iter().map(|table| (*table, *table)).collect();
        for document in documents {
            document.check_format(FORMAT)?;
            let root = document.root_noting(mistakes);
            for table in root.only(&keys)?.read_each("replace", |it| it.choice("table", &tables))? {
                rows.nodes.insert(table, Vec::new());
                rows.names.0.insert(table, BTreeMap::new());
            }
            TABLES.iter().try_for_each(|table| rows.add(table, root))?;
        }
        Ok(rows)
    }

    fn add(&mut self, table: &'static str, root: Node<'a>) -> Result<(), DocumentError> {
        let (nodes, names) =
            (self.nodes.entry(table).or_default(), self.names.0.entry(table).or_default());
        let mut given = std::collections::BTreeSet::new();
        let add = |row: Node<'a>| {
            let key = row.need("name")?;
            let name = key.line()?.to_lowercase();
            if name.chars().count() > MAX_NAME || name.contains(',') || name.starts_with('#') {
                key.mark_name_wrong();
                return Err(key.error(format!(
                    "this cannot be a name; use at most {MAX_NAME} characters, no comma, and no `#` at the start"
                )));
            }
            if !given.insert(name.clone()) {
                let name = quoted(&name);
                return Err(
                    key.error(format!("this file has the {table} {name} twice; rename one"))
                );
            }
            match names.get(&name) {
                Some(&place) => nodes[usize::from(place)] = row,
                None if nodes.len() == MAX_ROWS => {
                    return Err(key.error(format!("there are too many; keep to {MAX_ROWS}")));
                }
                None => {
                    names.insert(name, nodes.len() as u16);
                    nodes.push(row);
                }
            }
            Ok(())
        };
        root.read_each(table, add).map(drop)
    }

    /// The rows of one table, or `None` if any cannot be read.
    pub(super) fn read<R: Row>(&self) -> Result<Option<Vec<R>>, DocumentError> {
        let read = |node: &Node| {
            let row: Option<R> = node.recover(node.deserialize(&self.names))?;
            row.iter().try_for_each(|row| note_flaw(*node, row.vet()))?;
            Ok(row)
        };
        let rows: Vec<_> = self.nodes[R::TABLE].iter().map(read).collect::<Result<_, _>>()?;
        Ok(rows.into_iter().collect())
    }

    /// `rows` are those that [`read`](Self::read) gave.
    pub(super) fn vet<R: Row>(&self, rows: &[R], tables: &Tables) -> Result<(), DocumentError> {
        let mut placed = rows.iter().zip(&self.nodes[R::TABLE]);
        placed.try_for_each(|(row, node)| note_flaw(*node, row.vet_among(tables)))
    }
}

fn note_flaw(row: Node, vetted: Result<(), Flaw>) -> Result<(), DocumentError> {
    vetted.or_else(|Flaw { key, advice }| {
        row.note(row.get(key).or_else(|| row.get("name")).unwrap_or(row).error(advice))
    })
}
