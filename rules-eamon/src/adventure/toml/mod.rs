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
pub(super) mod types;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use grond_adventure::Heading;
use grond_adventure::triggers::Names;

use super::scripts::{EFFECT, add_tables};
use crate::prelude::*;
use types::Definitions;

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
    definitions: &'a Definitions<'a>,
    /// The number of each artifact's type.
    type_numbers: Vec<usize>,
    names: Names,
    field_names: BTreeSet<String>,
}

/// Checks a file of types by itself.
pub(super) fn check_types(source: &Source) -> Result<()> {
    types::parse(source)?.read(|root| {
        let definitions = Definitions::read(&[root])?;
        Reader::new(root, &definitions)?.check_defaults()
    })
}

/// The adventure without its triggers, and the names that those may use.
/// `files` are those that its `definitions` names.
pub(super) fn read(root: Node, files: &[Document]) -> Result<(Adventure, Names)> {
    root.refuse_key("item", "artifact")?;
    let own =
        ["artifact", "monster", "effect", "hint", "type", "definitions", "directions", "imported"];
    Heading::check(root, &own)?;

    let effects = Section::named(root, "effect")?;
    let roots: Vec<Node> = files.iter().map(Document::root).chain([root]).collect();
    let definitions = Definitions::read(&roots)?;
    let mut reader = Reader::new(root, &definitions)?;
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
    rooms::check_directions(root, &map)?;
    reader.check_defaults()?;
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
    adventure.types = definitions.types.clone();
    let written = (0..reader.artifacts.len()).chain(doors.one_faced.iter().copied());
    for (index, number) in written.map(|index| reader.type_numbers[index]).enumerate() {
        if number != Type::of(&adventure.artifacts[index].kind).number() {
            adventure.types.written.insert(Id::nth(index), number);
        }
    }
    add_tables(&adventure, &mut reader.names);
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

impl<'a> Reader<'a> {
    /// Gathers the sections, and gives each the defaults of its type.
    fn new(root: Node<'a>, definitions: &'a Definitions<'a>) -> Result<Self> {
        let mut reader = Self {
            rooms: Section::named(root, "room")?,
            artifacts: Section::named(root, "artifact")?,
            monsters: Section::named(root, "monster")?,
            definitions,
            type_numbers: Vec::new(),
            names: Names::new("artifact"),
            field_names: definitions.field_names().cloned().collect(),
        };
        let choices: Vec<(&str, usize)> = definitions.types.names().zip(0..).collect();
        for Section { body, .. } in &mut reader.artifacts {
            let number = body.read("type", |word| word.choice("type", &choices))?;
            let number = number.unwrap_or_else(|| Type::Treasure.number());
            *body = body.with_defaults(&definitions.artifacts[number].defaults);
            reader.type_numbers.push(number);
        }
        let others =
            [(&mut reader.rooms, &definitions.room), (&mut reader.monsters, &definitions.monster)];
        for (sections, inheritance) in others {
            sections
                .iter_mut()
                .for_each(|it| it.body = it.body.with_defaults(&inheritance.defaults));
        }
        Ok(reader)
    }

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

    /// An entry's fields, over those of its type.
    fn fields(&mut self, table: Node, inherited: &Fields) -> Result<Fields> {
        let own = read_fields(table)?;
        self.field_names.extend(own.keys().cloned());
        Ok(inherited.clone().into_iter().chain(own).collect())
    }
}

fn read_fields(table: Node) -> Result<Fields> {
    let field = |(name, value): (Node, Node)| {
        let name = folded(&name.line()?).into_owned();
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
