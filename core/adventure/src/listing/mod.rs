//! The designer's list: everything in an adventure, with its codes spelled out.

mod display;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::prelude::*;
use crate::triggers::{Label, Script};

/// All that an adventure holds, secrets included, under the file's own numbers.
///
/// It displays as a list to read, and serialises as `title`, `rooms`, `items`, `monsters`,
/// `effects` and `hints`, and its script's `variables`, `verbs` and `triggers`.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Listing {
    /// The adventure's title.
    pub title: String,
    /// Who wrote it.
    pub author: String,
    /// The pages of its intro.
    pub intro: Vec<String>,
    /// Its goal, in words.
    pub goal: Option<String>,
    /// Its rooms.
    pub rooms: Vec<Listed>,
    /// Its items.
    pub items: Vec<Listed>,
    /// Its monsters.
    pub monsters: Vec<Listed>,
    /// The texts that its triggers show.
    pub effects: Vec<Listed>,
    /// Its hints.
    pub hints: Vec<Listed>,
    variables: BTreeMap<String, i64>,
    verbs: Vec<ListedVerb>,
    triggers: Vec<Label>,
    #[serde(skip)]
    item_noun: &'static str,
}

impl Listing {
    /// An empty list. `item_noun` is what the game calls an item, with a capital.
    pub fn new(item_noun: &'static str) -> Self {
        Self { item_noun, ..Self::default() }
    }

    /// Adds a script's variables, verbs and triggers.
    #[must_use]
    pub fn with_script(self, script: &Script) -> Self {
        let variables = script.variables.iter().map(|(name, start)| (name.to_string(), *start));
        let verbs = script.verbs().iter().map(|verb| ListedVerb {
            name: verb.name.to_string(),
            synonyms: verb.synonyms.clone(),
            help: verb.help.clone(),
        });
        let triggers = script.labels.clone();
        Self { variables: variables.collect(), verbs: verbs.collect(), triggers, ..self }
    }
}

#[derive(Clone, Debug, Serialize)]
struct ListedVerb {
    name: String,
    synonyms: Vec<String>,
    help: String,
}

/// One room, thing or text.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Listed {
    id: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(flatten)]
    facts: Facts,
    #[serde(skip_serializing_if = "Option::is_none")]
    exits: Option<Vec<ListedExit>>,
}

impl Listed {
    /// An item or a monster.
    pub fn thing(id: i64, name: &str, description: &str, facts: Facts) -> Self {
        let (name, description) = (Some(name.to_owned()), Some(description.to_owned()));
        Self { id, name, description, facts, ..Self::default() }
    }

    /// An effect or a hint.
    pub fn text(id: i64, name: Option<&str>, text: &str, facts: Facts) -> Self {
        let (name, text) = (name.map(str::to_owned), Some(text.to_owned()));
        Self { id, name, text, facts, ..Self::default() }
    }

    /// A room of `graph`, with its exits. `door` gives a door's number, and its label.
    pub fn room(
        (graph, room): (&RoomGraph, &Room),
        description: &str,
        facts: Facts,
        door: impl Fn(Id) -> Option<(i64, String)>,
    ) -> Self {
        let exit = |&(direction, Exit { to, door: id, secret }): &(Direction, Exit)| {
            let (to, mut in_words) = match to {
                Destination::Room(to) if let Some(to) = graph.get(to) => {
                    (json!(to.number), Self::label("room", to.number, &to.name))
                }
                Destination::Home => (json!("home"), "home".into()),
                _ => (Value::Null, "nowhere, unless a trigger says so".into()),
            };
            let (door, label) = id.and_then(&door).unzip();
            in_words.extend(label.map(|label| format!(", through {label}")));
            in_words.extend(secret.then_some(", secret"));
            ListedExit { direction, to, door, secret, in_words }
        };
        let exits = Some(room.exits.iter().map(exit).collect());
        Self { exits, ..Self::thing(room.number, &room.name, description, facts) }
    }

    /// How a designer is told which room or thing is meant.
    pub fn label(kind: &str, number: i64, name: &str) -> String {
        let start: String = name.chars().take(60).collect();
        format!("{kind} {number} \"{start}{}\"", if start.len() < name.len() { "…" } else { "" })
    }
}

#[derive(Clone, Debug, Serialize)]
struct ListedExit {
    direction: Direction,
    /// A room's number, `home`, or null.
    to: Value,
    door: Option<i64>,
    secret: bool,
    #[serde(skip)]
    in_words: String,
}

/// Named values, in the order in which they read best.
#[derive(Clone, Debug, Default)]
pub struct Facts(Vec<(&'static str, Value)>);

impl Facts {
    /// Adds a value, unless it says nothing: null, `false`, or an empty list or table.
    pub fn add(&mut self, name: &'static str, value: impl Serialize) -> &mut Self {
        match serde_json::to_value(value).unwrap_or_default() {
            Value::Null | Value::Bool(false) => {}
            Value::Array(values) if values.is_empty() => {}
            Value::Object(values) if values.is_empty() => {}
            value => self.0.push((name, value)),
        }
        self
    }
}

impl Serialize for Facts {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}
