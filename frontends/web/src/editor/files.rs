//! The files that can be edited: finding, opening, importing and saving them.

use std::path::Path;

use grond_core::adventures::workshop::{Purpose, Workshop};
use grond_core::document::{Document, Node, Source};
use serde::{Deserialize, Serialize};

use super::recognising::recognise;
use super::{Answer, answer, saving, scripts};
use crate::failure::Failure;
use crate::folder::Entry;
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

/// A file that can be opened or imported.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Editable {
    file: String,
    game: String,
    #[cfg_attr(test, ts(type = "string"))]
    purpose: Use,
}

/// What the editor can do with a file.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Use {
    Import,
    #[serde(untagged)]
    Edit(Purpose),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct FolderStamp {
    folder: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Opened {
    game: String,
    purpose: Purpose,
    text: String,
    stamp: String,
    folder: String,
    scripted: bool,
    /// Which encoding it was read as, if it is not Unicode.
    #[cfg_attr(test, ts(optional = nullable))]
    notice: Option<String>,
}

/// A file that may name another's entries.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Dependent<'a> {
    file: &'a str,
    #[cfg_attr(test, ts(type = "string"))]
    purpose: Use,
    /// None unless the file is TOML.
    #[cfg_attr(test, ts(type = "Table | null"))]
    tree: Option<Node<'a>>,
}

#[derive(Serialize)]
pub(super) struct Saved {
    stamp: String,
    notice: Option<String>,
}

fn is_toml(file: &str) -> bool {
    Path::new(file).extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"))
}

/// The name of the script that is played with a file.
pub(super) fn script_of(file: &str) -> String {
    format!("{}.script.toml", file.rsplit_once('.').map_or(file, |(stem, _)| stem))
}

fn not_editable(file: &str) -> Failure {
    Failure::bad(format!("`{file}` is no adventure or library in TOML, so it cannot be edited"))
}

/// An adventure or a library of the folder, with its game.
fn listed<'a>(site: &'a Site, entry: &Entry) -> Option<(Source, &'a dyn Workshop, Purpose)> {
    let file = Some(&entry.name).filter(|it| is_toml(it) && entry.size <= MAX_LISTED)?;
    let source = Source::decode(file, &site.folder.read(file).ok()?).ok()?;
    let (workshop, purpose) = recognise(&site.workshops, &source)?;
    Some((source, workshop, purpose))
}

/// Each file that can be opened, with its game and purpose, or that may be imported.
pub(super) fn list(site: &Site) -> Answer {
    let all = site.folder.list().into_iter().filter_map(|entry| {
        let file = &entry.name;
        let row = |workshop: &dyn Workshop, purpose| Editable {
            file: file.clone(),
            game: workshop.game().to_owned(),
            purpose,
        };
        if let Some(workshop) = site.workshops.iter().find(|it| it.imports(file)) {
            return Some(row(workshop, Use::Import));
        }
        let (_, workshop, purpose) = listed(site, &entry)?;
        Some(row(workshop, Use::Edit(purpose)))
    });
    answer(all.collect::<Vec<_>>())
}

/// The page keeps unsaved work by this, since one address may serve many folders in turn.
fn folder_stamp(site: &Site) -> String {
    saving::stamp(site.folder.path().as_os_str().as_encoded_bytes())
}

pub(super) fn folder(site: &Site) -> Answer {
    answer(FolderStamp { folder: folder_stamp(site) })
}

pub(super) fn open(site: &Site, Named { file }: Named) -> Answer {
    let bytes = site.folder.read(&file)?;
    let source = Source::decode(&file, &bytes).map_err(Failure::bad)?;
    let stamp = saving::stamp(&bytes);
    let found = is_toml(&file).then(|| recognise(&site.workshops, &source)).flatten();
    let subject =
        scripts::subject_of(site, &file).inspect(|it| site.workshops.note_subject(it.clone()));
    let (game, purpose) = subject
        .map(|subject| (subject.game, Purpose::Script))
        .or_else(|| found.map(|(workshop, purpose)| (workshop.game().to_owned(), purpose)))
        .or_else(|| site.workshops.saved_as(&file, &stamp))
        .ok_or_else(|| not_editable(&file))?;
    site.workshops.note(&file, &stamp, (game.clone(), purpose));
    answer(Opened {
        game,
        purpose,
        text: source.text().to_owned(),
        stamp,
        notice: saving::notice(&source),
        folder: folder_stamp(site),
        scripted: site.folder.has(&script_of(&file)),
    })
}

#[derive(Deserialize)]
pub(super) struct Used {
    file: String,
    game: String,
    purpose: Purpose,
}

/// The other files that may name a file's entries: an adventure's script, or whatever can summon
/// from a library.
pub(super) fn dependents(site: &Site, Used { file, game, purpose }: Used) -> Answer {
    let (mut sources, mut uses) = (Vec::new(), Vec::new());
    let script = script_of(&file);
    if purpose == Purpose::Library {
        let entries = site.folder.list();
        let others = entries.iter().filter(|it| it.name != file).filter_map(|it| listed(site, it));
        let others = others.filter(|(_, workshop, _)| workshop.game() == game);
        (sources, uses) = others.map(|(source, _, purpose)| (source, Use::Edit(purpose))).unzip();
    } else if site.folder.has(&script) {
        sources.push(Source::decode(&script, &site.folder.read(&script)?).map_err(Failure::bad)?);
        uses.push(Use::Edit(Purpose::Script));
    }
    let documents: Vec<_> =
        sources.iter().map(|it| (it.name(), Document::parse(it).ok())).collect();
    let rows = documents.iter().zip(uses).map(|((file, document), purpose)| Dependent {
        file,
        purpose,
        tree: document.as_ref().map(Document::root),
    });
    answer(rows.collect::<Vec<_>>())
}

/// Each adventure in a file of another format, as TOML that has yet to be saved.
pub(super) fn import(site: &Site, Named { file }: Named) -> Answer {
    let fetch = scripts::fetch_beside(site, &file);
    answer(scripts::importer(site, &file)?.import(&file, &fetch).map_err(Failure::bad)?)
}

pub(super) fn save(site: &Site, Saving { file, text, stamp }: Saving) -> Answer {
    let is_script = scripts::subject_of(site, &file).is_some();
    if !is_toml(&file) || (scripts::is_script(&file) && !is_script) {
        return Err(Failure::bad("the name must end in `.toml`, but not in `.script.toml`"));
    }
    let script = script_of(&file);
    if stamp.is_none() && site.folder.has(&script) && !site.folder.has(&file) {
        let why = format!("`{script}` would be played with `{file}`; pick another name");
        return Err(Failure::conflict(why));
    }
    let old = site.folder.read(&file).unwrap_or_default();
    let bytes = saving::encoded(Source::new(&file, text).text(), &old);
    let known = stamp.as_ref().and_then(|stamp| site.workshops.saved_as(&file, stamp));
    site.folder.write(&file, &bytes, |old| {
        saving::check(&file, old, stamp.as_deref())?;
        let is_ours = |old| {
            Source::decode(&file, old).is_ok_and(|it| recognise(&site.workshops, &it).is_some())
        };
        if is_script || known.is_some() || old.is_none_or(is_ours) {
            Ok(())
        } else {
            Err(not_editable(&file))
        }
    })?;
    let stamp = saving::stamp(&bytes);
    if let Some(known) = known {
        site.workshops.note(&file, &stamp, known);
    }
    let notice = Source::decode(&file, &bytes).ok().and_then(|it| saving::notice(&it));
    answer(Saved { stamp, notice })
}
