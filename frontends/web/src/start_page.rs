//! What the start page is sent. `page/server.d.ts` is generated from these types.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::state::{GameKind, Label};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Menu {
    pub(crate) games: Vec<GameEntry>,
    pub(crate) open: Vec<OpenEntry>,
    pub(crate) saves: Vec<SaveEntry>,
    pub(crate) problems: Vec<String>,
    pub(crate) has_editor: bool,
}

#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Game"))]
pub(crate) struct GameEntry {
    pub(crate) name: &'static str,
    pub(crate) title: String,
    pub(crate) about: Option<String>,
    pub(crate) typed: bool,
    pub(crate) settings: BTreeMap<&'static str, Vec<String>>,
    pub(crate) bots: Vec<&'static str>,
    pub(crate) adventures: Vec<String>,
    pub(crate) added: Vec<AddedAdventure>,
    /// The names of its characters on file who have died.
    pub(crate) dead: Vec<String>,
    /// Its high scores, if it keeps any.
    pub(crate) scores: Option<Vec<String>>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct AddedAdventure {
    pub(crate) title: String,
    pub(crate) digest: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "OpenGame"))]
pub(crate) struct OpenEntry {
    pub(crate) id: String,
    pub(crate) kind: GameKind,
    pub(crate) label: Label,
    pub(crate) seed: String,
    pub(crate) used: Option<u64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Save"))]
pub(crate) struct SaveEntry {
    pub(crate) name: String,
    pub(crate) label: Option<Label>,
    pub(crate) slot: Option<u8>,
    pub(crate) damage: Option<String>,
    pub(crate) written: Option<u64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FolderListing {
    pub(crate) path: String,
    pub(crate) files: Vec<Found>,
}

/// A file in the folder, or one of its adventures. One that cannot be read has a `problem`.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Found {
    pub(crate) name: String,
    pub(crate) kind: FileKind,
    pub(crate) written: Option<u64>,
    pub(crate) problem: Option<String>,
    pub(crate) warning: Option<String>,
    pub(crate) game: Option<String>,
    pub(crate) title: Option<String>,
    /// Which of the file's adventures it is, from 0.
    pub(crate) part: usize,
    pub(crate) label: Option<Label>,
    pub(crate) steps: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum FileKind {
    #[default]
    Adventure,
    Save,
    Replay,
}
