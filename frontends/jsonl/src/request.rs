//! What a line of input asks for.

use std::path::PathBuf;
use std::str::FromStr;

use grond_core::actions::Action;
use grond_core::text::{self, listed, sentence};
use serde_json::{Map, Value};

const KEYS: [&str; 8] = ["act", "bot", "snapshot", "restore", "reset", "reseed", "save", "page"];

pub(crate) enum Request {
    Act(Action),
    Bot(String),
    Snapshot(String),
    Restore(String),
    Reset(u64),
    Reseed(u64),
    Save(PathBuf),
    Page(String),
}

impl FromStr for Request {
    /// A sentence for the frame's `error`.
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        if !line.trim_start().starts_with('{') {
            return act(line);
        }
        let object: Map<String, Value> = serde_json::from_str(line)
            .map_err(|error| format!("That line is not valid JSON: {error}."))?;
        let mut entries = object.iter();
        let (Some((key, value)), None) = (entries.next(), entries.next()) else {
            return Err(format!("A request has exactly one key: {}.", listed(KEYS, "or")));
        };
        let words = |example: &str| match value.as_str() {
            Some(words) => Ok(words.to_owned()),
            None => Err(format!(r#"`{key}` takes a string, as in {{"{key}": "{example}"}}."#)),
        };
        let seed = || {
            let range = format!("a whole number from 0 to {}", u64::MAX);
            value.as_u64().ok_or(format!(r#"`{key}` takes {range}, as in {{"{key}": 7}}."#))
        };
        match key.as_str() {
            "act" => act(&words("move e")?),
            "bot" => words("random").map(Self::Bot),
            "snapshot" => words("a").map(Self::Snapshot),
            "restore" => words("a").map(Self::Restore),
            "reset" => seed().map(Self::Reset),
            "reseed" => seed().map(Self::Reseed),
            "save" => words("game.sav").map(|path| Self::Save(path.into())),
            "page" => words("skills").map(Self::Page),
            _ => Err(sentence(text::unknown("request", key, KEYS))),
        }
    }
}

fn act(text: &str) -> Result<Request, String> {
    text.parse().map(Request::Act).map_err(|refusal| refusal.to_string())
}
