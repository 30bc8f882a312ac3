//! The served folder. Every file that a request names is reached through it.

#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(target_family = "wasm")]
mod memory;

use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use grond_core::text::quoted;
use http::StatusCode;

#[cfg(not(target_family = "wasm"))]
use self::disk::read;
#[cfg(target_family = "wasm")]
use self::memory::read;
use crate::failure::Failure;

/// The largest file that is read.
const MAX_BYTES: usize = 64 << 20;

/// A folder that no name leads out of.
///
/// A name is a relative path with `/` between its parts. None of those may begin with a dot or
/// be a symbolic link, wherever that points.
#[derive(Debug)]
pub(crate) struct Folder {
    root: PathBuf,
    /// Held from the look at a file until it is replaced.
    writing: Mutex<()>,
}

/// A file of a [`Folder`] cannot be read or written.
#[derive(Debug, thiserror::Error)]
#[error("cannot {verb} {}: {cause}", quoted(.name))]
pub(crate) struct FolderError {
    verb: &'static str,
    name: String,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "some causes need a disk"))]
enum Cause {
    #[error("it is not a name in the served folder; leave out `..`, hidden parts and a first `/`")]
    Outside,
    #[error("it leads through a link, and those are not followed; copy the file into the folder")]
    Link,
    #[error("there is no such file or folder; check the path")]
    Missing,
    #[error("it is not a regular file")]
    NotAFile,
    #[error("it is not a folder; name the folder that the file is in")]
    NotAFolder,
    #[error("it is larger than {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("{0}")]
    System(io::Error),
}

/// A file, as a listing shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) size: u64,
    pub(crate) written: Option<SystemTime>,
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::NotFound { Self::Missing } else { Self::System(error) }
    }
}

impl Cause {
    fn on(self, verb: &'static str, name: &str) -> FolderError {
        FolderError { verb, name: name.to_owned(), cause: self }
    }
}

impl From<FolderError> for io::Error {
    fn from(error: FolderError) -> Self {
        match error.cause {
            Cause::Missing => Self::new(io::ErrorKind::NotFound, error),
            _ => Self::other(error),
        }
    }
}

impl From<FolderError> for Failure {
    fn from(error: FolderError) -> Self {
        Self::new(error.status(), error)
    }
}

impl FolderError {
    pub(crate) const fn status(&self) -> StatusCode {
        match self.cause {
            Cause::Outside | Cause::Link => StatusCode::FORBIDDEN,
            Cause::Missing => StatusCode::NOT_FOUND,
            _ => StatusCode::BAD_REQUEST,
        }
    }
}

impl Folder {
    pub(crate) fn path(&self) -> &Path {
        &self.root
    }

    /// The name of the file that the file `name` means by a `relative` path. One that climbs
    /// out of the folder keeps its `..`, and so is refused.
    pub(crate) fn beside(name: &str, relative: &str) -> String {
        if relative.starts_with('/') {
            return relative.to_owned();
        }
        let mut parts: Vec<_> = name.split('/').collect();
        parts.pop();
        for part in relative.split('/').filter(|part| *part != ".") {
            if part != ".." || parts.pop_if(|last| *last != "..").is_none() {
                parts.push(part);
            }
        }
        parts.join("/")
    }

    /// Reads the files that the file `name` refers to.
    pub(crate) fn around(&self, name: &str) -> impl Fn(&str) -> io::Result<Vec<u8>> {
        move |relative| Ok(self.read(&Self::beside(name, relative))?)
    }

    /// The bytes of a regular file of at most 64 MiB.
    pub(crate) fn read(&self, name: &str) -> Result<Vec<u8>, FolderError> {
        self.locate(name).and_then(|path| read(&path)).map_err(|cause| cause.on("read", name))
    }

    /// Puts `bytes` in a file, all or nothing, if `check` agrees to what is there now.
    pub(crate) fn write(
        &self,
        name: &str,
        bytes: &[u8],
        check: impl FnOnce(Option<&[u8]>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let failed = |cause: Cause| cause.on("write", name);
        if bytes.len() > MAX_BYTES {
            return Err(failed(Cause::TooLarge).into());
        }
        let _alone = self.writing.lock().unwrap_or_else(PoisonError::into_inner);
        let path = self.locate(name).map_err(failed)?;
        match read(&path) {
            Ok(old) => check(Some(&old))?,
            Err(Cause::Missing) => check(None)?,
            Err(cause) => return Err(failed(cause).into()),
        }
        Ok(grond_core::files::replace(&path, bytes).map_err(|error| failed(error.into()))?)
    }

    fn locate(&self, name: &str) -> Result<PathBuf, Cause> {
        let mut path = self.root.clone();
        for part in name.split('/') {
            if !is_plain(part) {
                return Err(Cause::Outside);
            }
            path.push(part);
            if path.is_symlink() {
                return Err(Cause::Link);
            }
        }
        Ok(path)
    }
}

/// Whether it names one thing in a folder, on any system, and not a hidden one.
fn is_plain(part: &str) -> bool {
    let is_odd = |c: char| c.is_control() || c == '\\' || (cfg!(windows) && c == ':');
    let is_name = matches!(Path::new(part).components().next(), Some(Component::Normal(_)));
    is_name && !part.starts_with('.') && !part.contains(is_odd)
}
