//! Whether a type can read what was stored under an earlier shape of it.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{Member, Node, NodeId, Shape};
use crate::text::{printable, quoted};

impl Shape {
    /// The first change from `stored` that would make a value load wrong, in words.
    pub(super) fn change_from(&self, stored: &Self) -> Option<String> {
        let mut waiting = VecDeque::from([(stored.root, self.root, String::new())]);
        let mut seen = FxHashSet::default();
        while let Some((old, new, path)) = waiting.pop_front() {
            if !seen.insert((old, new)) {
                continue;
            }
            match parts_to_compare(stored.node(old), self.node(new)) {
                Ok(parts) => waiting.extend(parts.into_iter().map(|(old, new, name)| {
                    let dot = if path.is_empty() || name.is_empty() { "" } else { "." };
                    (old, new, format!("{path}{dot}{name}"))
                })),
                Err(change) if path.is_empty() => return Some(format!("it {change}")),
                Err(change) => return Some(format!("`{path}` {change}")),
            }
        }
        None
    }
}

/// The pairs of parts that must agree too, each with its name, or else how the two differ.
fn parts_to_compare(old: &Node, new: &Node) -> Result<Vec<(NodeId, NodeId, String)>, String> {
    Ok(match (old, new) {
        (Node::Unknown, _) | (_, Node::Unknown) => Vec::new(),
        (Node::Primitive(old), Node::Primitive(new)) if old == new => Vec::new(),
        (Node::Option(old), Node::Option(new)) | (Node::Seq(old), Node::Seq(new)) => {
            vec![(*old, *new, String::new())]
        }
        (Node::Map(old_key, old), Node::Map(new_key, new)) => {
            vec![(*old_key, *new_key, "key".to_owned()), (*old, *new, "value".to_owned())]
        }
        (Node::Tuple(old), Node::Tuple(new)) if old.len() == new.len() => {
            (0..old.len()).map(|at| (old[at], new[at], at.to_string())).collect()
        }
        (Node::Struct(old), Node::Struct(new)) => {
            let fields = members("field", old, new)?;
            if let Some(added) = new.get(old.len()) {
                return Err(format!("has gained the field {}", quoted(added.name())));
            }
            fields
        }
        // Variants that are added last leave the others their numbers.
        (Node::Enum(old), Node::Enum(new)) => members("variant", old, new)?,
        _ => return Err(format!("was {} and is now {}", described(old), described(new))),
    })
}

/// Each old member must be in its place, under one of its names. A member with a new name cannot
/// be told from a new member that means something else.
fn members(
    noun: &str,
    old: &[Member],
    new: &[Member],
) -> Result<Vec<(NodeId, NodeId, String)>, String> {
    let pair = |(at, old): (usize, &Member)| match new.get(at) {
        Some(new) if new.names.iter().any(|name| old.names.contains(name)) => {
            Ok((old.node, new.node, new.name().to_owned()))
        }
        Some(new) => Err(format!(
            "has the {noun} {} where it had {}",
            quoted(new.name()),
            quoted(old.name())
        )),
        None => Err(format!("has lost the {noun} {}", quoted(old.name()))),
    };
    old.iter().enumerate().map(pair).collect()
}

fn described(node: &Node) -> String {
    match node {
        Node::Unknown => "unknown".to_owned(),
        Node::Primitive(name) => printable(name).into_owned(),
        Node::Option(_) => "an option".to_owned(),
        Node::Seq(_) => "a list".to_owned(),
        Node::Map(..) => "a map".to_owned(),
        Node::Tuple(elements) => format!("a tuple of {}", elements.len()),
        Node::Struct(_) => "a struct".to_owned(),
        Node::Enum(_) => "an enum".to_owned(),
    }
}
