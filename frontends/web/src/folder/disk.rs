//! A folder on a disk.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::sync::Mutex;

use super::{Cause, Entry, Folder, FolderError, MAX_BYTES, is_plain};

/// How many folders deep a listing goes, and how many entries it looks at.
const MAX_DEPTH: usize = 3;
const MAX_ENTRIES: usize = 10_000;
/// Folders that tools fill with thousands of files.
const UNLISTED: [&str; 2] = ["node_modules", "target"];

impl Folder {
    pub(crate) fn open(path: &Path) -> Result<Self, FolderError> {
        let root = fs::canonicalize(path).map_err(Cause::from);
        let root = root.and_then(|it| if it.is_dir() { Ok(it) } else { Err(Cause::NotAFolder) });
        let root = root.map_err(|cause| cause.on("serve", &path.to_string_lossy()))?;
        Ok(Self { root, writing: Mutex::new(()) })
    }

    /// Whether there is a file of that name to read.
    #[cfg(feature = "adventures")]
    pub(crate) fn has(&self, name: &str) -> bool {
        self.locate(name).is_ok_and(|path| path.is_file())
    }

    /// The regular files, by name. Those nearest to the top are found first.
    pub(crate) fn list(&self) -> Vec<Entry> {
        let (mut files, mut budget) = (Vec::new(), MAX_ENTRIES);
        let mut folders = VecDeque::from([(String::new(), 0)]);
        while let Some((prefix, depth)) = folders.pop_front() {
            let entries = fs::read_dir(self.root.join(&prefix)).into_iter().flatten().flatten();
            for entry in entries.take(budget) {
                budget -= 1;
                // An entry's own metadata is that of the link, if it is one.
                let (Ok(part), Ok(about)) = (entry.file_name().into_string(), entry.metadata())
                else {
                    continue;
                };
                let name = format!("{prefix}{part}");
                if is_plain(&part) && about.is_file() {
                    files.push(Entry { name, size: about.len(), written: about.modified().ok() });
                } else if is_plain(&part) && about.is_dir() && !UNLISTED.contains(&&*part) {
                    folders.extend((depth < MAX_DEPTH).then(|| (name + "/", depth + 1)));
                }
            }
        }
        files.sort_by(|a, b| a.name.cmp(&b.name));
        files
    }
}

pub(super) fn read(path: &Path) -> Result<Vec<u8>, Cause> {
    // Asked before opening, since opening a pipe waits for its writer.
    if !fs::symlink_metadata(path)?.is_file() {
        return Err(Cause::NotAFile);
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES { Err(Cause::TooLarge) } else { Ok(bytes) }
}
