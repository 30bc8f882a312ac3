//! Files on a disk: reading within a limit, and writing all or nothing.

use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::NamedTempFile;

use super::{MAX_BYTES, check_size};
use crate::files::{FileError, Problem};

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    // Asked before opening, since opening a pipe waits for its writer.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(Problem::NotAFile);
    }
    check_size(metadata.len())?;
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

/// Fails as [`replace`] would, but leaves what is at `path` as it is.
pub(super) fn rehearse_replacing(path: &Path) -> io::Result<()> {
    permissions_to_keep(path)?;
    temporary_in(folder_of(path))?.close()
}

/// Whether anything has that path. A broken link does, so that it is not written over.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub(super) fn is_broken_link(path: &Path) -> bool {
    path.is_symlink() && !path.exists()
}

/// When the file was last written, if it is there and the system knows.
pub fn written(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|it| it.modified()).ok()
}

/// The one path that all the ways to a file have in common.
pub(crate) fn resolve(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path)
}

pub(crate) fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect())
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub(crate) fn make_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

/// Those of the file at `path`, if there is one. A rename would ignore its write protection.
fn permissions_to_keep(path: &Path) -> io::Result<Option<Permissions>> {
    match fs::metadata(path).ok().map(|old| old.permissions()) {
        Some(kept) if kept.readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        kept => Ok(kept),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

fn temporary_in(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new()
        .prefix(".grond-")
        .suffix(".tmp")
        .make_in(folder, |path| File::create_new(path))
}

/// Puts `bytes` at `path`, all or nothing, in place of whatever is there and with its permissions.
/// It is for a caller that has made its own checks: a link is replaced, and not followed.
///
/// # Errors
///
/// If the file is write-protected, or cannot be written. It is then as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    StagedFile::at(path.to_owned(), bytes)?.rename(true)
}

/// A file that has been written and synced beside its place. It is gone again unless it is
/// committed, so several can be made ready before any takes the place of another.
///
/// ```
/// use grond_core::files::StagedFile;
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("cave.toml");
/// StagedFile::new(&path, b"title = 'Cave'")?.commit(false)?;
/// assert!(StagedFile::new(&path, b"title = 'Pit'")?.commit(false).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[must_use = "call `commit`"]
pub struct StagedFile {
    temporary: NamedTempFile,
    path: PathBuf,
}

impl StagedFile {
    /// Writes `bytes` for `path`, or for the file that a link there leads to. They get the
    /// permissions of the file that they will replace.
    ///
    /// # Errors
    ///
    /// If what is there is write-protected or not a regular file, or the bytes cannot be written.
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if target.symlink_metadata().is_ok_and(|old| !old.is_file()) {
            return Err(FileError::writing(path)(Problem::NotAFile));
        }
        Self::at(target, bytes).map_err(FileError::writing(path))
    }

    /// Puts the file in its place, all or nothing.
    ///
    /// # Errors
    ///
    /// If it cannot be moved, or a file is there and `may_replace` is false.
    pub fn commit(self, may_replace: bool) -> Result<(), FileError> {
        let path = self.path.clone();
        self.rename(may_replace).map_err(FileError::writing(&path))
    }

    fn at(path: PathBuf, bytes: &[u8]) -> io::Result<Self> {
        let permissions = permissions_to_keep(&path)?;
        let mut temporary = temporary_in(folder_of(&path))?;
        let file = temporary.as_file_mut();
        if let Some(permissions) = permissions {
            // Some file systems have none to set.
            _ = file.set_permissions(permissions);
        }
        file.write_all(bytes)?;
        sync(file)?;
        Ok(Self { temporary, path })
    }

    fn rename(self, may_replace: bool) -> io::Result<()> {
        let Self { temporary, path } = self;
        if may_replace { temporary.persist(&path) } else { temporary.persist_noclobber(&path) }?;
        // This makes the rename outlast a power cut, on the systems that can sync a folder.
        _ = File::open(folder_of(&path)).and_then(|folder| sync(&folder));
        Ok(())
    }
}

/// Syncs as fully as the file system can. A failure of the disk itself is still an error.
fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // On macOS that was `F_FULLFSYNC`, which network shares lack though they have `fsync`.
    #[cfg(target_vendor = "apple")]
    let synced = synced.or_else(|error| match is_unsupported(&error) {
        true => Ok(rustix::fs::fsync(file)?),
        false => Err(error),
    });
    synced.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(code) = rustix::io::Errno::from_io_error(error) {
        use rustix::io::Errno;
        return [Errno::INVAL, Errno::NOSYS, Errno::NOTSUP, Errno::NOTTY, Errno::OPNOTSUPP]
            .contains(&code);
    }
    // Windows says `ERROR_INVALID_FUNCTION` or `ERROR_NOT_SUPPORTED`.
    error.kind() == io::ErrorKind::Unsupported || matches!(error.raw_os_error(), Some(1 | 50))
}
