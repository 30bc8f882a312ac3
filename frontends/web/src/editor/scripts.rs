//! The scripts that stand beside files in other formats, and the adventures that they are for.

use std::cell::RefCell;
use std::io;

use grond_adventure::Finding;
use grond_adventure::workshop::{Manuscript, Workshop};
use grond_core::document::{DocumentError, Source};
use serde::{Deserialize, Serialize};

use super::{Answer, answer};
use crate::failure::Failure;
use crate::folder::Folder;
use crate::site::Site;
use crate::workshops::Scripted;

const ENDING: &str = ".script.toml";
const BLANK: &str = "format = 1\n";

pub(super) fn is_script(file: &str) -> bool {
    file.to_lowercase().ends_with(ENDING)
}

pub(super) fn importer<'a>(site: &'a Site, file: &str) -> Result<&'a dyn Workshop, Failure> {
    let workshop = site.workshops.iter().find(|workshop| workshop.imports(file));
    workshop.ok_or_else(|| Failure::bad(format!("no game imports `{file}`")))
}

/// Reads what lies beside a file. Files from other systems come in any case.
pub(super) fn fetch_beside<'a>(
    site: &'a Site,
    file: &'a str,
) -> impl Fn(&str) -> io::Result<Vec<u8>> {
    let entries = site.folder.list();
    move |name| {
        let name = Folder::beside(file, name);
        let mut names = entries.iter().map(|entry| &entry.name);
        let alike = names.find(|it| it.eq_ignore_ascii_case(&name) && !site.folder.has(&name));
        site.folder.read(alike.unwrap_or(&name)).map_err(io::Error::from)
    }
}

/// Each adventure of a file with the name of its script, as if every script were `text`.
fn import_with(
    site: &Site,
    file: &str,
    text: Option<&str>,
) -> Result<Vec<(Manuscript, String)>, Failure> {
    let (beside, scripts) = (fetch_beside(site, file), RefCell::new(Vec::new()));
    let fetch = |name: &str| {
        if !is_script(name) {
            return beside(name);
        }
        scripts.borrow_mut().push(Folder::beside(file, name));
        text.map(Vec::from).ok_or_else(|| io::ErrorKind::NotFound.into())
    };
    let drafts = importer(site, file)?.import(file, &fetch).map_err(Failure::bad)?;
    Ok(drafts.into_iter().zip(scripts.take()).collect())
}

/// The adventure that a script is for. It is named after that file, or after that file's folder.
pub(super) fn subject_of(site: &Site, script: &str) -> Option<Scripted> {
    let stem = script.strip_suffix(ENDING)?;
    let is_namesake = |file: &String| {
        file.rsplit_once('.').is_some_and(|(own, _)| own == stem)
            || file.rsplit_once('/').is_some_and(|(folder, _)| stem.starts_with(folder))
    };
    let files = site.folder.list().into_iter().map(|entry| entry.name);
    let mut files: Vec<String> = files.filter(is_namesake).collect();
    // A neighbour in the script's own folder can be its subject only by its name.
    files.retain(|file| {
        file.starts_with(stem) || file.matches('/').count() > stem.matches('/').count()
    });
    files.into_iter().find_map(|file| {
        let game = importer(site, &file).ok()?.game().to_owned();
        let all = import_with(site, &file, Some(BLANK)).ok()?;
        let (part, (draft, _)) = all.into_iter().enumerate().find(|(_, it)| it.1 == script)?;
        Some(Scripted {
            script: script.into(),
            game,
            data: Source::new(&file, draft.text),
            file,
            part,
        })
    })
}

/// What is wrong with an adventure if `text` is its script.
pub(super) fn check(
    site: &Site,
    workshop: &dyn Workshop,
    subject: &Scripted,
    text: &str,
) -> Result<Vec<Finding>, DocumentError> {
    let beside = fetch_beside(site, &subject.file);
    let fetch = |name: &str| match is_script(name) {
        true if Folder::beside(&subject.file, name) == subject.script => Ok(text.into()),
        true => Err(io::ErrorKind::NotFound.into()),
        false => beside(name),
    };
    workshop.check_import(&subject.file, subject.part, &fetch)
}

#[derive(Deserialize)]
pub(super) struct Imported {
    file: String,
}

/// The script of one of a file's adventures.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ScriptFile {
    title: String,
    file: String,
    /// What it should start as, unless it is there already.
    fresh: Option<String>,
}

pub(super) fn list(site: &Site, Imported { file }: Imported) -> Answer {
    let row = |(draft, file): (Manuscript, String)| ScriptFile {
        // A script takes the place of one that comes with the game, so it starts as that.
        fresh: (!site.folder.has(&file)).then(|| draft.script.unwrap_or_else(|| BLANK.into())),
        title: draft.name,
        file,
    };
    answer(import_with(site, &file, None)?.into_iter().map(row).collect::<Vec<_>>())
}
