//! An Eamon Deluxe folder: a database of one adventure or several, in records of fixed length.

mod appending;
mod encoding;
mod index;
mod records;

use std::collections::BTreeMap;

pub(super) use encoding::{numbers_in, text_in};
use grond_core::document::{DocumentError, Source, decode};

use super::{Dungeon, Edition, Stored};
use crate::adventure::Adventure;
use index::Index;

const NAME: &str = "NAME.DAT";
const EFFECTS: &str = "EFFECT.DSC";
const QUESTIONS: &str = "HINTDIR.DAT";
const ANSWERS: &str = "HINTS.DSC";
/// The length of a record of text.
const TEXT: usize = 255;

/// The two files of rooms, artifacts or monsters, and the layout of a record.
struct Layout {
    data: &'static str,
    descriptions: &'static str,
    name: usize,
    numbers: usize,
}

impl Layout {
    const ROOMS: Self =
        Self { data: "ROOMS.DAT", descriptions: "ROOMS.DSC", name: 79, numbers: 11 };
    const ARTIFACTS: Self =
        Self { data: "ARTIFACT.DAT", descriptions: "ARTIFACT.DSC", name: 35, numbers: 8 };
    /// The manual says 71 bytes, but its fields come to 61.
    const MONSTERS: Self =
        Self { data: "MONSTERS.DAT", descriptions: "MONSTERS.DSC", name: 35, numbers: 13 };

    const fn length(&self) -> usize {
        self.name + 2 * self.numbers
    }
}

/// The files of an Eamon Deluxe folder.
#[derive(Clone, Debug)]
pub struct Folder {
    pub(super) origin: Source,
    files: BTreeMap<String, Vec<u8>>,
}

impl Folder {
    /// The files that are read, in any case. The first marks a folder of adventures.
    pub const FILES: [&'static str; 12] = [
        NAME,
        Layout::ROOMS.data,
        Layout::ROOMS.descriptions,
        Layout::ARTIFACTS.data,
        Layout::ARTIFACTS.descriptions,
        Layout::MONSTERS.data,
        Layout::MONSTERS.descriptions,
        EFFECTS,
        QUESTIONS,
        ANSWERS,
        "PLAYERS.DAT",
        "PLRS.DAT",
    ];

    /// A folder with these files, by name. Errors call it `name`.
    pub fn new(name: &str, files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        let files = files.into_iter().map(|(name, bytes)| (name.to_ascii_uppercase(), bytes));
        Self { origin: Source::new(name, ""), files: files.collect() }
    }

    /// The bytes of one of its [files](Self::FILES).
    pub fn file(&self, name: &str) -> Option<&[u8]> {
        self.files.get(&name.to_ascii_uppercase()).map(Vec::as_slice)
    }

    /// The titles of its adventures.
    pub fn titles(&self) -> Result<Vec<String>, DocumentError> {
        Ok(self.index()?.members.into_iter().map(|member| member.title).collect())
    }

    /// The adventure of that number, counted from 1, with the triggers in `scripts`. It has all
    /// of the folder's hints, since only its program knew which were its own.
    pub fn adventure(&self, number: usize, scripts: &[Source]) -> Result<Adventure, DocumentError> {
        let members = self.index()?.members;
        let member = members.get(number.wrapping_sub(1)).ok_or_else(|| {
            let count = members.len();
            self.origin.error(format!("there is no adventure {number}; the folder holds {count}"))
        })?;
        let [rooms, artifacts, effects, monsters] =
            [0, 1, 2, 3].map(|kind| (member.firsts[kind], member.counts[kind]));
        if member.counts[0] == 0 {
            return Err(self.origin.error(format!("{NAME} gives the adventure no rooms")));
        }
        let mut dungeon = Dungeon {
            edition: Edition::Deluxe,
            title: member.title.clone(),
            rooms: self.stored(&Layout::ROOMS, rooms)?,
            artifacts: self.stored(&Layout::ARTIFACTS, artifacts)?,
            effects: self.records(EFFECTS, TEXT, effects)?.map(text_in).collect(),
            monsters: self.stored(&Layout::MONSTERS, monsters)?,
            hints: self.hints()?,
            warnings: Vec::new(),
        };
        if member.directions != 10 {
            dungeon.rooms.iter_mut().for_each(|room| room.numbers[6..10].fill(0));
        }
        dungeon.into_adventure(&self.origin, scripts)
    }

    /// A text file, which an editor may have saved in Unicode.
    pub(super) fn text(&self, name: &str) -> Option<String> {
        let bytes = self.file(name)?;
        Some(match bytes {
            [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => decode(bytes).ok()?,
            // Code page 437 with any accent in it is next to never valid UTF-8.
            _ if !bytes.is_ascii() && str::from_utf8(bytes).is_ok() => decode(bytes).ok()?,
            _ => encoding::lines_in(bytes),
        })
    }

    fn index(&self) -> Result<Index, DocumentError> {
        let foreign = || {
            self.origin.error(format!("this is not an Eamon Deluxe adventure: it has no {NAME}"))
        };
        let text = self.text(NAME).ok_or_else(foreign)?;
        Index::read(&text).map_err(|why| self.origin.error(format!("{NAME} {why}")))
    }

    /// `count` records from the one numbered `first`. A file is not needed for none.
    fn records(
        &self,
        name: &str,
        length: usize,
        (first, count): (usize, usize),
    ) -> Result<std::slice::Chunks<'_, u8>, DocumentError> {
        let start = first.saturating_sub(1) * length;
        let end = start + count * length;
        let why = match self.file(name) {
            _ if count == 0 => return Ok([].chunks(length)),
            Some(bytes) if bytes.len() >= end => return Ok(bytes[start..end].chunks(length)),
            Some(bytes) => {
                format!("{name} is cut short: it has {} bytes, and needs {end}", bytes.len())
            }
            None => format!("the adventure is not whole: {name} is missing"),
        };
        Err(self.origin.error(why))
    }

    fn stored(&self, layout: &Layout, run: (usize, usize)) -> Result<Vec<Stored>, DocumentError> {
        let data = self.records(layout.data, layout.length(), run)?;
        let stored = |(data, description): (&[u8], &[u8])| Stored {
            name: text_in(&data[..layout.name]),
            description: text_in(description),
            numbers: numbers_in(&data[layout.name..]),
            added: Vec::new(),
        };
        Ok(data.zip(self.records(layout.descriptions, TEXT, run)?).map(stored).collect())
    }

    fn questions(&self) -> Result<Vec<index::Question>, DocumentError> {
        let text = self.text(QUESTIONS).unwrap_or_default();
        index::questions(&text).map_err(|why| self.origin.error(format!("{QUESTIONS} {why}")))
    }

    fn hints(&self) -> Result<Vec<(String, Vec<String>)>, DocumentError> {
        let hint = |(question, answers)| {
            Ok((question, self.records(ANSWERS, TEXT, answers)?.map(text_in).collect()))
        };
        self.questions()?.into_iter().map(hint).collect()
    }
}
