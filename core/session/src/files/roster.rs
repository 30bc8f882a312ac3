//! The characters that a game keeps on file between adventures.

use std::marker::PhantomData;
use std::path::Path;

use grond_engine::saved::{FileFormat, Record};
use grond_engine::text::find_name;

use super::records::Records;
use super::{FileError, Home, file_name};

const ROSTER: FileFormat = FileFormat { magic: b"GRONDROS", name: "roster", format: 1 };

/// One game's characters, in a file that any number of processes may share.
///
/// A kill at any moment leaves the old roster or the new one. A file that is damaged, or that a
/// later release wrote, gives an error and is never replaced.
///
/// ```
/// use grond_core::files::{Home, Record, Roster};
/// use grond_core::prelude::*;
///
/// #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
/// struct Hero(String, u32);
///
/// impl Saved for Hero {
///     const NAME: &'static str = "mygame.hero";
/// }
///
/// impl Record for Hero {
///     fn name(&self) -> &str { &self.0 }
/// }
///
/// # let folder = tempfile::tempdir()?;
/// # let home = Home::at(folder.path());
/// let roster = Roster::of(&home, "mygame");
/// let (poor, rich) = (Hero("Ada".into(), 0), Hero("Ada".into(), 500));
/// assert!(roster.swap(None, &poor)?);
/// assert!(roster.swap(Some(&poor), &rich)?);
/// assert!(!roster.swap(Some(&poor), &Hero("Ada".into(), 20))?);
/// assert_eq!(roster.read()?, [rich]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Roster<R>(Records, PhantomData<fn() -> R>);

impl<R: Record> Roster<R> {
    /// The roster of that game. Its file is made with its first record.
    pub fn of(home: &Home, game: &str) -> Self {
        let path = home.path().join(file_name(game) + ".roster");
        Self(Records { kind: ROSTER, path }, PhantomData)
    }

    /// Its file.
    pub fn path(&self) -> &Path {
        &self.0.path
    }

    /// Every record, in the order in which they were first filed.
    pub fn read(&self) -> Result<Vec<R>, FileError> {
        self.0.read()
    }

    /// The record of that name.
    pub fn find(&self, name: &str) -> Result<Option<R>, FileError> {
        let mut records = self.read()?;
        Ok(position(&records, name).map(|at| records.swap_remove(at)))
    }

    /// Files `after`, if what is on file under its name is exactly `before`. Says whether it was.
    pub fn swap(&self, before: Option<&R>, after: &R) -> Result<bool, FileError> {
        let lock = self.0.lock()?;
        let mut records = self.read()?;
        match position(&records, after.name()) {
            Some(at) if Some(&records[at]) == before => records[at] = after.clone(),
            None if before.is_none() => records.push(after.clone()),
            _ => return Ok(false),
        }
        self.0.write(&lock, &records).map(|()| true)
    }
}

fn position(records: &[impl Record], name: &str) -> Option<usize> {
    find_name(name, records.iter().map(Record::name).enumerate())
}
