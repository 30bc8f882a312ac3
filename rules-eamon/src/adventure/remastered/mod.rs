//! Eamon Remastered's JSON: a dump of the database rows of one adventure.
//!
//! These files are other people's, and are taken as they are. What makes no sense is dropped with
//! a warning, and only a file that is no adventure at all, or is past the limits, is refused.
//!
//! The [older formats](super::original) are translated to these records. For what only they have,
//! a few more fields are read: `secret`, `closed`, `max_items`, `takeable`, `common` and
//! `is_plain`.

mod artifacts;
mod monsters;
mod prose;
mod records;
mod rooms;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use grond_adventure::PartSort;
use serde_json::Value;

use super::keys::Keys;
pub(super) use records::{Record, Tables};

use crate::prelude::*;

/// The most effects that one thing tells in a row. Real files reach 8.
const LONGEST_RUN: i64 = 64;

/// Whether the text is JSON. TOML may start with a bracket too, but a name follows that.
pub(super) fn is_json(text: &str) -> bool {
    let text = text.trim_start();
    let list = text.strip_prefix('[').map(str::trim_start);
    text.starts_with('{')
        || list.is_some_and(|rest| rest.is_empty() || rest.starts_with(['{', ']']))
}

/// Reads the file. It has yet to be [repaired](Adventure::repair).
pub(super) fn read(source: &Source) -> Result<Adventure, DocumentError> {
    let tables: Tables = serde_json::from_str(source.text()).map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        source.error_on_line(error.line(), error.column(), cause)
    })?;
    if tables.rooms.is_empty() {
        return Err(source.error("this is not an Eamon Remastered adventure: it has no rooms"));
    }
    let mut adventure = from_tables(&tables, source)?;
    monsters::draw_carried_weapons(&mut adventure);
    Ok(adventure)
}

/// The adventure in these records, which may have been translated from an older format.
pub(super) fn from_tables(tables: &Tables, source: &Source) -> Result<Adventure, DocumentError> {
    let mut adventure = assemble(tables);
    adventure.untangle().map_err(|error| source.error(error))?;
    Ok(adventure)
}

fn assemble(tables: &Tables) -> Adventure {
    let blank = Record::default();
    let header = tables.adventures.first().unwrap_or(&blank);

    let mut warnings = Vec::new();
    let rooms = Table::new("room", &tables.rooms, &mut warnings);
    let artifacts = Table::new("artifact", &tables.artifacts, &mut warnings);
    let monsters = Table::new("monster", &tables.monsters, &mut warnings);
    let effects = Table::new("effect", &tables.effects, &mut warnings);
    let mut reader = Reader {
        rooms: &rooms,
        artifacts: &artifacts,
        monsters: &monsters,
        effects: &effects,
        first_body: header.reference("dead_body_id"),
        keys: Keys::default(),
        field_names: BTreeSet::new(),
        warnings,
    };

    let (graph, room_texts) = reader.read_rooms(&tables.exits);
    let mut artifacts = reader.read_artifacts();
    let monsters = reader.read_monsters(&mut artifacts);
    let effects = effects.rows.iter().map(|row| EffectText {
        number: row.number,
        text: reader.chained(row, "text", "next", "next_inline"),
    });
    Adventure {
        title: filled(header.line("name")).unwrap_or_else(|| "Untitled".into()),
        author: listed(tables.authors.iter().filter_map(|row| filled(row.line("name"))), "and"),
        intro: intro(header),
        start: rooms.position(1).map_or_else(RoomId::default, RoomId::nth),
        graph,
        rooms: room_texts,
        artifacts,
        monsters,
        effects: effects.collect(),
        hints: reader.read_hints(tables),
        field_names: reader.field_names.into_iter().collect(),
        warnings: reader.warnings,
        ..Adventure::default()
    }
}

fn filled(text: String) -> Option<String> {
    Some(text).filter(|text| !text.is_empty())
}

/// With no story to tell, the catalogue's blurb sets the scene.
fn intro(header: &Record) -> Vec<String> {
    let told = ["intro_text", "description"].map(|field| prose::pages(&header.text(field)));
    told.into_iter().find(|pages| !pages.is_empty()).unwrap_or_default()
}

