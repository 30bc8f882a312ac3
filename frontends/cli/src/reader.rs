//! How the page finds adventures in files, whether it is served or exported.

use std::path::Path;

use grond_adventure::workshop::{Fetch, script};
use grond_command::Failure;
use grond_core::Recipe;
use grond_core::document::Source;
use grond_core::session::Environment;
use grond_eamon::adventure::original::{Disk, Folder as Deluxe};
use grond_web::{Playable, Reader};

use crate::adventure::{Loaded, SCRIPT_EXTENSION};
use crate::eamon_files::{INDEX, Original, is_named_as_disk};
use crate::text_games::is_library;

/// Reads adventures as the other commands do, but only from the served folder.
#[derive(Debug)]
pub struct Adventures;

impl Reader for Adventures {
    fn is_candidate(&self, name: &str) -> bool {
        let name = name.to_lowercase();
        let ends_in = |ending: &&str| name.rsplit_once('.').is_some_and(|it| it.1 == *ending);
        let is_known = ["toml", "json"].iter().chain(&Disk::EXTENSIONS).any(ends_in);
        (is_known && !name.ends_with(SCRIPT_EXTENSION)) || is_index(&name)
    }

    fn read(&self, name: &str, bytes: &[u8], fetch: &Fetch) -> Result<Vec<Playable>, String> {
        let loaded = match cfg!(feature = "eamon") && is_index(name) {
            true => database(name, fetch),
            false => file(name, bytes, fetch).map(|loaded| vec![loaded]),
        };
        let playable = |loaded: Loaded| {
            let loaded = loaded.or_with_bundled_script();
            let recipe = loaded.attach_to(Recipe::new(loaded.game.game()));
            let warning = loaded.encoding_warnings().next().map(|it| it.to_string());
            Playable::new(loaded.adventure.title(), recipe).with_warning(warning)
        };
        match loaded {
            Ok(loaded) => Ok(loaded.into_iter().map(playable).collect()),
            Err(failure) if is_meant_as_adventure(name, bytes) => Err(failure.to_string()),
            Err(_) => Ok(Vec::new()),
        }
    }

    fn environment_for(&self, recipe: &Recipe, environment: Environment) -> Environment {
        #[cfg(feature = "eamon")]
        let environment = environment.with_host(grond_eamon::EamonHost::featuring(recipe));
        #[cfg(feature = "imagery")]
        let environment = environment.with_host(grond_imagery::ImageryHost::featuring(recipe));
        environment
    }
}

fn is_index(name: &str) -> bool {
    name.rsplit('/').next().is_some_and(|file| file.eq_ignore_ascii_case(INDEX))
}

fn has_line(source: &Source, start: &str) -> bool {
    source.text().lines().any(|line| line.trim_start().starts_with(start))
}

/// A folder holds all sorts of files. An error quotes its file, so it is told only of these.
fn is_meant_as_adventure(name: &str, bytes: &[u8]) -> bool {
    if is_index(name) || Disk::recognises(bytes) || is_named_as_disk(Path::new(name), bytes) {
        return true;
    }
    let Ok(source) = Source::decode(name, bytes) else { return false };
    let has = |start| has_line(&source, start);
    match name.to_lowercase().rsplit('.').next() {
        Some("json") => source.text().contains("\"adventure.room\""),
        Some("toml") => {
            let is_script = !has("title") && (has("[[trigger") || has("[trigger"));
            has("[room") && !is_script && !is_library(&source)
        }
        _ => false,
    }
}

fn file(name: &str, bytes: &[u8], fetch: &Fetch) -> Result<Loaded, Failure> {
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
    let library = |library: &str| {
        let bytes = fetch(library).map_err(|error| error.to_string())?;
        let source = Source::decode(library, &bytes).map_err(|error| error.to_string())?;
        let is_library = is_library(&source)
            || ["[monster", "[item", "[type."].iter().any(|start| has_line(&source, start))
            || source.text().lines().map(str::trim).all(|it| it.is_empty() || it.starts_with('#'));
        // An error in any other file would quote it.
        if is_library { Ok(source) } else { Err(format!("`{library}` is not a library")) }
    };
    let find_set = |disk: &mut Disk| disk.find_set(&[], |name| fetch(name).ok());
    Loaded::bytes(None, Path::new(name), bytes, script(&stem, fetch)?.as_slice(), library, find_set)
}

/// The adventures of the Eamon Deluxe folder that `index` is in.
fn database(index: &str, fetch: &Fetch) -> Result<Vec<Loaded>, Failure> {
    let place = index.rsplit_once('/').map_or(".", |(place, _)| place);
    let found = |file: &str| {
        Some((file.to_owned(), fetch(file).or_else(|_| fetch(&file.to_lowercase())).ok()?))
    };
    let deluxe = Deluxe::new(place, Deluxe::FILES.into_iter().filter_map(found));
    let count = deluxe.titles()?.len();
    let member = |number| {
        let which = if count > 1 { format!("-{number}") } else { String::new() };
        // The script of the served folder itself would be outside it.
        let parent = index.rsplit('/').nth(1);
        let own = parent.map_or(Ok(None), |it| script(&format!("../{it}{which}"), fetch))?;
        let original = Original::Folder(deluxe.clone(), number);
        Loaded::original(&original, Path::new(place), own.as_slice())
    };
    (1..=count).map(member).collect()
}
