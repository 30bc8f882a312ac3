//! The adventures that a user has added to a game.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use grond_engine::saved::{FileFormat, Saved};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_128;

use super::records::Records;
use super::{FileError, Home, file_name, store};

const LIST: FileFormat = FileFormat { magic: b"GRONDLST", name: "list of adventures", format: 1 };
const COPY: FileFormat = FileFormat { magic: b"GRONDADV", name: "adventure", format: 1 };

/// One game's added adventures. Each is a copy of the [attachments](grond_engine::recipe::Recipe::attach) that
/// play it, so it outlives the files that it came from. It is as safe to share as a
/// [`Roster`](super::Roster).
#[derive(Clone, Debug)]
pub struct AdventureLibrary {
    list: Records,
    copies: PathBuf,
}

/// What [`AdventureLibrary::add`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Addition {
    /// It added an adventure.
    New,
    /// It replaced an earlier edition.
    Updated,
    /// Nothing, since the same adventure is there.
    Already,
}

#[derive(Clone, Serialize, Deserialize)]
struct Entry {
    title: String,
    origin: String,
    digest: u128,
}

impl Saved for Entry {
    const NAME: &'static str = "entry";
}

#[derive(Clone, Serialize, Deserialize)]
struct Attachment {
    name: String,
    text: String,
}

impl Saved for Attachment {
    const NAME: &'static str = "attachment";
}

impl AdventureLibrary {
    /// The library of that game.
    pub fn of(home: &Home, game: &str) -> Self {
        let copies = home.path().join("adventures").join(file_name(game));
        Self { list: Records { kind: LIST, path: copies.with_added_extension("list") }, copies }
    }

    /// The adventures' titles, in the order in which they were added. Two may be alike.
    pub fn titles(&self) -> Result<Vec<String>, FileError> {
        Ok(self.list.read::<Entry>()?.into_iter().map(|entry| entry.title).collect())
    }

    /// The digests of the adventures' contents, in the order of their [titles](Self::titles).
    pub fn digests(&self) -> Result<Vec<u128>, FileError> {
        Ok(self.list.read::<Entry>()?.into_iter().map(|entry| entry.digest).collect())
    }

    /// Removes the adventure with that [digest](Self::digests), if it is there. Saves of it hold
    /// their own copies, and still open.
    pub fn remove(&self, digest: u128) -> Result<(), FileError> {
        let lock = self.list.lock()?;
        let mut entries = self.list.read::<Entry>()?;
        entries.retain(|entry| entry.digest != digest);
        self.list.write(&lock, &entries)?;
        _ = store::remove(&self.copy(digest).path);
        Ok(())
    }

    /// The attachments of the adventure at that place in the [list](Self::titles), by name.
    pub fn fetch(&self, place: usize) -> Result<BTreeMap<String, String>, FileError> {
        let missing = |path| FileError::reading(path)(io::Error::from(io::ErrorKind::NotFound));
        let entries = self.list.read::<Entry>()?;
        let copy = self.copy(entries.get(place).ok_or_else(|| missing(&self.list.path))?.digest);
        let attachments = copy.read::<Attachment>()?;
        if attachments.is_empty() {
            return Err(missing(&copy.path));
        }
        Ok(attachments.into_iter().map(|it| (it.name, it.text)).collect())
    }

    /// The place of the adventure that has exactly these attachments.
    pub fn place_of<'a>(
        &self,
        attachments: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Option<usize>, FileError> {
        let (_, digest) = digested(attachments);
        Ok(self.list.read::<Entry>()?.iter().position(|entry| entry.digest == digest))
    }

    /// Adds an adventure that was read from the file `origin`. It replaces one of the same title
    /// from the same file.
    pub fn add<'a>(
        &self,
        title: &str,
        origin: &Path,
        attachments: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Addition, FileError> {
        let (attachments, digest) = digested(attachments);
        let origin = store::resolve(origin).unwrap_or_else(|_| origin.to_owned());
        let entry = Entry { title: title.into(), origin: origin.to_string_lossy().into(), digest };

        let lock = self.list.lock()?;
        let mut entries = self.list.read::<Entry>()?;
        // The copy comes first, so that the list never names one that is not there. Its name
        // says what it must hold, so a damaged one has nothing to lose.
        let copy = self.copy(digest);
        if !copy.read::<Attachment>().is_ok_and(|held| !held.is_empty()) {
            _ = store::remove(&copy.path);
            copy.write(&lock, &attachments)?;
        }
        if entries.iter().any(|other| other.digest == digest) {
            return Ok(Addition::Already);
        }
        let same = |other: &&mut Entry| other.title == title && other.origin == entry.origin;
        let Some(earlier) = entries.iter_mut().find(same) else {
            entries.push(entry);
            return self.list.write(&lock, &entries).map(|()| Addition::New);
        };
        let earlier = std::mem::replace(earlier, entry);
        self.list.write(&lock, &entries)?;
        _ = store::remove(&self.copy(earlier.digest).path);
        Ok(Addition::Updated)
    }

    fn copy(&self, digest: u128) -> Records {
        Records { kind: COPY, path: self.copies.join(format!("{digest:032x}.adventure")) }
    }
}

fn digested<'a>(parts: impl IntoIterator<Item = (&'a str, &'a str)>) -> (Vec<Attachment>, u128) {
    let owned = |(name, text): (&str, &str)| Attachment { name: name.into(), text: text.into() };
    let attachments: Vec<_> = BTreeMap::from_iter(parts).into_iter().map(owned).collect();
    let digest = xxh3_128(&postcard::to_stdvec(&attachments).expect("text can be encoded"));
    (attachments, digest)
}
