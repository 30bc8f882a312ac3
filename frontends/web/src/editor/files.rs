//! The files that can be edited: finding, opening, importing and saving them.

use std::io;
use std::path::Path;

use grond_core::adventures::workshop::{Purpose, Workshop};
use grond_core::document::{Document, Source};
use serde::Deserialize;
use serde_json::json;

use super::{Answer, Workshops, answer, saving};
use crate::failure::Failure;
use crate::folder::Folder;
use crate::site::Site;

/// The largest file that is read only to see whether it can be edited.
const MAX_LISTED: u64 = 4 << 20;

#[derive(Deserialize)]
pub(super) struct Named {
    file: String,
}

#[derive(Deserialize)]
pub(super) struct Saving {
    file: String,
    text: String,
    /// That of the file as it was opened. A new file has none.
    stamp: Option<String>,
}

fn is_toml(file: &str) -> bool {
    Path::new(file).extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"))
}

/// The name of the script that is played with a file.
fn script_of(file: &str) -> String {
    format!("{}.script.toml", file.rsplit_once('.').map_or(file, |(stem, _)| stem))
}

/// Whose a file is, and what it is for. One that is not TOML is judged by what is left without
/// the lines at fault.
fn recognise<'a>(all: &'a Workshops, source: &Source) -> Option<(&'a dyn Workshop, Purpose)> {
    const TRIES: usize = 8;
    let mut sound = source.clone();
    for attempt in 1..=TRIES {
        let Some((line, _)) = Document::parse(&sound).err().and_then(|it| it.position()) else {
            break;
        };
        let mut lines: Vec<&str> = sound.text().lines().collect();
        let fault = line.min(lines.len()).saturating_sub(1);
        // A quote that is never closed spoils all that follows, so in the end that goes too.
        let header = lines[..fault].iter().rposition(|line| line.starts_with('['));
        let cut =
            if attempt < TRIES / 2 { fault..fault + 1 } else { header.unwrap_or(0)..lines.len() };
        lines.drain(cut);
        sound = Source::new("", lines.join("\n"));
    }
    all.iter().find_map(|it| Some((it, it.recognise(&sound)?))).or_else(|| {
        let starts = |line: &str| ["title", "[room"].iter().any(|it| line.starts_with(it));
        let is_adventure = match Document::parse(source) {
            Ok(file) => ["title", "room"].iter().any(|key| file.root().get(key).is_some()),
            Err(_) => source.text().to_lowercase().lines().any(starts),
        };
        Some((all.iter().next().filter(|_| is_adventure)?, Purpose::Adventure))
    })
}

/// Each file that can be opened, with its game and purpose, or that may be imported.
pub(super) fn list(site: &Site) -> Answer {
    let listed = site.folder.list().into_iter().filter_map(|entry| {
        let file = &entry.name;
        if let Some(workshop) = site.workshops.iter().find(|it| it.imports(file)) {
            return Some(json!({ "file": file, "game": workshop.game(), "purpose": "import" }));
        }
        let bytes = (is_toml(file) && entry.size <= MAX_LISTED).then(|| site.folder.read(file))?;
        let source = Source::decode(file, &bytes.ok()?).ok()?;
        let (workshop, purpose) = recognise(&site.workshops, &source)?;
        Some(json!({ "file": file, "game": workshop.game(), "purpose": purpose }))
    });
    answer(listed.collect::<Vec<_>>())
}

pub(super) fn open(site: &Site, Named { file }: Named) -> Answer {
    let bytes = site.folder.read(&file)?;
    let source = Source::decode(&file, &bytes).map_err(Failure::bad)?;
    let found = is_toml(&file).then(|| recognise(&site.workshops, &source)).flatten();
    let (workshop, purpose) = found.ok_or_else(|| {
        Failure::bad(format!("`{file}` is no adventure or library in TOML, so it cannot be edited"))
    })?;
    answer(json!({
        "game": workshop.game(),
        "purpose": purpose,
        "text": source.text(),
        "stamp": saving::stamp(&bytes),
        // The page keeps unsaved work by it, since one address may serve many folders in turn.
        "folder": saving::stamp(site.folder.path().as_os_str().as_encoded_bytes()),
        "scripted": site.folder.has(&script_of(&file)),
    }))
}

/// Each adventure in a file of another format, as TOML that has yet to be saved.
pub(super) fn import(site: &Site, Named { file }: Named) -> Answer {
    let workshop = site.workshops.iter().find(|workshop| workshop.imports(&file));
    let workshop = workshop.ok_or_else(|| Failure::bad(format!("no game imports `{file}`")))?;
    let entries = site.folder.list();
    // Files from other systems come in any case.
    let fetch = |name: &str| {
        let name = Folder::beside(&file, name);
        let mut names = entries.iter().map(|entry| &entry.name);
        let alike = names.find(|it| it.eq_ignore_ascii_case(&name) && !site.folder.has(&name));
        site.folder.read(alike.unwrap_or(&name)).map_err(io::Error::from)
    };
    answer(workshop.import(&file, &fetch).map_err(Failure::bad)?)
}

pub(super) fn save(site: &Site, Saving { file, text, stamp }: Saving) -> Answer {
    if !is_toml(&file) || file.to_lowercase().ends_with(".script.toml") {
        return Err(Failure::bad("the name must end in `.toml`, but not in `.script.toml`"));
    }
    let script = script_of(&file);
    if stamp.is_none() && site.folder.has(&script) && !site.folder.has(&file) {
        let why = format!("`{script}` would be played with `{file}`; pick another name");
        return Err(Failure::conflict(why));
    }
    let old = site.folder.read(&file).unwrap_or_default();
    let bytes = saving::encoded(Source::new(&file, text).text(), &old);
    site.folder.write(&file, &bytes, |old| saving::check(&file, old, stamp.as_deref()))?;
    answer(json!({ "stamp": saving::stamp(&bytes) }))
}
