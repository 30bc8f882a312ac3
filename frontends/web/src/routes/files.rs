//! The adventures, saves and replays in the served folder.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use grond_core::persistence::{Replay, Save};
use serde_json::{Value, json};

use crate::Playable;
use crate::clock::stamp;
use crate::failure::{Failure, blocking, sentence};
use crate::folder::Entry;
use crate::site::Site;
use crate::state::label_of;

/// A game as a file holds it.
pub(super) enum GameFile {
    Save(Box<Save>),
    Replay(Replay),
}

impl GameFile {
    /// `None` if the bytes are neither kind.
    pub(super) fn read(bytes: &[u8]) -> Option<Result<Self, String>> {
        if bytes.starts_with(Save::MAGIC) {
            return Some(
                Save::from_bytes(bytes).map(Box::new).map(Self::Save).map_err(|it| it.to_string()),
            );
        }
        let text = String::from_utf8_lossy(bytes);
        let is_replay = text.trim_start_matches('\u{feff}').trim_start().starts_with(Replay::MAGIC);
        is_replay.then(|| text.parse().map(Self::Replay).map_err(|it| it.to_string()))
    }
}

pub(super) async fn list(State(site): State<Arc<Site>>) -> Result<Json<Value>, Failure> {
    blocking(move || {
        let entries = site.folder.list();
        site.listings
            .lock()
            .retain(|name, _| entries.binary_search_by_key(&name, |it| &it.name).is_ok());
        let files: Vec<_> = entries.iter().flat_map(|it| recall(&site, it)).collect();
        Ok(Json(json!({ "path": site.folder.path().to_string_lossy(), "files": files })))
    })
    .await
}

fn recall(site: &Site, entry: &Entry) -> Vec<Value> {
    if let Some((_, found)) = site.listings.lock().get(&entry.name).filter(|it| it.0 == *entry) {
        return found.clone();
    }
    let mut found = examine(site, &entry.name);
    for row in &mut found {
        (row["name"], row["written"]) = (entry.name.as_str().into(), stamp(entry.written).into());
    }
    // A problem may be mended in another file, such as a library.
    if found.iter().all(|row| row.get("problem").is_none()) {
        site.listings.lock().insert(entry.name.clone(), (entry.clone(), found.clone()));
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
    // One file must not keep the others from being listed.
    let found = catch_unwind(AssertUnwindSafe(|| rows(site, name, kind))).unwrap_or_else(|panic| {
        Err(Failure::of_panic("reading it broke down", &*panic).to_string())
    });
    found.unwrap_or_else(|problem| vec![json!({ "kind": kind, "problem": sentence(problem) })])
}

fn rows(site: &Site, name: &str, kind: &str) -> Result<Vec<Value>, String> {
    let bytes = site.folder.read(name).map_err(|error| error.to_string())?;
    Ok(match GameFile::read(&bytes).transpose()? {
        Some(GameFile::Save(save)) => {
            vec![
                json!({ "kind": "save", "game": save.recipe().game(), "label": label_of(save.label()) }),
            ]
        }
        Some(GameFile::Replay(replay)) => {
            let (game, steps) = (replay.recipe().game(), replay.actions().count());
            vec![json!({ "kind": "replay", "game": game, "steps": steps })]
        }
        None if kind == "adventure" => {
            let row = |(part, it): (usize, Playable)| json!({ "kind": kind, "game": it.recipe.game(), "title": it.title, "part": part, "warning": it.warning });
            site.adventures_in(name, &bytes)?.into_iter().enumerate().map(row).collect()
        }
        None => Vec::new(),
    })
}
