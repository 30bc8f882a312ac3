//! What artifacts and monsters both have: a name, a description and a place to start.

use grond_adventure::Section;
use grond_adventure::triggers::Sort;
use grond_core::document::{Node, one_line};
use grond_core::prelude::*;
use grond_core::rooms::RoomId;

use super::artifacts::Type;
use super::{Reader, Result};
use crate::adventure::{Adventure, Entry};

pub(super) const KEYS: &[&str] =
    &["name", "description", "in", "article", "proper", "synonyms", "number", "fields"];

impl Reader<'_> {
    /// `article` gives the one for a common name, if the file has none.
    pub(super) fn entry(
        &mut self,
        section: Section,
        place: Place,
        article: fn(&str) -> &str,
    ) -> Result<Entry> {
        let (table, name) = (section.body, section.name()?);
        let written = table.read("article", Node::str)?.map(one_line);
        let looks_proper = Section::looks_proper(&name);
        let proper = table
            .flag_or("proper", looks_proper && written.as_ref().is_none_or(String::is_empty))?;
        Ok(Entry {
            number: section.number,
            key: section.id.line()?.to_lowercase(),
            article: written.unwrap_or_else(|| if proper { "" } else { article(&name) }.into()),
            name,
            proper,
            synonyms: table.read_each("synonyms", Node::line)?,
            description: self.description(table)?,
            place,
            fields: self.fields(table)?,
        })
    }

    /// What `in` names, which must be of one of these sorts.
    pub(super) fn place(&self, table: Node, sorts: &[Sort]) -> Result<Option<Place>> {
        table.read("in", |name| {
            if name.says("nowhere") {
                return Ok(Place::Nowhere);
            }
            if name.says("player") && sorts.contains(&Sort::Monster) {
                return Ok(Place::CarriedBy(Id::PLAYER));
            }
            match self.names.find(name, sorts)? {
                (Sort::Room, index) => Ok(Place::Room(RoomId::nth(index))),
                (Sort::Monster, index) => Ok(Place::CarriedBy(Id::nth(index))),
                (_, index) if self.is_container(index)? => Ok(Place::Inside(Id::nth(index))),
                _ => Err(name.error("this is no container; give it `type = \"container\"`")),
            }
        })
    }

    fn is_container(&self, index: usize) -> Result<bool> {
        let kind = self.artifacts.get(index).map(|artifact| Type::of(artifact.body));
        Ok(kind.transpose()? == Some(Type::Container))
    }

    pub(super) fn check_nesting(&self, adventure: &mut Adventure) -> Result<()> {
        let (id, why) = match adventure.untangle().as_deref() {
            Ok([]) => return Ok(()),
            Ok([id, ..]) => (*id, "this puts it inside itself"),
            Err(deep) => (deep.thing, "this is too deep; the limit is 64 containers"),
        };
        let index = id.index().unwrap_or_default();
        let section = match index.checked_sub(adventure.artifacts.len()) {
            Some(monster) => self.monsters[monster],
            None => self.artifacts[index],
        };
        Err(section.body.get("in").unwrap_or(section.id).error(why))
    }
}