/// A record under the number that the game knows it by.
struct Row<'a> {
    kind: &'static str,
    number: i64,
    record: &'a Record,
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.number)
    }
}

/// The records of one kind, in the order of their numbers.
struct Table<'a> {
    kind: &'static str,
    rows: Vec<Row<'a>>,
}

impl<'a> Table<'a> {
    /// A record with no number, or with one that is taken, gets the lowest that is free.
    fn new(kind: &'static str, records: &'a [Record], warnings: &mut Vec<Warning>) -> Self {
        let field = format!("{kind}_id");
        let (mut numbered, mut strays) = (BTreeMap::new(), Vec::new());
        for record in records {
            match record.number(&field).filter(|number| !numbered.contains_key(number)) {
                Some(number) => _ = numbered.insert(number, record),
                None => strays.push(record),
            }
        }
        let free: Vec<i64> =
            (1..).filter(|number| !numbered.contains_key(number)).take(strays.len()).collect();
        for (number, record) in free.into_iter().zip(strays) {
            let message = format!("{kind} {number} had no number of its own, and was given that");
            warnings.push(Warning::new(WarningKind::Renumbered, message));
            numbered.insert(number, record);
        }
        let rows = numbered.into_iter().map(|(number, record)| Row { kind, number, record });
        Self { kind, rows: rows.collect() }
    }

    fn position(&self, number: i64) -> Option<usize> {
        self.rows.binary_search_by_key(&number, |row| row.number).ok()
    }
}

struct Reader<'a> {
    rooms: &'a Table<'a>,
    artifacts: &'a Table<'a>,
    monsters: &'a Table<'a>,
    effects: &'a Table<'a>,
    /// The number of the artifact that monster 1 leaves. The others follow it.
    first_body: Option<i64>,
    keys: Keys,
    field_names: BTreeSet<String>,
    warnings: Vec<Warning>,
}

