//! The files of a game in a browser, which has no disk.
//!
//! They are held in memory. Before each request, the page [loads](load) what the browser's storage
//! has gained, and afterwards it stores the [changes](take_changes). It lets one tab at a time do
//! so, which is why there are no locks here.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Attempt;
use crate::clock::now;
use crate::files::Problem;

/// What a file holds, and when it was written.
pub type Stored = (Vec<u8>, SystemTime);

thread_local! {
    static FILES: RefCell<BTreeMap<PathBuf, Stored>> = RefCell::default();
    static CHANGED: RefCell<BTreeSet<PathBuf>> = RefCell::default();
}

/// Sets a file, or with `None` removes it, without counting that as a change.
pub fn load(path: &Path, file: Option<Stored>) {
    FILES.with_borrow_mut(|files| match file {
        Some(file) => files.insert(path.to_owned(), file),
        None => files.remove(path),
    });
}

/// The files that have been written or removed since the last call.
pub fn take_changes() -> Vec<(PathBuf, Option<Stored>)> {
    let with_content = |path: PathBuf| {
        let file = FILES.with_borrow(|files| files.get(&path).cloned());
        (path, file)
    };
    CHANGED.take().into_iter().map(with_content).collect()
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    let bytes = FILES.with_borrow(|files| Some(files.get(path)?.0.clone()));
    bytes.ok_or_else(|| Problem::Io(io::ErrorKind::NotFound.into()))
}

/// Puts `bytes` at `path`, in place of whatever is there.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    change(path, Some((bytes.to_vec(), now())))
}

/// Removes a file.
pub fn remove(path: &Path) -> io::Result<()> {
    if exists(path) { change(path, None) } else { Err(io::ErrorKind::NotFound.into()) }
}

fn change(path: &Path, file: Option<Stored>) -> io::Result<()> {
    load(path, file);
    CHANGED.with_borrow_mut(|changed| changed.insert(path.to_owned()));
    Ok(())
}

/// Whether a file has that path.
pub fn exists(path: &Path) -> bool {
    written(path).is_some()
}

/// When the file was last written, if it is there.
pub fn written(path: &Path) -> Option<SystemTime> {
    FILES.with_borrow(|files| Some(files.get(path)?.1))
}

/// The files that are directly in a folder, in the order of their names.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_within = |path: &&PathBuf| path.parent() == Some(folder);
    Ok(FILES.with_borrow(|files| files.keys().filter(is_within).cloned().collect()))
}

pub(crate) fn resolve(path: &Path) -> io::Result<PathBuf> {
    Ok(path.to_owned())
}

pub(crate) const fn make_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(super) const fn rehearse_replacing(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(super) const fn is_broken_link(_: &Path) -> bool {
    false
}

#[derive(Debug)]
pub(in crate::files) enum FileLock {}

impl FileLock {
    pub(in crate::files) const fn try_take(_: &Path) -> Result<Attempt, Problem> {
        Ok(Attempt::Unsupported)
    }
}

pub(in crate::files) struct WriteLock;

impl WriteLock {
    pub(in crate::files) const fn take(_: &Path) -> Result<Self, Problem> {
        Ok(Self)
    }
}
