//! What artifacts and monsters both have: a name, a description and a place to start.

use super::{Reader, Result};
use crate::prelude::*;

pub(super) const KEYS: &[&str] =
    &["name", "description", "in", "article", "proper", "synonyms", "number", "fields"];

impl Reader<'_> {
    /// `article` gives the one for a common name, if the file has none.
    pub(super) fn entry(
        &mut self,
        section: Section,
        place: Place,
        article: fn(&str) -> &str,
        inherited: &Fields,
    ) -> Result<Entry> {
        let (table, name) = (section.body, section.name()?);
        let written = table.read("article", Node::str)?.map(one_line);
        let looks_proper = Section::looks_proper(&name);
        let proper = table
            .flag_or("proper", looks_proper && written.as_ref().is_none_or(String::is_empty))?;
        Ok(Entry {
            number: section.number,
            key: section.key(),
            article: written.unwrap_or_else(|| if proper { "" } else { article(&name) }.into()),
            name,
            proper,
            synonyms: table.read_each("synonyms", Node::line)?,
            description: self.description(table)?,
            place,
            fields: self.fields(table, inherited)?,
        })
    }

    /// What `in` names, which must be of one of these sorts.
    pub(super) fn place(&self, table: Node, sorts: &[Sort]) -> Result<Option<Place>> {
        let is_secret = table.get("secret").and_then(Node::as_flag) == Some(true);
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
                (_, index) if self.type_of(index) == Type::Container || is_secret => {
                    Ok(Place::Inside(Id::nth(index)))
                }
                (_, index) => Err(self.wrong_type(name, index, "container")),
            }
        })
    }

    /// The type of an artifact. One that is not written is the far face of a door.
    pub(super) fn type_of(&self, index: usize) -> Type {
        self.type_numbers.get(index).map_or(Type::Door, |it| self.definitions.types.base(*it))
    }

    /// The error for a `name` of an artifact that is not of the `wanted` type.
    pub(super) fn wrong_type(&self, name: Node, index: usize, wanted: &str) -> DocumentError {
        let error = name.error(format!("this is no {wanted}; give it `type = \"{wanted}\"`"));
        match self.artifacts.get(index) {
            Some(artifact) => error.unless_wrong(artifact.body, &["type"]),
            None => error,
        }
    }

    pub(super) fn check_nesting(&self, adventure: &mut Adventure) -> Result<()> {
        let (things, why) = match adventure.untangle() {
            Ok(things) => (things, "this puts it inside itself"),
            Err(deep) => (vec![deep.thing], "this is too deep; the limit is 64 containers"),
        };
        things.into_iter().filter_map(Id::index).try_for_each(|index| {
            let section = match index.checked_sub(adventure.artifacts.len()) {
                Some(monster) => self.monsters[monster],
                None => self.artifacts[index],
            };
            section.id.note(section.body.get("in").unwrap_or(section.id).error(why))
        })
    }
}
