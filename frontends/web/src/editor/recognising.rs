//! Tells adventures and libraries, even broken ones, from the folder's other files. The editor
//! neither shows nor replaces those.

use std::io;

use grond_core::adventures::workshop::{Purpose, Workshop};
use grond_core::document::{Document, Source};
use grond_core::text::closest;
use grond_documents::folded;

use crate::site::Site;
use crate::workshops::Workshops;

/// Whose a TOML file is, and what it is for.
pub(super) fn recognise<'a>(
    all: &'a Workshops,
    source: &Source,
) -> Option<(&'a dyn Workshop, Purpose)> {
    let sound = without_faults(source);
    let document = Document::parse(&sound).ok()?;
    let root = document.root();
    let names = names_in(source);
    let is_known = |name: &String| closest(name, all.keys.iter().map(String::as_str)).is_some();
    let has = |key: &str| root.get(key).is_some() || names.iter().any(|it| it == key);
    let has_entries = |key: &String| {
        let entries = root.get(key).and_then(|section| section.entries().ok());
        entries.into_iter().flatten().any(|(_, entry)| entry.is_table())
    };
    let is_marked = all.iter().any(|it| root.get("game").is_some_and(|game| game.says(it.game())));
    let known = names.iter().filter(|name| is_known(name)).count();
    // Other programs' files have a `title` or an `[item.x]` too, but among keys of their own.
    let is_ours = is_marked
        || (all.sections.iter().any(has_entries) && known * 2 >= names.len())
        || (known == names.len() && ["title", "format"].into_iter().any(has))
        || (has("title") && has("room"))
        || source.text().lines().any(|line| folded(line).starts_with("[room."));
    let found = all.iter().find_map(|it| Some((it, it.recognise(&sound)?)));
    let is_adventure = ["title", "room"].into_iter().any(has);
    let first = all.iter().next().filter(|_| is_adventure).map(|it| (it, Purpose::Adventure));
    found.or(first).filter(|_| is_ours)
}

/// What is left of a text without the lines that are not TOML.
fn without_faults(source: &Source) -> Source {
    const TRIES: usize = 8;
    let mut sound = source.clone();
    for attempt in 1..=TRIES {
        let Err(error) = Document::parse(&sound) else { return sound };
        let line = error.position().map_or(0, |(line, _)| line);
        let mut lines: Vec<&str> = sound.text().lines().collect();
        let fault = line.min(lines.len()).saturating_sub(1);
        // A quote that is never closed spoils all that follows, so in the end that goes too.
        let header = lines[..fault].iter().rposition(|line| line.starts_with('['));
        let cut =
            if attempt < TRIES / 2 { fault..fault + 1 } else { header.unwrap_or(0)..lines.len() };
        lines.drain(cut);
        sound = Source::new("", lines.join("\n"));
    }
    if Document::parse(&sound).is_ok() { sound } else { Source::new("", "") }
}

/// The [folded] keys at the top of a file. If it is not TOML, they are the words that open a
/// header, or that stand alone before a `=` or a `:` above the first header.
fn names_in(source: &Source) -> Vec<String> {
    if let Ok(document) = Document::parse(source) {
        let keys = document.root().entries().into_iter().flatten();
        return keys.filter_map(|(key, _)| Some(folded(key.as_str()?).into_owned())).collect();
    }
    let is_word = |it: &&str| it.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
    let lines = || source.text().lines().map(str::trim);
    let keys = lines().take_while(|line| !line.starts_with('['));
    let keys = keys.filter_map(|line| Some(line.split_once(['=', ':'])?.0));
    let headers = lines().filter(|line| line.starts_with('['));
    let headers = headers.filter_map(|line| line.trim_start_matches('[').split(['.', ']']).next());
    let words = keys.chain(headers).map(str::trim).filter(is_word);
    let mut names: Vec<String> = words.map(|word| folded(word).into_owned()).collect();
    names.sort();
    names.dedup();
    names
}

/// Reads the script and the libraries that `file` names. A mistake in any other file would be told
/// in that file's words.
pub(super) fn fetch_for<'a>(site: &'a Site, file: &'a str) -> impl Fn(&str) -> io::Result<Vec<u8>> {
    move |name| {
        let bytes = site.folder.around(file)(name)?;
        let source = Source::decode(name, &bytes).map_err(io::Error::other)?;
        let is_empty =
            source.text().lines().map(str::trim).all(|it| it.is_empty() || it.starts_with('#'));
        let is_script = super::files::script_of(file).rsplit('/').next() == Some(name);
        match is_script || is_empty || recognise(&site.workshops, &source).is_some() {
            true => Ok(bytes),
            false => Err(io::Error::other("it is not a library")),
        }
    }
}
