//! Attaching a user's files to a game, with each mistake told under the file's own path.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::{fs, io};

use grond_core::document::{DocumentError, Source};
use grond_core::files;
use grond_core::session::HostError;
use grond_core::text::printable;

use crate::attachments::{CONFIG, CONTENT};
use crate::content::Content;
use crate::prelude::*;

/// Every save embeds the tables, so a folder's are kept within these.
const MAX_FILES: usize = 200;
const MAX_BYTES: u64 = 4 << 20;

pub(super) fn refused(why: impl Display) -> HostError {
    HostError::Refused(why.to_string())
}

pub(super) fn source(path: &Path) -> Result<Source, HostError> {
    Source::decode(path.display().to_string(), &files::read_bytes(path)?).map_err(refused)
}

/// A [warning](Source::encoding_warning) for the file at `path`, or for each table in the folder
/// at `path`, that is not Unicode.
pub fn encoding_warnings(path: &Path) -> Vec<DocumentError> {
    let files = table_files(path).unwrap_or_else(|_| vec![path.to_owned()]);
    files.iter().filter_map(|file| source(file).ok()?.encoding_warning()).collect()
}

/// `recipe`, with the configuration file at `path`. Any content must be attached first, since the
/// file may name a race or a class of it.
pub fn attach_config(recipe: Recipe, path: &Path) -> Result<Recipe, HostError> {
    let users = recipe.attachments().filter(|(name, _)| name.starts_with(CONTENT));
    let (tables, file) = (Content::extended(users).map_err(refused)?, source(path)?);
    Options::default().read(&file, &tables).map_err(refused)?;
    Ok(recipe.attach(CONFIG, file.text()))
}

/// The `.toml` files that are directly in a folder and not hidden, in the order of their names.
fn table_files(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let explain = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => "there is no such folder; check the path".to_owned(),
        io::ErrorKind::NotADirectory => "it is a file; give the folder that holds it".to_owned(),
        _ => error.to_string(),
    };
    let (mut paths, mut bytes) = (Vec::new(), 0);
    for entry in fs::read_dir(folder).map_err(explain)? {
        let entry = entry.map_err(explain)?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().to_lowercase());
        if name.starts_with('.') || !name.ends_with(".toml") || path.is_dir() {
            continue;
        }
        bytes += path.metadata().map_or(0, |file| file.len());
        paths.push(path);
        if paths.len() > MAX_FILES || bytes > MAX_BYTES {
            let mib = MAX_BYTES >> 20;
            return Err(format!(
                "it holds too much; keep to {MAX_FILES} files, and {mib} MiB in all"
            ));
        }
    }
    if paths.is_empty() {
        return Err("it holds no .toml file; put your tables directly in it".to_owned());
    }
    paths.sort();
    Ok(paths)
}

/// `recipe`, with the tables in a folder's `.toml` files. Its saves and replays embed them.
///
/// ```no_run
/// use grond_core::prelude::*;
///
/// let recipe = grond_adom::attach_content(Recipe::new("adom"), "bestiary".as_ref())?;
/// let game = Catalog::new().add_plugins(grond_adom::AdomPlugins).start(&recipe)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn attach_content(recipe: Recipe, folder: &Path) -> Result<Recipe, HostError> {
    let paths = table_files(folder).map_err(|fault| {
        let folder = folder.to_string_lossy();
        refused(format!("cannot read the content in `{}`: {fault}", printable(&folder)))
    })?;
    let sources = paths.iter().map(|path| source(path)).collect::<Result<Vec<_>, _>>()?;
    Content::extended(sources.iter().map(|file| (file.name(), file.text()))).map_err(|error| {
        let at_fault = sources.iter().find(|file| file.name() == error.file());
        match at_fault.and_then(Source::encoding_warning) {
            Some(warning) => refused(format!("{error}\nnote: {}", warning.message())),
            None => refused(error),
        }
    })?;
    Ok(paths.iter().zip(&sources).fold(recipe, |recipe, (path, file)| {
        // A replay gives a name on one line, before an `=`.
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let name = name.replace(|it: char| it.is_control() || it == '=', "_");
        recipe.attach(&format!("{CONTENT}{name}"), file.text())
    }))
}
