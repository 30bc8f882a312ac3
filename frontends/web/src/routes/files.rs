//! The adventures, saves and replays in the served folder.

use std::panic::{AssertUnwindSafe, catch_unwind};

use grond_core::Recipe;
use grond_core::persistence::{Replay, Save};
use grond_core::text::sentence;

use crate::Playable;
use crate::failure::Failure;
use crate::folder::Entry;
use crate::site::Site;
use crate::start_page::{FileKind, FolderListing, Found};
use crate::state::stamp;

/// A game as a file holds it.
pub(super) enum GameFile {
    Save(Box<Save>),
    Replay(Replay),
}

impl GameFile {
    /// `None` if the bytes are neither kind.
    pub(super) fn read(bytes: &[u8]) -> Option<Result<Self, String>> {
        if bytes.starts_with(Save::MAGIC) {
            let save = Save::from_bytes(bytes).map_err(|it| it.to_string());
            return Some(save.map(Box::new).map(Self::Save));
        }
        let text = String::from_utf8_lossy(bytes);
        let is_replay = text.trim_start_matches('\u{feff}').trim_start().starts_with(Replay::MAGIC);
        is_replay.then(|| text.parse().map(Self::Replay).map_err(|it| it.to_string()))
    }
}

pub(super) fn list(site: &Site) -> FolderListing {
    let entries = site.folder.list();
    let is_there = |name: &String| entries.binary_search_by_key(&name, |it| &it.name).is_ok();
    site.listings.lock().retain(|name, _| is_there(name));
    let files = entries.iter().flat_map(|it| recall(site, it)).collect();
    FolderListing { path: site.folder.path().to_string_lossy().into(), files }
}

fn recall(site: &Site, entry: &Entry) -> Vec<Found> {
    if let Some((_, found)) = site.listings.lock().get(&entry.name).filter(|it| it.0 == *entry) {
        return found.clone();
    }
    let mut found = examine(site, &entry.name);
    for row in &mut found {
        (row.name, row.written) = (entry.name.clone(), stamp(entry.written));
    }
    // A problem may be mended in another file, such as a library.
    if found.iter().all(|row| row.problem.is_none()) {
        site.listings.lock().insert(entry.name.clone(), (entry.clone(), found.clone()));
    }
    found
}

fn examine(site: &Site, name: &str) -> Vec<Found> {
    let kind = match name.rsplit_once('.').map(|(_, ending)| ending) {
        Some("sav" | "save") => FileKind::Save,
        Some("replay") => FileKind::Replay,
        _ if site.reader.is_candidate(name) => FileKind::Adventure,
        _ => return Vec::new(),
    };
    // One file must not keep the others from being listed.
    let found = catch_unwind(AssertUnwindSafe(|| rows(site, name, kind))).unwrap_or_else(|panic| {
        Err(Failure::of_panic("reading it broke down", &*panic).to_string())
    });
    found.unwrap_or_else(|problem| {
        vec![Found { kind, problem: Some(sentence(problem)), ..Found::default() }]
    })
}

fn rows(site: &Site, name: &str, kind: FileKind) -> Result<Vec<Found>, String> {
    let bytes = site.folder.read(name).map_err(|error| error.to_string())?;
    let row = |kind, recipe: &Recipe| Found {
        kind,
        game: Some(recipe.game().to_owned()),
        ..Found::default()
    };
    Ok(match GameFile::read(&bytes).transpose()? {
        Some(GameFile::Save(save)) => {
            vec![Found { label: Some(save.label().into()), ..row(FileKind::Save, save.recipe()) }]
        }
        Some(GameFile::Replay(replay)) => {
            let steps = Some(replay.actions().count());
            vec![Found { steps, ..row(FileKind::Replay, replay.recipe()) }]
        }
        None if kind == FileKind::Adventure => {
            let found = |(part, Playable { title, recipe, warning })| Found {
                title: Some(title),
                part,
                warning,
                ..row(kind, &recipe)
            };
            site.adventures_in(name, &bytes)?.into_iter().enumerate().map(found).collect()
        }
        None => Vec::new(),
    })
}