impl Reader<'_> {
    fn warn(&mut self, kind: WarningKind, message: String) {
        self.warnings.push(Warning::new(kind, message));
    }

    /// Records that `owner`'s `field` names something that is not there, or is of no use.
    fn drop_reference(&mut self, owner: &Row, field: &str, number: i64, wanted: &str) {
        let message = format!("{owner}: `{field}` is {number}, which is no {wanted}; dropped");
        let sort = match owner.kind {
            "artifact" => PartSort::Item,
            "monster" => PartSort::Monster,
            "effect" => PartSort::Effect,
            _ => PartSort::Room,
        };
        let warning = Warning::new(WarningKind::DanglingReference, message);
        self.warnings.push(warning.about(sort, owner.number).grave_if(field == "room_to"));
    }

    /// Where in `table` the record stands that a field refers to.
    fn follow(&mut self, row: &Row, field: &str, table: &Table) -> Option<usize> {
        let number = row.record.reference(field)?;
        let position = table.position(number);
        if position.is_none() {
            self.drop_reference(row, field, number, table.kind);
        }
        position
    }

    /// The artifact that a row's field refers to, which must be of one type.
    fn follow_to(&mut self, row: &Row, field: &str, (code, name): (i64, &str)) -> Option<Id> {
        let position = self.follow(row, field, self.artifacts)?;
        let artifact = &self.artifacts.rows[position];
        if artifact.record.number("type") != Some(code) {
            self.drop_reference(row, field, artifact.number, name);
            return None;
        }
        Some(Id::nth(position))
    }

    fn monster_id(&self, position: usize) -> Id {
        Id::nth(self.artifacts.rows.len() + position)
    }

    fn follow_to_monster(&mut self, row: &Row, field: &str) -> Option<Id> {
        self.follow(row, field, self.monsters).map(|position| self.monster_id(position))
    }

    /// A text, and the effect that either of two fields chains to it.
    fn chained(&mut self, row: &Row, field: &str, apart: &str, inline: &str) -> Text {
        let body = row.record.text(field);
        let is_markdown = row.record.flag("is_markdown") == Some(true);
        let mut sequel = |field, inline| {
            self.follow(row, field, self.effects).map(|effect| Sequel { effect, inline })
        };
        Text {
            body: if is_markdown { prose::plain(&body) } else { body },
            then: sequel(inline, true).or_else(|| sequel(apart, false)),
        }
    }

    fn description(&mut self, row: &Row) -> Text {
        self.chained(row, "description", "effect", "effect_inline")
    }

    /// The `num_effects` effects that start at `effect_id`, or that one alone.
    fn run_of_effects(&mut self, row: &Row) -> Vec<Text> {
        let Some(first) = self.follow(row, "effect_id", self.effects) else { return Vec::new() };
        let rows = &self.effects.rows;
        let count = row.record.number("num_effects").unwrap_or(1).clamp(1, LONGEST_RUN);
        let last = rows[first].number.saturating_add(count - 1);
        let run = (first..rows.len()).take_while(|effect| rows[*effect].number <= last);
        run.map(|effect| Text { body: String::new(), then: Some(Sequel { effect, inline: false }) })
            .collect()
    }

    /// What only an adventure's own code read. `data` is an object, or a string that holds one.
    fn fields(&mut self, record: &Record) -> Fields {
        let data = match record.value("data") {
            Some(Value::String(json)) => serde_json::from_str(json).ok(),
            data => data.and_then(Value::as_object).cloned(),
        };
        let special = record.value("special").map(|value| ("special".to_owned(), value.clone()));
        let field = |(name, value): (String, Value)| {
            let value = match (records::whole(&value), value) {
                (Some(number), _) => FieldValue::Number(number),
                (None, Value::Null) => return None,
                (None, Value::String(text)) => FieldValue::Text(filled(clean(&text))?),
                (None, nested) => FieldValue::Text(clean(&nested.to_string())),
            };
            Some((filled(one_line(&name))?, value))
        };
        let fields: Fields = data.into_iter().flatten().chain(special).filter_map(field).collect();
        self.field_names.extend(fields.keys().cloned());
        fields
    }

    /// `usual` gives the article of a name in lower case, if the file has none.
    fn entry(&mut self, row: &Row, place: Place, usual: fn(&str) -> &'static str) -> Entry {
        // The original editors told equal names apart by adding `#`.
        let name = row.record.line("name").trim_end_matches(['#', ' ']).to_owned();
        let name = filled(name).unwrap_or_else(|| row.to_string());
        let bare = grond_core::actions::without_article(&name);
        let has_own_article = bare.len() < name.len();
        let is_common = row.record.flag("common").unwrap_or(name.starts_with(char::is_lowercase));
        let article = match row.record.line("article") {
            _ if has_own_article => String::new(),
            none if none.is_empty() && is_common => usual(&name).into(),
            written => written,
        };
        Entry {
            number: row.number,
            key: self.keys.issue(bare, row.kind),
            proper: has_own_article || (article.is_empty() && name.starts_with(char::is_uppercase)),
            article,
            name,
            synonyms: row.record.list("synonyms"),
            description: self.description(row),
            place,
            fields: self.fields(row.record),
        }
    }

    fn read_hints(&mut self, tables: &Tables) -> Vec<Hint> {
        fn in_order(records: &[Record]) -> Vec<&Record> {
            let mut records: Vec<&Record> = records.iter().collect();
            records.sort_by_key(|record| record.number("index"));
            records
        }
        let mut answers: BTreeMap<Option<i64>, Vec<String>> = BTreeMap::new();
        for record in in_order(&tables.answers) {
            let (text, is_plain) = (record.text("answer"), record.flag("is_plain") == Some(true));
            let answer = filled(if is_plain { text } else { prose::plain(&text) });
            answers.entry(record.number("hint")).or_default().extend(answer);
        }
        let hint = |(position, record): (i64, &Record)| Hint {
            number: record.number("index").unwrap_or(position),
            question: record.line("question"),
            answers: answers
                .remove(&record.pk)
                .filter(|answers| !answers.is_empty())
                .unwrap_or_else(|| vec!["The author left no answer.".into()]),
        };
        let hints = (1..).zip(in_order(&tables.hints)).map(hint).collect();
        for _ in answers {
            self.warn(WarningKind::DanglingReference, "answers to a missing hint; dropped".into());
        }
        hints
    }
}
