//! Adventures that came on several disks.

use super::{ARTIFACTS, DESCRIPTIONS, MONSTERS, NAME, ROOM_NAMES, ROOMS};
use crate::adventure::original::Disk;

/// The files that an adventure of any version needs.
const DATA: [&str; 4] = [DESCRIPTIONS, ROOMS, ARTIFACTS, MONSTERS];
/// Words of a file's name that only say which disk of its set it is.
const MARKERS: [&str; 5] = ["disk", "disc", "side", "part", "of"];

impl Disk<'_> {
    /// Looks for the rest of the set, if this disk does not hold a whole adventure.
    ///
    /// Where the data is divided, it takes the files that it lacks from the other disks. Where one
    /// of them holds it all, [`holder`](Self::holder) names that one.
    ///
    /// `beside` are the names of the files in its folder, and `fetch` reads one of them. The disks
    /// of a set have names that differ only in a last digit or letter or in brackets, or else they
    /// have one title. With no names given, those that differ in one digit or letter are tried.
    pub fn find_set(&mut self, beside: &[String], fetch: impl Fn(&str) -> Option<Vec<u8>>) {
        if self.lacks().is_none() {
            return;
        }
        let own = self.file_name().to_owned();
        let mut names = if beside.is_empty() { variants(&own) } else { beside.to_vec() };
        names.retain(|name| *name != own && Self::is_named_so(name));
        names.sort_by_cached_key(|name| {
            (stem(name) != stem(&own), difference(name, &own), name.clone())
        });

        let (title, mut whole) = (self.title(), self.clone());
        for name in names {
            let is_kin = stem(&name) == stem(&own);
            if !is_kin && title.is_none() {
                break;
            }
            let Some(bytes) = fetch(&name) else { continue };
            let Ok(other) = Disk::read(&name, &bytes) else { continue };
            if !title.as_ref().zip(other.title()).map_or(is_kin, |(ours, theirs)| *ours == theirs) {
                continue;
            }
            // A further map must not be furnished with the artifacts of the first.
            if other.lacks().is_none() {
                // One with all the rooms, artifacts and monsters has an adventure of its own.
                self.holder = DATA.iter().any(|file| !self.has(file)).then_some(name);
                return;
            }
            for file in DATA.into_iter().chain([NAME]).chain(ROOM_NAMES) {
                if let (false, Ok(Some(bytes))) = (whole.has(file), other.file(file)) {
                    whole.borrowed.push((file, bytes));
                }
            }
            if whole.lacks().is_none() {
                break;
            }
        }
        if whole.lacks().is_none() {
            *self = whole;
        }
    }

    /// The name of the disk that holds this one's adventure, if [`find_set`](Self::find_set) has
    /// found it on another.
    pub fn holder(&self) -> Option<&str> {
        self.holder.as_deref()
    }

    /// Whether [`find_set`](Self::find_set) has taken some of its data from other disks.
    pub fn is_divided(&self) -> bool {
        self.borrowed.iter().any(|(file, _)| *file != NAME)
    }

    /// The first of an adventure's files that is not on the disk.
    fn lacks(&self) -> Option<&'static str> {
        let missing = DATA.into_iter().chain([NAME]).find(|file| !self.has(file));
        missing.or_else(|| self.lacks_room_names().then_some(ROOM_NAMES[0]))
    }

    /// Why there is no adventure on a disk that lacks that file.
    pub(super) fn why_not_whole(&self, file: &str) -> String {
        let advice = "if it is one of a set, put the other disks beside it, under like names";
        match &self.holder {
            Some(holder) if self.has(ROOMS) => {
                format!(
                    "this disk of a set holds only a further map; the adventure is on `{holder}`"
                )
            }
            Some(holder) => format!("this disk of a set holds no adventure; that is on `{holder}`"),
            None if DATA.iter().chain(&[NAME]).any(|file| self.has(file)) => {
                format!("the adventure is not whole: {file} is missing; {advice}")
            }
            None => format!(
                "this is not an Eamon adventure disk: it has no {NAME} or {DESCRIPTIONS}; {advice}"
            ),
        }
    }

    pub(super) fn file_name(&self) -> &str {
        self.origin.name().rsplit(['/', '\\']).next().unwrap_or_default()
    }

    fn title(&self) -> Option<String> {
        Some(self.heading().ok()?.title).filter(|title| !title.is_empty())
    }
}

/// The words and numbers of a file's name, but for those that the disks of a set differ in.
fn stem(name: &str) -> Vec<String> {
    let name = name.rsplit_once('.').map_or(name, |(name, _)| name).to_lowercase();
    let letters: Vec<char> = name.chars().take_while(|c| !"([".contains(*c)).collect();
    let runs = letters.chunk_by(|a, b| {
        (a.is_alphabetic(), a.is_numeric()) == (b.is_alphabetic(), b.is_numeric())
    });
    let mut words: Vec<_> =
        runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect();
    while words.pop_if(|word| word.len() == 1 || MARKERS.contains(&word.as_str())).is_some() {}
    words
}

/// How many bytes of the longer name stand between what the two begin and end with alike.
fn difference(a: &str, b: &str) -> usize {
    let start = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    let end = a.bytes().rev().zip(b.bytes().rev()).take_while(|(a, b)| a == b).count();
    a.len().max(b.len()).saturating_sub(start + end)
}

/// The names that differ from this one in a lone digit, or in a lone letter from A to D.
fn variants(name: &str) -> Vec<String> {
    let mut variants = Vec::new();
    for (at, c) in name.char_indices() {
        let (others, is_alike): (_, fn(char) -> bool) = match c {
            '1'..='9' => ('1'..='9', char::is_numeric),
            'a'..='d' => ('a'..='d', char::is_alphabetic),
            'A'..='D' => ('A'..='D', char::is_alphabetic),
            _ => continue,
        };
        let (before, after) = (&name[..at], &name[at + 1..]);
        if !before.ends_with(is_alike) && !after.starts_with(is_alike) {
            variants.extend(others.map(|other| format!("{before}{other}{after}")));
        }
    }
    variants
}
