//! Saves, replays, rosters, scores and added adventures on disk, and lines of input.
//!
//! A write goes to a temporary file, which is synced and then renamed, so a kill at any moment
//! leaves the old file or the new one, whole. It replaces only an intact file of its own kind,
//! or an empty one. A read takes only a regular file, of at most 256 MiB.
//!
//! A frontend mostly reaches all this through a [`Session`](crate::session::Session).

mod adventure_library;
mod autosave;
mod error;
mod home;
mod lines;
mod records;
mod roster;
mod scores;
mod store;

use std::path::Path;

pub use adventure_library::{Addition, AdventureLibrary};
pub(crate) use autosave::Autosave;
pub use error::{FileError, Problem};
use grond_engine::replay::Replay;
use grond_engine::save::Save;
pub use grond_engine::saved::Record;
pub(crate) use home::SLOTS;
pub use home::{Home, SavedGame};
pub use lines::{LineError, Lines};
pub use roster::Roster;
pub use scores::Scoreboard;
#[cfg(not(target_family = "wasm"))]
pub use store::StagedFile;
pub(crate) use store::make_folder_for;
#[cfg(target_family = "wasm")]
pub use store::memory;
pub use store::{exists, replace, written};

/// Reads a save, and checks every byte of it.
pub fn read_save(path: &Path) -> Result<Save, FileError> {
    store::read(path).and_then(|bytes| parse_save(&bytes)).map_err(FileError::reading(path))
}

/// Writes a save, unless that would replace something other than a save that can be read.
pub fn write_save(path: &Path, save: &Save) -> Result<(), FileError> {
    store::write(path, &save.to_bytes(), |old| parse_save(old).map(drop))
        .map_err(FileError::writing(path))
}

/// Reads a replay.
pub fn read_replay(path: &Path) -> Result<Replay, FileError> {
    store::read(path).and_then(|bytes| parse_replay(&bytes)).map_err(FileError::reading(path))
}

/// Writes a replay, unless that would replace something other than a replay that can be read.
pub fn write_replay(path: &Path, replay: &Replay) -> Result<(), FileError> {
    store::write(path, replay.to_string().as_bytes(), |old| parse_replay(old).map(drop))
        .map_err(FileError::writing(path))
}

/// Fails as [`write_replay`] would, but changes nothing.
pub(crate) fn rehearse_replay(path: &Path) -> Result<(), FileError> {
    store::rehearse(path, |old| parse_replay(old).map(drop)).map_err(FileError::writing(path))
}

/// Reads a file of any kind.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    store::read(path).map_err(FileError::reading(path))
}

/// Writes text for people, and makes its folder. It replaces only text with the same first line.
pub fn write_text(path: &Path, text: &str) -> Result<(), FileError> {
    let heading = text.split_inclusive('\n').next().unwrap_or_default();
    let replaceable = |old: &[u8]| match old.starts_with(heading.as_bytes()) {
        true => Ok(()),
        false => Err(Problem::OtherText),
    };
    make_folder_for(path).map_err(FileError::writing(path))?;
    store::write(path, text.as_bytes(), replaceable).map_err(FileError::writing(path))
}

/// A name as part of a file's name.
fn file_name(name: &str) -> String {
    name.replace(|c: char| !c.is_alphanumeric(), "_")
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
    decode(bytes)?.parse().map_err(Problem::Replay)
}

/// UTF-8, unless a byte-order mark, such as PowerShell writes, selects UTF-16. A decoder of every
/// encoding would add its tables to each exported game.
fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let wide = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        let units: Vec<_> = pairs.iter().copied().map(unit).collect();
        let text = String::from_utf16_lossy(&units);
        let is_sound = odd.is_empty() && char::decode_utf16(units).all(|it| it.is_ok());
        (text, is_sound)
    };
    let (text, is_sound) = match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            (String::from_utf8_lossy(rest).into_owned(), str::from_utf8(rest).is_ok())
        }
    };
    if !is_sound {
        let sound = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(Problem::NotText { line: 1 + sound.matches('\n').count() });
    }
    Ok(text)
}

#[test]
fn a_byte_order_mark_selects_the_encoding_and_damage_is_placed() {
    for bytes in [
        &b"a\n\xc3\xa9"[..],
        b"\xef\xbb\xbfa\n\xc3\xa9",
        b"\xff\xfea\0\n\0\xe9\0",
        b"\xfe\xff\0a\0\n\0\xe9",
    ] {
        assert_eq!(decode(bytes).unwrap(), "a\né");
    }
    for bytes in [&b"a\n\xe9\n"[..], b"\xff\xfea\0\n\0\0\xd8\n\0", b"\xff\xfea\0\n\0b"] {
        assert!(matches!(decode(bytes), Err(Problem::NotText { line: 2 })), "{bytes:?}");
    }
}
