//! The adventures, saves and replays in the served folder.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::Json;
use axum::extract::State;
use grond_core::persistence::{Replay, Save};
use serde_json::{Value, json};

use super::stamp;
use crate::failure::{Failure, blocking, sentence};
use crate::folder::Entry;
use crate::site::Site;

/// What was last found in each file. A folder of hundreds of adventures takes seconds to read.
#[derive(Default)]
pub(crate) struct Findings(Mutex<HashMap<String, (Entry, Vec<Value>)>>);

impl Findings {
    fn lock(&self) -> MutexGuard<'_, HashMap<String, (Entry, Vec<Value>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A game as a file holds it.
pub(super) enum Kept {
    Save(Save),
    Replay(Replay),
}

impl Kept {
    /// `None` if the bytes are neither kind.
    pub(super) fn read(bytes: &[u8]) -> Option<Result<Self, String>> {
        if bytes.starts_with(Save::MAGIC) {
            return Some(Save::from_bytes(bytes).map(Self::Save).map_err(|it| it.to_string()));
        }
        let text = String::from_utf8_lossy(bytes);
        let is_replay = text.trim_start_matches('\u{feff}').trim_start().starts_with(Replay::MAGIC);
        is_replay.then(|| text.parse().map(Self::Replay).map_err(|it| it.to_string()))
    }
}

pub(super) async fn list(State(site): State<Arc<Site>>) -> Result<Json<Value>, Failure> {
    blocking(move || {
        let files: Vec<_> = site.folder.list().iter().flat_map(|it| recall(&site, it)).collect();
        Ok(Json(json!({ "path": site.folder.path().to_string_lossy(), "files": files })))
    })
    .await
}

fn recall(site: &Site, entry: &Entry) -> Vec<Value> {
    if let Some((_, found)) = site.findings.lock().get(&entry.name).filter(|it| it.0 == *entry) {
        return found.clone();
    }
    let mut found = examine(site, &entry.name);
    for row in &mut found {
        (row["name"], row["written"]) = (entry.name.as_str().into(), stamp(entry.written).into());
    }
    // A problem may be mended in another file, such as a library.
    if found.iter().all(|row| row.get("problem").is_none()) {
        site.findings.lock().insert(entry.name.clone(), (entry.clone(), found.clone()));
    }
    found
}

fn examine(site: &Site, name: &str) -> Vec<Value> {
    let kind = match name.rsplit_once('.').map(|(_, ending)| ending) {
        Some("sav" | "save") => "save",
        Some("replay") => "replay",
        _ if site.reader.is_candidate(name) => "adventure",
        _ => return Vec::new(),
    };
    let bytes = site.folder.read(name).map_err(|error| error.to_string());
    let found = bytes.and_then(|bytes| match Kept::read(&bytes).transpose()? {
        Some(Kept::Save(save)) => {
            Ok(vec![json!({ "kind": "save", "game": save.recipe().game(), "label": save.label() })])
        }
        Some(Kept::Replay(replay)) => {
            let (game, steps) = (replay.recipe().game(), replay.actions().count());
            Ok(vec![json!({ "kind": "replay", "game": game, "steps": steps })])
        }
        None if kind == "adventure" => {
            let found = site.reader.read(&site.folder, name, &bytes)?.into_iter().enumerate();
            let row = |(part, it): (usize, crate::Playable)| {
                json!({ "kind": kind, "game": it.recipe.game(), "title": it.title, "part": part })
            };
            Ok(found.map(row).collect())
        }
        None => Ok(Vec::new()),
    });
    found.unwrap_or_else(|problem| vec![json!({ "kind": kind, "problem": sentence(problem) })])
}
