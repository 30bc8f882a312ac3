//! The variables, regions, verbs, triggers and walkthroughs of an adventure's scripts, copied into its file.

use std::collections::BTreeMap;

use super::Writer;
use grond_documents::writing::{list, string, table};

use crate::prelude::*;

fn pairs(table: Node<'_>) -> impl Iterator<Item = (&str, String)> {
    let entries = table.entries().into_iter().flatten();
    entries.map(|(name, node)| (name.as_str().unwrap_or_default(), value(node)))
}

/// A script that has been read holds no fraction and no date.
fn value(node: Node) -> String {
    match (node.as_str(), node.as_integer(), node.as_flag()) {
        (Some(text), ..) => string(text),
        (_, Some(number), _) => number.to_string(),
        (.., Some(flag)) => flag.to_string(),
        _ if node.is_table() => table(pairs(node)),
        _ => list(node.list().map(|item| value(item).replace('\n', "\n  "))),
    }
}

impl Writer<'_> {
    pub(super) fn variables(&mut self, documents: &[Document]) {
        let mut starts = BTreeMap::new();
        for node in documents.iter().filter_map(|document| document.root().get("variables")) {
            if node.is_table() {
                starts.extend(pairs(node).map(|(name, start)| (folded(name), start)));
            } else {
                let names = node.list().filter_map(Node::as_str);
                starts.extend(names.map(|name| (folded(name), "0".to_owned())));
            }
        }
        let starts = table(starts.iter().map(|(name, start)| (&**name, start.clone())));
        self.set_unless("variables", starts, table([]));
    }

    pub(super) fn walkthroughs(&mut self, documents: &[Document]) {
        for written in documents.iter().filter_map(|document| document.root().get("walkthrough")) {
            let is_bare = !written.list().any(Node::is_table);
            for node in if is_bare { vec![written] } else { written.list().collect() } {
                self.text += "\n[[walkthrough]]\n";
                for (name, value) in pairs(node).filter(|(name, _)| folded(name) != "commands") {
                    self.set(name, value);
                }
                let commands = node.get("commands").unwrap_or(node).list().filter_map(Node::as_str);
                let lines =
                    commands.flat_map(str::lines).map(str::trim).filter(|it| !it.is_empty());
                self.set("commands", list(lines.map(string)));
            }
        }
    }

    pub(super) fn triggers(&mut self, documents: &[Document]) {
        let regions = documents.iter().filter_map(|it| it.root().get("region")?.entries().ok());
        for (id, region) in regions.flatten() {
            self.section("region", id.as_str().unwrap_or_default(), None);
            pairs(region).for_each(|(name, value)| self.set(name, value));
        }
        for kind in ["verb", "trigger"] {
            let lists = documents.iter().filter_map(|document| document.root().get(kind));
            for node in lists.flat_map(Node::list) {
                self.text += &format!("\n[[{kind}]]\n");
                pairs(node).for_each(|(name, value)| self.set(name, value));
            }
        }
    }
}
