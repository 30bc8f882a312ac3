//! The rooms, artifacts, monsters, effects and hints of a file, in the order of their numbers.

use std::collections::BTreeSet;

use grond_core::document::Node;
use grond_core::triggers::{Names, Sort};

use super::Result;
use crate::adventure::MAX_THINGS;

/// One of them, not yet read.
#[derive(Clone, Copy)]
pub(super) struct Section<'a> {
    pub(super) id: Node<'a>,
    pub(super) body: Node<'a>,
    pub(super) number: i64,
    /// How many of its kind are written before it.
    pub(super) written: usize,
}

impl Section<'_> {
    /// Its name, or else its id with spaces between the words.
    pub(super) fn name(&self) -> Result<String> {
        match self.body.get("name") {
            Some(name) => name.line(),
            None => Ok(self.id.line()?.replace(['_', '-'], " ")),
        }
    }
}

/// Every `[KIND.ID]`.
pub(super) fn named<'a>(root: Node<'a>, kind: &str) -> Result<Vec<Section<'a>>> {
    match root.get(kind) {
        None => Ok(Vec::new()),
        Some(table) if table.is_table() => numbered(kind, table.entries()?.collect()),
        Some(other) => Err(other.error(format!("start each {kind} with `[{kind}.ID]`"))),
    }
}

/// Every `[[KIND]]`.
pub(super) fn listed<'a>(root: Node<'a>, kind: &str) -> Result<Vec<Section<'a>>> {
    numbered(kind, root.read_each(kind, |body| Ok((body, body)))?)
}

/// One without a `number` gets the lowest that is free.
fn numbered<'a>(kind: &str, written: Vec<(Node<'a>, Node<'a>)>) -> Result<Vec<Section<'a>>> {
    if let Some((id, _)) = written.get(MAX_THINGS) {
        return Err(id.error(format!("there are too many {kind}s; the limit is 100,000")));
    }
    let mut taken = BTreeSet::new();
    for node in written.iter().filter_map(|(_, body)| body.get("number")) {
        let number = i64::from(node.integer(i32::MIN..=i32::MAX)?);
        if !taken.insert(number) {
            return Err(node.error(format!("another {kind} has the number {number}")));
        }
    }
    let mut free = (1..).filter(|number| !taken.contains(number));
    let section = |(written, (id, body)): (usize, (Node<'a>, Node<'a>))| {
        let number = body.get("number").and_then(Node::as_integer).or_else(|| free.next());
        Section { id, body, number: number.unwrap_or_default(), written }
    };
    let mut sections: Vec<Section> = written.into_iter().enumerate().map(section).collect();
    sections.sort_by_key(|section| section.number);
    Ok(sections)
}

/// Gives each its name and number, with indexes from `first` on.
pub(super) fn declare(names: &mut Names, sort: Sort, all: &[Section], first: usize) -> Result<()> {
    for (index, section) in (first..).zip(all) {
        names.declare(sort, section.id, index)?;
        names.number(sort, section.number, index);
    }
    Ok(())
}
