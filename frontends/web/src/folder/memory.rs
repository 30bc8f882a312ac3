//! The folder of an exported site: the files that the player has put in their browser.

use std::path::Path;
use std::sync::Mutex;

use grond_core::files::{self, memory};

use super::{Cause, Entry, Folder, FolderError};

impl Folder {
    pub(crate) fn in_memory() -> Self {
        Self { root: "folder".into(), writing: Mutex::new(()) }
    }

    /// The files at its top, by name.
    pub(crate) fn list(&self) -> Vec<Entry> {
        let entry = |path: &Path| {
            let (name, size) = (path.file_name()?.to_str()?.into(), read(path).ok()?.len() as u64);
            Some(Entry { name, size, written: files::written(path) })
        };
        memory::list(&self.root).unwrap_or_default().iter().filter_map(|it| entry(it)).collect()
    }

    pub(crate) fn remove(&self, name: &str) -> Result<(), FolderError> {
        let removed = self.locate(name).and_then(|path| Ok(memory::remove(&path)?));
        removed.map_err(|cause| cause.on("remove", name))
    }
}

pub(super) fn read(path: &Path) -> Result<Vec<u8>, Cause> {
    files::read_bytes(path).map_err(|_| Cause::Missing)
}
