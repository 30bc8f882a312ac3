//! Small adventures in Eamon Remastered's JSON.

use grond_core::document::{DocumentError, Source};
use grond_eamon::adventure::{Adventure, WarningKind};
use serde_json::{Value, json};

/// A room's database key is its number plus this, so that mixing the two up shows.
const PK: i64 = 500;

#[derive(Clone, Default)]
pub struct Dump(Vec<Value>);

impl Dump {
    /// That many rooms, and one exit: north from the first, home.
    pub fn rooms(count: i64) -> Self {
        (1..=count).fold(Self::default(), |dump, id| dump.room(id, json!({}))).exit(1, "n", -999)
    }

    pub fn record(mut self, model: &str, pk: i64, fields: Value) -> Self {
        self.0.push(json!({"model": format!("adventure.{model}"), "pk": pk, "fields": fields}));
        self
    }

    fn numbered(self, model: &str, id: i64, mut fields: Value) -> Self {
        fields[format!("{model}_id")] = id.into();
        self.record(model, id.saturating_add(PK), fields)
    }

    pub fn header(self, fields: Value) -> Self {
        self.record("adventure", 1, fields)
    }

    pub fn room(self, id: i64, fields: Value) -> Self {
        self.numbered("room", id, fields)
    }

    pub fn artifact(self, id: i64, fields: Value) -> Self {
        self.numbered("artifact", id, fields)
    }

    pub fn monster(self, id: i64, mut fields: Value) -> Self {
        fields.as_object_mut().unwrap().entry("hardiness").or_insert(5.into());
        self.numbered("monster", id, fields)
    }

    pub fn effect(self, id: i64, fields: Value) -> Self {
        self.numbered("effect", id, fields)
    }

    pub fn exit_with(self, from: i64, direction: &str, to: i64, mut fields: Value) -> Self {
        fields["room_from"] = (from + PK).into();
        (fields["direction"], fields["room_to"]) = (direction.into(), to.into());
        self.record("roomexit", 0, fields)
    }

    pub fn exit(self, from: i64, direction: &str, to: i64) -> Self {
        self.exit_with(from, direction, to, json!({}))
    }

    /// A closed door on the way east from one room to the next, with an open way back.
    pub fn door(self, id: i64, from: i64, key: i64) -> Self {
        self.artifact(id, json!({"name": "gate", "type": 8, "room_id": from, "key_id": key}))
            .exit_with(from, "e", from + 1, json!({"door_id": id}))
            .exit(from + 1, "w", from)
    }

    pub fn text(&self) -> String {
        serde_json::to_string(&self.0).unwrap()
    }

    pub fn try_read(&self) -> Result<Adventure, DocumentError> {
        Adventure::read(Source::new("dump.json", self.text()), &[])
    }

    pub fn read(&self) -> Adventure {
        self.try_read().unwrap()
    }

    pub fn listed(&self) -> Value {
        serde_json::to_value(self.read().listing()).unwrap()
    }

    pub fn warnings(&self) -> Vec<WarningKind> {
        self.read().warnings().iter().map(|warning| warning.kind()).collect()
    }
}

/// One field of each entry in a section of a listing.
pub fn column(section: &Value, field: &str) -> Value {
    section.as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
}
