//! The file as a list of records, whose fields are read leniently.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde_json::Value;

use crate::adventure::MAX_THINGS;
use crate::prelude::*;

/// One row of one table. A field that is absent, null or of a useless type reads as unset.
#[derive(Debug, Default)]
pub(in crate::adventure) struct Record {
    /// The database's key, which exits and hint answers refer to.
    pub(in crate::adventure) pk: Option<i64>,
    fields: BTreeMap<String, Value>,
}

impl Record {
    pub(in crate::adventure) fn set(&mut self, field: &str, value: impl Into<Value>) -> &mut Self {
        self.fields.insert(field.to_owned(), value.into());
        self
    }

    pub(super) fn value(&self, field: &str) -> Option<&Value> {
        self.fields.get(field)
    }

    pub(super) fn number(&self, field: &str) -> Option<i64> {
        whole(self.value(field)?)
    }

    /// The number of something else. There, 0 means none.
    pub(super) fn reference(&self, field: &str) -> Option<i64> {
        self.number(field).filter(|number| *number != 0)
    }

    /// A number that the rules compute with, held to a size at which their sums are safe.
    pub(super) fn amount(&self, field: &str) -> Option<i32> {
        self.number(field).map(|number| number.clamp(-1_000_000, 1_000_000) as i32)
    }

    pub(super) fn flag(&self, field: &str) -> Option<bool> {
        match self.keyword(field).as_str() {
            "true" => Some(true),
            "false" => Some(false),
            _ => self.number(field).map(|number| number != 0),
        }
    }

    pub(super) fn text(&self, field: &str) -> String {
        match self.value(field) {
            Some(Value::String(text)) => clean(text),
            Some(Value::Number(number)) => number.to_string(),
            _ => String::new(),
        }
    }

    /// A text on one line.
    pub(super) fn line(&self, field: &str) -> String {
        one_line(&self.text(field))
    }

    pub(super) fn keyword(&self, field: &str) -> String {
        self.line(field).to_lowercase()
    }

    /// The parts of a text between its commas.
    pub(super) fn list(&self, field: &str) -> Vec<String> {
        let line = self.line(field);
        line.split(',').map(str::trim).filter(|part| !part.is_empty()).map(Into::into).collect()
    }
}

/// The nearest whole number that fits, from a number, a truth or digits in quotes.
pub(super) fn whole(value: &Value) -> Option<i64> {
    match value {
        Value::Number(number) => number.as_i64().or_else(|| Some(number.as_f64()?.round() as i64)),
        Value::Bool(truth) => Some((*truth).into()),
        Value::String(digits) => digits.trim().parse().ok(),
        _ => None,
    }
}

/// The records that matter to play, by table, in the file's order.
#[derive(Debug, Default)]
pub(in crate::adventure) struct Tables {
    pub(in crate::adventure) adventures: Vec<Record>,
    pub(in crate::adventure) authors: Vec<Record>,
    pub(in crate::adventure) rooms: Vec<Record>,
    pub(in crate::adventure) exits: Vec<Record>,
    pub(in crate::adventure) artifacts: Vec<Record>,
    pub(in crate::adventure) effects: Vec<Record>,
    pub(in crate::adventure) monsters: Vec<Record>,
    pub(in crate::adventure) hints: Vec<Record>,
    pub(in crate::adventure) answers: Vec<Record>,
}

impl Tables {
    /// A model's table, what its rows are called, and how many of them there may be.
    fn of(&mut self, model: &str) -> Option<(&mut Vec<Record>, &'static str, usize)> {
        Some(match model.strip_prefix("adventure.")? {
            "adventure" => (&mut self.adventures, "adventures in one file", 1),
            "author" => (&mut self.authors, "authors", MAX_THINGS),
            "room" => (&mut self.rooms, "rooms", MAX_THINGS),
            "roomexit" => (&mut self.exits, "exits", 10 * MAX_THINGS),
            "artifact" => (&mut self.artifacts, "artifacts", MAX_THINGS),
            "effect" => (&mut self.effects, "effects", MAX_THINGS),
            "monster" => (&mut self.monsters, "monsters", MAX_THINGS),
            "hint" => (&mut self.hints, "hints", MAX_THINGS),
            "hintanswer" => (&mut self.answers, "answers to hints", 10 * MAX_THINGS),
            _ => return None,
        })
    }
}

#[derive(Deserialize)]
#[serde(expecting = "a record with `model`, `pk` and `fields`")]
struct Row {
    model: String,
    #[serde(default)]
    pk: Value,
    fields: Option<BTreeMap<String, Value>>,
}

impl<'de> Deserialize<'de> for Tables {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

/// Sorting the rows as they come lets a file that is too large be refused at the row too many.
impl<'de> Visitor<'de> for Tables {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an Eamon Remastered adventure, which is a list of records")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while let Some(Row { model, pk, fields }) = rows.next_element()? {
            let Some((table, what, limit)) = self.of(&model.trim().to_lowercase()) else {
                continue;
            };
            if table.len() == limit {
                return Err(de::Error::custom(too_many(what, limit)));
            }
            let set = fields.into_iter().flatten().filter(|(_, value)| !value.is_null());
            let fields = set.map(|(name, value)| (name.to_lowercase(), value)).collect();
            table.push(Record { pk: whole(&pk), fields });
        }
        Ok(self)
    }
}

fn too_many(what: &str, limit: usize) -> String {
    let limit = match limit {
        1 => "1",
        MAX_THINGS => "100,000",
        _ => "1,000,000",
    };
    format!("there are too many {what}; the limit is {limit}")
}
