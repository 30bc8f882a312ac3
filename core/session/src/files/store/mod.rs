//! Where files are kept: on a disk, or in a browser, in memory that the page stores.
//!
//! No other module of this crate reaches the file system.

#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(not(target_family = "wasm"))]
mod lock;
#[cfg(target_family = "wasm")]
pub mod memory;

use std::io;
use std::path::{Path, PathBuf};

#[cfg(not(target_family = "wasm"))]
pub use self::disk::*;
#[cfg(not(target_family = "wasm"))]
pub(super) use self::lock::{FileLock, WriteLock};
#[cfg(target_family = "wasm")]
pub use self::memory::*;
use super::Problem;

pub(super) const MAX_MIB: u64 = 256;
const MAX_BYTES: u64 = MAX_MIB << 20;

/// What came of [trying](FileLock::try_take) to take a [`FileLock`].
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser's files have no locks"))]
pub(super) enum Attempt {
    Taken(FileLock),
    Busy,
    /// The file system has no locks, as some network shares have none.
    Unsupported,
}

/// Puts `bytes` at `path`. A file that is there must be empty, or pass `replaceable`.
pub(super) fn write(
    path: &Path,
    bytes: &[u8],
    replaceable: impl FnOnce(&[u8]) -> Result<(), Problem>,
) -> Result<(), Problem> {
    check_size(bytes.len() as u64)?;
    Ok(replace(&destination(path, replaceable)?, bytes)?)
}

/// Fails as [`write()`] would, but leaves what is at `path` as it is.
pub(super) fn rehearse(
    path: &Path,
    replaceable: impl FnOnce(&[u8]) -> Result<(), Problem>,
) -> Result<(), Problem> {
    Ok(rehearse_replacing(&destination(path, replaceable)?)?)
}

pub(crate) fn make_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), make_folder)
}

/// The file that a write to `path` makes or replaces.
fn destination(
    path: &Path,
    replaceable: impl FnOnce(&[u8]) -> Result<(), Problem>,
) -> Result<PathBuf, Problem> {
    let old = match read(path) {
        Ok(old) => old,
        Err(Problem::Io(error)) if error.kind() == io::ErrorKind::NotFound => {
            return if is_broken_link(path) { Err(Problem::NotAFile) } else { Ok(path.to_owned()) };
        }
        Err(problem) => return Err(problem),
    };
    if !old.is_empty() {
        replaceable(&old).map_err(|problem| Problem::InTheWay(Box::new(problem)))?;
    }
    // A rename would replace a link, not its target.
    Ok(resolve(path)?)
}

fn check_size(bytes: u64) -> Result<(), Problem> {
    if bytes > MAX_BYTES { Err(Problem::TooLarge) } else { Ok(()) }
}
