//! Saves and replays on disk, the folder that holds a user's files, and lines of input.
//!
//! A write goes to a temporary file, which is synced and then renamed, so a kill at any moment
//! leaves the old file or the new one, whole. It replaces only an intact file of its own kind,
//! or an empty one. A read takes only a regular file, of at most 256 MiB.
//!
//! A frontend mostly reaches all this through a [`Session`](crate::session::Session).

mod autosave;
mod disk;
mod error;
mod home;
mod lines;

use std::path::Path;

pub(crate) use autosave::Autosave;
pub use error::{FileError, Problem};
pub use home::{Home, SavedGame};
pub use lines::{LineError, Lines};

use crate::persistence::{Replay, Save};

/// Reads a save, and checks every byte of it.
pub fn read_save(path: &Path) -> Result<Save, FileError> {
    disk::read(path).and_then(|bytes| parse_save(&bytes)).map_err(FileError::reading(path))
}

/// Writes a save, unless that would replace something other than a save that can be read.
pub fn write_save(path: &Path, save: &Save) -> Result<(), FileError> {
    disk::write(path, &save.to_bytes(), |old| parse_save(old).map(drop))
        .map_err(FileError::writing(path))
}

/// Reads a replay.
pub fn read_replay(path: &Path) -> Result<Replay, FileError> {
    disk::read(path).and_then(|bytes| parse_replay(&bytes)).map_err(FileError::reading(path))
}

/// Writes a replay, unless that would replace something other than a replay that can be read.
pub fn write_replay(path: &Path, replay: &Replay) -> Result<(), FileError> {
    disk::write(path, replay.to_string().as_bytes(), |old| parse_replay(old).map(drop))
        .map_err(FileError::writing(path))
}

fn parse_save(bytes: &[u8]) -> Result<Save, Problem> {
    if bytes.starts_with(Replay::MAGIC.as_bytes()) {
        return Err(Problem::OtherKind { found: "replay", wanted: "save" });
    }
    Save::from_bytes(bytes).map_err(|error| Problem::Load(error.into()))
}

fn parse_replay(bytes: &[u8]) -> Result<Replay, Problem> {
    if bytes.starts_with(Save::MAGIC) {
        return Err(Problem::OtherKind { found: "save", wanted: "replay" });
    }
    let text = str::from_utf8(bytes).map_err(|error| {
        let before = &bytes[..error.valid_up_to()];
        Problem::NotText { line: 1 + before.iter().filter(|byte| **byte == b'\n').count() }
    })?;
    text.parse().map_err(Problem::Replay)
}
