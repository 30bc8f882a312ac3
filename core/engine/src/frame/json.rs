//! A frame's serialised form. Scripts rely on it: fields may be added, never changed.

use std::borrow::Cow;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Field, Figure, Frame};
use crate::ending::Outcome;

impl Serialize for Frame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let scene = &self.scene;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("step", &self.step)?;
        map.serialize_entry("turn", &self.turn)?;
        map.serialize_entry("outcome", Outcome::word(self.outcome))?;
        map.serialize_entry("action", &self.action)?;
        map.serialize_entry("prompt", &self.prompt)?;
        map.serialize_entry("messages", &self.messages)?;
        map.serialize_entry("events", &self.events)?;
        let figure = Figure { attitude: None, ..scene.player.clone() };
        map.serialize_entry(
            "player",
            &Player { figure, stats: Status(&scene.status), skills: &scene.skills },
        )?;
        map.serialize_entry("actors", &scene.actors)?;
        map.serialize_entry("items", &scene.items)?;
        map.serialize_entry("fixtures", &scene.fixtures)?;
        map.serialize_entry("inventory", &scene.inventory)?;
        map.serialize_entry("grid", &scene.rows())?;
        map.serialize_entry("room", &scene.room)?;
        map.serialize_entry("actions", &self.actions)?;
        map.end()
    }
}

impl Serialize for Figure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("id", &self.id)?;
        map.serialize_entry("name", &self.name)?;
        map.serialize_entry("key", &self.key)?;
        map.serialize_entry("x", &self.pos.map(|pos| pos.x))?;
        map.serialize_entry("y", &self.pos.map(|pos| pos.y))?;
        if let Some(attitude) = &self.attitude {
            map.serialize_entry("attitude", attitude)?;
        }
        if self.count > 1 {
            map.serialize_entry("count", &self.count)?;
        }
        if !self.note.is_empty() {
            map.serialize_entry("note", &self.note)?;
        }
        map.end()
    }
}

#[derive(serde::Serialize)]
struct Player<'a> {
    #[serde(flatten)]
    figure: Figure,
    stats: Status<'a>,
    #[serde(serialize_with = "by_name", skip_serializing_if = "<[_]>::is_empty")]
    skills: &'a [(Cow<'static, str>, i64)],
}

fn by_name<S: Serializer>(scores: &[(Cow<str>, i64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(scores.iter().map(|(name, score)| (name, score)))
}

struct Status<'a>(&'a [Field]);

impl Serialize for Status<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for field in self.0 {
            map.serialize_entry(&field.key, &field.value)?;
            if let Some(max) = field.max {
                map.serialize_entry(&format!("{}_max", field.key), &max)?;
            }
        }
        map.end()
    }
}
