//! Where the parts of an adventure are written.

use grond_engine::text::printable;

use super::{Finding, PartSort};
use crate::prelude::*;
use crate::sections::Section;

/// A file, by its place among the adventure's, and a byte of it.
pub(super) type Spot = (usize, usize);

/// An adventure's own file and its scripts. They were read once already, so they parse.
#[derive(Debug)]
pub(super) struct Files<'a> {
    documents: Vec<(&'a Source, Document<'a>)>,
    /// Each with its id.
    parts: FxHashMap<(PartSort, i64), (Option<String>, Spot)>,
    triggers: usize,
}

impl<'a> Files<'a> {
    pub(super) fn new(
        own: Option<&'a Source>,
        scripts: &'a [Source],
        item_noun: &'static str,
    ) -> Self {
        let parsed = |source| Some((source, Document::parse(source).ok()?));
        let documents: Vec<_> = own.into_iter().chain(scripts).filter_map(parsed).collect();
        let (mut parts, mut triggers) = (FxHashMap::default(), 0);
        for (file, (_, document)) in documents.iter().enumerate() {
            let root = document.root();
            for sort in [PartSort::Room, PartSort::Item, PartSort::Monster, PartSort::Effect] {
                for Section { id, number, .. } in
                    Section::named(root, sort.noun(item_noun)).unwrap_or_default()
                {
                    parts.insert((sort, number), (id.line().ok(), (file, id.offset(0))));
                }
            }
            for trigger in root.get("trigger").into_iter().flat_map(Node::list) {
                triggers += 1;
                let name = trigger.get("name").and_then(|name| name.line().ok());
                let spot = (file, trigger.offset(0));
                parts.insert((PartSort::Trigger, triggers as i64), (name, spot));
            }
        }
        Self { documents, parts, triggers }
    }

    pub(super) fn part(&self, sort: PartSort, number: i64) -> Option<&(Option<String>, Spot)> {
        self.parts.get(&(sort, number))
    }

    /// How many triggers are written, unless there is no file to tell.
    pub(super) fn triggers(&self) -> Option<usize> {
        (!self.documents.is_empty()).then_some(self.triggers)
    }

    pub(super) fn goal(&self) -> Option<Spot> {
        Some((0, self.roots().next()?.get("goal")?.offset(0)))
    }

    pub(super) fn roots(&self) -> impl Iterator<Item = Node<'_>> {
        self.documents.iter().map(|(_, document)| document.root())
    }

    /// Gives the findings their lines and columns, in one pass through each file.
    pub(super) fn locate(&self, findings: &mut [(Finding, Option<Spot>)]) {
        let mut placed: Vec<_> =
            findings.iter_mut().filter_map(|(it, spot)| Some(((*spot)?, it))).collect();
        placed.sort_by_key(|(spot, _)| *spot);
        for in_one_file in placed.chunk_by_mut(|(a, _), (b, _)| a.0 == b.0) {
            let (mut at, mut line, mut column) = (0, 1, 1);
            for ((file, offset), finding) in in_one_file {
                let source = self.documents[*file].0;
                let offset = source.text().floor_char_boundary(*offset);
                for character in source.text()[at..offset].chars() {
                    (line, column) =
                        if character == '\n' { (line + 1, 1) } else { (line, column + 1) };
                }
                at = offset;
                finding.file = Some(printable(source.name()).replace('\n', " "));
                (finding.line, finding.column) = (Some(line), Some(column));
            }
        }
    }
}
