//! What artifacts and monsters both have: a name, a description and a place to start.

use grond_core::actions::without_article;
use grond_core::document::{Node, one_line};
use grond_core::prelude::*;
use grond_core::rooms::RoomId;
use grond_core::triggers::Sort;

use super::artifacts::Type;
use super::sections::Section;
use super::{Reader, Result, flag, says};
use crate::adventure::{Adventure, Entry};

pub(super) const KEYS: &[&str] =
    &["name", "description", "in", "article", "proper", "synonyms", "number", "fields"];

/// The most dice of a weapon, and the most sides of each.
const MAX_DICE: i32 = 1000;
const MAX_SIDES: i32 = 100_000;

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
        let looks_proper = name.starts_with(char::is_uppercase) || without_article(&name) != name;
        let proper =
            flag(table, "proper", looks_proper && written.as_ref().is_none_or(String::is_empty))?;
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
            if says(name, "nowhere") {
                return Ok(Place::Nowhere);
            }
            if says(name, "player") && sorts.contains(&Sort::Monster) {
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

/// The number of dice and of their sides, from `damage = "2d6"`.
pub(super) fn damage(table: Node, default: (i32, i32)) -> Result<(i32, i32)> {
    let Some(node) = table.get("damage") else { return Ok(default) };
    let up_to =
        |digits: &str, most| digits.trim().parse().ok().filter(|it| (0..=most).contains(it));
    let dice = node.as_str().and_then(|text| {
        let (dice, sides) = text.split_once(['d', 'D'])?;
        Some((if dice.is_empty() { 1 } else { up_to(dice, MAX_DICE)? }, up_to(sides, MAX_SIDES)?))
    });
    dice.ok_or_else(|| {
        node.error(
            "write damage like \"2d6\": up to 1,000 dice of up to 100,000 sides, with no bonus",
        )
    })
}
