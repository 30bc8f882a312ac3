//! The rooms, things and texts of a file, in the order of their numbers.

use std::collections::BTreeSet;

use grond_documents::{DocumentError, Node, one_line};
use grond_engine::actions::without_article;

use crate::MAX_THINGS;
use crate::triggers::{Names, Sort};

type Result<T> = std::result::Result<T, DocumentError>;

/// One room, thing or text of an adventure's file, not yet read.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Section<'a> {
    /// The id in its header.
    pub id: Node<'a>,
    /// All that it holds.
    pub body: Node<'a>,
    /// Its `number`, or else the lowest that was free.
    pub number: i64,
    /// How many of its kind are written before it.
    pub written: usize,
}

impl<'a> Section<'a> {
    /// Every `[KIND.ID]`, in the order of their numbers.
    pub fn named(root: Node<'a>, kind: &str) -> Result<Vec<Self>> {
        match root.get(kind) {
            None => Ok(Vec::new()),
            Some(table) if table.is_table() => numbered(kind, table.entries()?.collect()),
            Some(other) => Err(other.error(format!("start each {kind} with `[{kind}.ID]`"))),
        }
    }

    /// Every `[[KIND]]`, in the order of their numbers.
    pub fn listed(root: Node<'a>, kind: &str) -> Result<Vec<Self>> {
        numbered(kind, root.read_each(kind, |body| Ok((body, body)))?)
    }

    /// Gives each its name and number, with indexes from `first` on.
    pub fn declare(names: &mut Names, sort: Sort, all: &[Self], first: usize) -> Result<()> {
        for (index, section) in (first..).zip(all) {
            let declared = names.declare(sort, section.id, index);
            section.id.recover(declared.inspect_err(|_| section.id.mark_name_wrong()))?;
            names.number(sort, section.number, index);
        }
        Ok(())
    }

    /// Its id in lower case.
    pub fn key(&self) -> String {
        self.id.as_str().map(one_line).unwrap_or_default().to_lowercase()
    }

    /// Its name, or else its id with spaces between the words.
    pub fn name(&self) -> Result<String> {
        match self.body.read("name", Node::line)? {
            Some(name) => Ok(name),
            None => Ok(self.id.as_str().map(one_line).unwrap_or_default().replace(['_', '-'], " ")),
        }
    }

    /// Whether a name seems to do without "the": it starts with a capital or an article.
    pub fn looks_proper(name: &str) -> bool {
        name.starts_with(char::is_uppercase) || without_article(name) != name
    }
}

/// One without a `number` gets the lowest that is free.
fn numbered<'a>(kind: &str, written: Vec<(Node<'a>, Node<'a>)>) -> Result<Vec<Section<'a>>> {
    if let Some((id, _)) = written.get(MAX_THINGS) {
        return Err(id.error(format!("there are too many {kind}s; the limit is 100,000")));
    }
    let mut taken = BTreeSet::new();
    let mut claim = |node: Node| {
        let number = i64::from(node.integer(i32::MIN..=i32::MAX)?);
        match taken.insert(number) {
            true => Ok(number),
            false => Err(node.error(format!("another {kind} has the number {number}"))),
        }
    };
    let numbers = written.iter().map(|(_, body)| body.read("number", &mut claim));
    let numbers = numbers.collect::<Result<Vec<_>>>()?;
    let mut free = (1..).filter(|number| !taken.contains(number));
    let section = |(written, (id, body)): (usize, (Node<'a>, Node<'a>))| {
        let number = numbers[written].or_else(|| free.next());
        Section { id, body, number: number.unwrap_or_default(), written }
    };
    let mut sections: Vec<Section> = written.into_iter().enumerate().map(section).collect();
    sections.sort_by_key(|section| section.number);
    Ok(sections)
}
