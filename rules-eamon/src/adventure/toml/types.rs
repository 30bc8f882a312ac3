//! `[type.ID]`: an author's own types, and their defaults, fields and labels for any type.
//!
//! These are the types, formats and field definitions of Dungeon Designer 6.0. A format is a type
//! that others are `like`.

use std::collections::BTreeMap;

use grond_adventure::FetchLibrary;
use grond_adventure::triggers::{Names, TYPE};

use super::{FORMAT, Result, artifacts, entries, monsters, read_fields, rooms};
use crate::prelude::*;

const MAX_TYPES: usize = 256;
const MAX_FILES: usize = 100;
/// The ids that stand for all of a section's entries.
const SECTIONS: [&str; 3] = ["artifact", "monster", "room"];
/// The keys that name something, or tell one entry from another, and so have no default.
const INDIVIDUAL: [&str; 12] = [
    "name", "number", "type", "fields", "in", "key", "monster", "guard", "twin", "weapon", "wants",
    "body",
];

/// What the types above an entry give it.
#[derive(Default)]
pub(super) struct Inheritance<'a> {
    /// The nearest first.
    pub(super) defaults: Vec<Node<'a>>,
    pub(super) fields: Fields,
}

/// All the definitions that an adventure has.
pub(super) struct Definitions<'a> {
    pub(super) types: Types,
    /// One for each type, by its number.
    pub(super) artifacts: Vec<Inheritance<'a>>,
    pub(super) monster: Inheritance<'a>,
    pub(super) room: Inheritance<'a>,
}

/// The files that `definitions` names.
pub(in crate::adventure) fn fetch_all(
    root: Node,
    fetch: &mut FetchLibrary,
) -> Result<Vec<(String, Source)>> {
    let mut files = Vec::new();
    for node in root.get("definitions").into_iter().flat_map(Node::list) {
        let name = node.line()?;
        if files.len() == MAX_FILES {
            return Err(node.error("there are too many files; the limit is 100"));
        }
        if name.contains('=') || !name.to_lowercase().ends_with(".toml") {
            return Err(node.error("this must be the name of a .toml file, with no `=` in it"));
        }
        let unread = |why| node.error(format!("cannot read {}: {why}", quoted(&name)));
        let source = fetch(&name).map_err(unread)?;
        files.push((name, source));
    }
    Ok(files)
}

/// Parses a file that holds only types.
pub(in crate::adventure) fn parse(source: &Source) -> Result<Document<'_>> {
    let document = Document::parse(source)?;
    document.check_format(FORMAT)?;
    document.read(|root| root.only(&["format", "type"]).map(drop))?;
    Ok(document)
}

impl<'a> Definitions<'a> {
    /// Reads the types of these files. One with the id of an earlier one takes its place.
    pub(super) fn read(roots: &[Node<'a>]) -> Result<Self> {
        let mut written = BTreeMap::new();
        for root in roots {
            for section in Section::named(*root, "type")? {
                section.body.only(&["like", "help", "defaults", "fields", "labels"])?;
                section.body.read("help", Node::str)?;
                written.insert(folded(&section.key()).into_owned(), section);
                if written.len() > MAX_TYPES {
                    return Err(section.id.error("there are too many types; the limit is 256"));
                }
            }
        }
        let types = own_types(&written)?;
        let ids: Vec<String> = types.names().map(|name| folded(name).into_owned()).collect();
        let inherit = |ids: Vec<&str>, keys: Vec<&str>| {
            let sections: Vec<_> = ids.iter().filter_map(|id| written.get(*id)).collect();
            let mut inheritance = Inheritance::default();
            for section in sections.iter().rev() {
                inheritance.fields.extend(read_fields(section.body)?);
            }
            if let Some(own) = written.get(ids[0]) {
                check_keys(own.body, &keys, &inheritance.fields)?;
            }
            inheritance.defaults =
                sections.iter().filter_map(|it| it.body.get("defaults")).collect();
            Ok(inheritance)
        };
        let common = || [entries::KEYS, artifacts::KEYS].concat();
        inherit(vec!["artifact"], common())?;
        let of_type = |number| {
            let lineage = types.lineage(number).map(|it| ids[it].as_str()).chain(["artifact"]);
            inherit(lineage.collect(), [&common(), types.base(number).keys()].concat())
        };
        Ok(Self {
            artifacts: (0..ids.len()).map(of_type).collect::<Result<_>>()?,
            monster: inherit(vec!["monster"], [entries::KEYS, monsters::KEYS].concat())?,
            room: inherit(vec!["room"], rooms::KEYS.into())?,
            types,
        })
    }

    /// The names of all the fields that types have.
    pub(super) fn field_names(&self) -> impl Iterator<Item = &String> {
        self.artifacts.iter().chain([&self.monster, &self.room]).flat_map(|it| it.fields.keys())
    }
}

/// The types that are new, each with the one that it is like.
fn own_types(written: &BTreeMap<String, Section>) -> Result<Types> {
    let (mut types, mut sections) = (Types::default(), Vec::new());
    for (id, section) in written {
        if SECTIONS.contains(&id.as_str()) || TYPES.iter().any(|(name, _)| folded(name) == *id) {
            let why = "Eamon has this type already; only one of your own can be `like` another";
            section.body.read("like", |like| Err::<(), _>(like.error(why)))?;
        } else if ["item", "thing"].contains(&id.as_str()) {
            section
                .id
                .note(section.id.error("this has a meaning of its own; pick another name"))?;
        } else {
            section.id.recover(Names::new("").declare(TYPE, section.id, 0))?;
            types.own.push((section.key(), Type::Treasure.number()));
            sections.push(section.body);
        }
    }
    let names: Vec<String> = types.names().map(str::to_owned).collect();
    let choices: Vec<(&str, usize)> = names.iter().map(String::as_str).zip(0..).collect();
    for (index, table) in sections.into_iter().enumerate() {
        let like = table.read("like", |word| {
            let like = word.choice("type", &choices)?;
            match types.lineage(like).any(|it| it == TYPES.len() + index) {
                true => Err(word.error("this would make it like itself")),
                false => Ok(like),
            }
        })?;
        types.own[index].1 = like.unwrap_or(types.own[index].1);
    }
    Ok(types)
}

/// Checks that a type's defaults and labels are for keys that its entries have.
fn check_keys(table: Node, keys: &[&str], fields: &Fields) -> Result<()> {
    let shared: Vec<&str> = keys.iter().copied().filter(|it| !INDIVIDUAL.contains(it)).collect();
    table.read("defaults", |defaults| defaults.only(&shared))?;
    let labelled: Vec<&str> =
        keys.iter().copied().chain(fields.keys().map(String::as_str)).collect();
    table.read("labels", |labels| {
        labels.only(&labelled)?.entries()?.try_for_each(|(_, label)| label.str().map(drop))
    })?;
    Ok(())
}
