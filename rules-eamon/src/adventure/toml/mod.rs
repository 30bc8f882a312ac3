//! Grond's own format, which is written by hand. `docs/adventures.md` describes it.
//!
//! All ids are gathered first, so that anything can refer to what is written after it.

mod artifacts;
mod doors;
mod entries;
mod monsters;
mod rooms;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use grond_adventure::Heading;
use grond_adventure::triggers::Names;

use super::scripts::{EFFECT, FIELD};
use crate::prelude::*;

type Result<T> = std::result::Result<T, DocumentError>;

/// The newest format that is read.
pub(super) const FORMAT: u32 = 1;
/// The range of a value, a weight or a rating.
const AMOUNT: RangeInclusive<i32> = -MOST..=MOST;
const MOST: i32 = 1_000_000;

/// What is known of the whole file while its parts are read.
struct Reader<'a> {
    rooms: Vec<Section<'a>>,
    artifacts: Vec<Section<'a>>,
    monsters: Vec<Section<'a>>,
    names: Names,
    field_names: BTreeSet<String>,
}

/// The adventure without its triggers, and the names that those may use.
pub(super) fn read(root: Node) -> Result<(Adventure, Names)> {
    root.refuse_key("item", "artifact")?;
    let own = ["artifact", "monster", "effect", "hint", "imported"];
    Heading::check(root, &own)?;

    let effects = Section::named(root, "effect")?;
    let mut reader = Reader {
        rooms: Section::named(root, "room")?,
        artifacts: Section::named(root, "artifact")?,
        monsters: Section::named(root, "monster")?,
        names: Names::new("artifact"),
        field_names: BTreeSet::new(),
    };
    for thing in reader.artifacts.iter().chain(&reader.monsters) {
        thing.body.refuse_key("room", "in")?;
    }
    Section::declare(&mut reader.names, Sort::Room, &reader.rooms, 0)?;
    let Heading { title, author, intro, goal, start, .. } =
        Heading::read(root, &reader.rooms, &reader.names)?;
    Section::declare(&mut reader.names, Sort::Item, &reader.artifacts, 0)?;
    Section::declare(&mut reader.names, EFFECT, &effects, 0)?;

    // The far faces of doors are artifacts too, so the monsters' ids depend on how many there are.
    let mut map = reader.read_map()?;
    let doors = reader.hang_doors(&mut map)?;
    let first_monster = reader.artifacts.len() + doors.one_faced.len();
    Section::declare(&mut reader.names, Sort::Monster, &reader.monsters, first_monster)?;

    let mut artifacts = reader.read_artifacts(&doors)?;
    reader.add_faces(&doors, &mut artifacts);
    let monsters = reader.read_monsters(&mut artifacts)?;
    let (graph, rooms) = reader.read_rooms(map)?;
    let mut adventure = Adventure {
        title,
        author,
        intro,
        goal,
        start,
        graph,
        rooms,
        artifacts,
        monsters,
        effects: effects.iter().map(|effect| reader.effect(effect)).collect::<Result<_>>()?,
        hints: hints(root)?,
        imported: root.flag_or("imported", false)?,
        field_names: std::mem::take(&mut reader.field_names).into_iter().collect(),
        ..Adventure::default()
    };
    reader.check_nesting(&mut adventure)?;
    for (index, name) in adventure.field_names.iter().enumerate() {
        reader.names.add(FIELD, name, index);
    }
    Ok((adventure, reader.names))
}

fn hints(root: Node) -> Result<Vec<Hint>> {
    let hint = |Section { number, body, .. }| {
        body.only(&["number", "question", "answers"])?;
        let answers = body.read_each("answers", Node::text)?;
        body.read_needed("answers", |list| match list.list().len() {
            0 => Err(list.error("a hint needs at least one answer")),
            _ => Ok(()),
        })?;
        let question = body.read_needed("question", Node::line)?.unwrap_or_default();
        Ok(Hint { number, question, answers })
    };
    Section::listed(root, "hint")?.into_iter().map(hint).collect()
}

impl Reader<'_> {
    fn room(&self, name: Node) -> Result<RoomId> {
        Ok(RoomId::nth(self.names.find(name, &[Sort::Room])?.1))
    }

    fn thing(&self, name: Node, sort: Sort) -> Result<Id> {
        Ok(Id::nth(self.names.find(name, &[sort])?.1))
    }

    fn effect(&self, effect: &Section) -> Result<EffectText> {
        let text =
            effect.body.recover(self.text_among(effect.body, &["number"]))?.unwrap_or_default();
        Ok(EffectText { number: effect.number, text })
    }

    /// A passage, or a table that chains an effect to one.
    fn text(&self, text: Node) -> Result<Text> {
        self.text_among(text, &[])
    }

    fn text_among(&self, text: Node, other_keys: &[&str]) -> Result<Text> {
        if !text.is_table() {
            return Ok(Text { body: text.text()?, then: None });
        }
        text.only(&[&["text", "then", "inline"], other_keys].concat())?;
        let inline = text.flag_or("inline", false)?;
        let sequel = |then| Ok(Sequel { effect: self.names.find(then, &[EFFECT])?.1, inline });
        Ok(Text {
            body: text.read("text", Node::text)?.unwrap_or_default(),
            then: text.read("then", sequel)?,
        })
    }

    fn texts(&self, table: Node, key: &str) -> Result<Vec<Text>> {
        table.read_each(key, |text| self.text(text))
    }

    fn description(&self, table: Node) -> Result<Text> {
        Ok(table.read("description", |text| self.text(text))?.unwrap_or_default())
    }

    fn fields(&mut self, table: Node) -> Result<Fields> {
        let field = |(name, value): (Node, Node)| {
            let name = folded(&name.line()?).into_owned();
            self.field_names.insert(name.clone());
            let value = match (value.as_str(), value.as_flag()) {
                (Some(_), _) => FieldValue::Text(value.text()?),
                (_, Some(flag)) => FieldValue::Number(flag.into()),
                _ => FieldValue::Number(value.integer(i64::MIN..=i64::MAX)?),
            };
            Ok((name, value))
        };
        let read = |fields: Node| {
            fields.entries()?.map(field).filter_map(|it| fields.recover(it).transpose()).collect()
        };
        Ok(table.read("fields", read)?.unwrap_or_default())
    }
}
