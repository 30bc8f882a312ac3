//! Reading just enough of a script for a map, while it has mistakes.

use super::ScriptReader;
use super::sentence::Scope;
use crate::prelude::*;
use crate::triggers::script::Trigger;

impl ScriptReader<'_> {
    /// Takes in the `go` that each trigger waits for and the steps that may add an exit, and
    /// passes over all else.
    pub(crate) fn sketch(&mut self, root: Node) {
        _ = self.read_regions(root);
        for table in root.get("trigger").into_iter().flat_map(Node::list) {
            let mut sentences = Vec::new();
            ["do", "else"]
                .iter()
                .flat_map(|key| table.get(key))
                .for_each(|it| add(it, &mut sentences));
            let step = |(node, text)| self.sentence(node, text, Scope::default()).step().ok();
            let steps: Vec<_> = sentences.into_iter().filter_map(step).collect();
            if steps.is_empty() {
                continue;
            }
            let when = |it: Node| self.sentence(it, it.as_str()?, Scope::default()).when().ok();
            let whens = table.get("when").into_iter().flat_map(Node::list).filter_map(when);
            let whens = whens.flat_map(|(whens, _)| whens).collect();
            let then = self.script.add_block(steps);
            self.script.add(whens, Trigger { condition: None, once: false, then, otherwise: None });
            if self.script.is_too_wide() {
                return;
            }
        }
    }
}

/// Adds the sentences, at any depth, that start as those do which add an exit.
fn add<'a>(node: Node<'a>, sentences: &mut Vec<(Node<'a>, &'a str)>) {
    if let Some(text) = node.as_str() {
        let words: Vec<_> = text.split_whitespace().take(3).map(str::to_lowercase).collect();
        let has = |word: &str| words.iter().any(|it| it == word);
        if has("lead") || (has("move") && has("player")) || (has("go") && has("home")) {
            sentences.push((node, text));
        }
    } else if node.is_list() {
        node.list().for_each(|item| add(item, sentences));
    } else {
        node.entries().into_iter().flatten().for_each(|(_, value)| add(value, sentences));
    }
}
