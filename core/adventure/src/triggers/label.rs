//! A trigger as its author wrote it, for the designer's list and for tracing.

use grond_documents::{DocumentError, Node, Source, one_line};
use serde::Serialize;

/// What a trigger says, and where.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Label {
    /// Counted from 1 over the adventure and its scripts. One that the game implies has 0.
    #[serde(rename = "id")]
    pub(crate) number: usize,
    #[serde(flatten)]
    pub(crate) wording: Wording,
    /// The script that it is in, unless it is in the adventure's own file.
    #[serde(skip)]
    pub(super) script: Option<String>,
    #[serde(skip)]
    pub(super) line: usize,
    /// The parts of its condition that must all hold, in the order in which they are tested.
    #[serde(skip)]
    pub(super) clauses: Vec<String>,
}

/// Two triggers with the same wording are the same trigger, wherever they stand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Wording {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) name: Option<String>,
    pub(crate) when: Vec<String>,
    #[serde(rename = "if", skip_serializing_if = "Option::is_none")]
    pub(crate) condition: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) once: bool,
    #[serde(rename = "do")]
    pub(crate) then: Vec<String>,
    #[serde(rename = "else", skip_serializing_if = "Vec::is_empty")]
    pub(crate) otherwise: Vec<String>,
}

impl Wording {
    pub(super) fn read(table: Node) -> Result<Self, DocumentError> {
        let lines = |key| table.read_each(key, |node| Ok(on_one_line(node)));
        Ok(Self {
            name: table.read("name", Node::line)?,
            when: lines("when")?,
            condition: table.get("if").map(on_one_line),
            once: table.read("once", Node::flag)?.unwrap_or(false),
            then: lines("do")?,
            otherwise: lines("else")?,
        })
    }
}

fn on_one_line(node: Node) -> String {
    node.as_str().map_or_else(|| as_toml(node), one_line)
}

fn as_toml(node: Node) -> String {
    let joined = |parts: Vec<String>| parts.join(", ");
    match (node.as_str(), node.as_integer(), node.entries()) {
        (Some(text), ..) => format!("\"{}\"", one_line(text)),
        (_, Some(number), _) => number.to_string(),
        (.., Ok(entries)) => {
            let pair = |(key, value)| format!("{} = {}", on_one_line(key), as_toml(value));
            format!("{{ {} }}", joined(entries.map(pair).collect()))
        }
        _ if node.is_list() => format!("[{}]", joined(node.list().map(as_toml).collect())),
        _ => node.as_flag().unwrap_or_default().to_string(),
    }
}

/// Finds the lines of triggers. They come in written order, so each file is scanned only once.
#[derive(Debug, Default)]
pub(super) struct LineCounter {
    source: Option<Source>,
    offset: usize,
    lines_before: usize,
}

impl LineCounter {
    pub(super) fn line_of(&mut self, node: Node) -> usize {
        let (source, offset) = node.origin();
        let is_same = |last: &Source| std::ptr::eq(last.text(), source.text());
        if offset < self.offset || !self.source.as_ref().is_some_and(is_same) {
            *self = Self { source: Some(source.clone()), ..Self::default() };
        }
        self.lines_before += source.text()[self.offset..offset].matches('\n').count();
        self.offset = offset;
        self.lines_before + 1
    }
}
