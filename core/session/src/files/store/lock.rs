//! Keeping processes out of each other's way, even on a file system that has no locks.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

use super::{Attempt, make_folder_for};
use crate::files::Problem;

/// A [`WriteLock`] is held for one write, so ten seconds of waiting means that its holder is stuck.
const TRIES: u32 = 2000;
const PAUSE: Duration = Duration::from_millis(5);

/// The system's lock on a file. The system lets go of it however the process ends. The file is
/// never removed, or two processes could each lock a file of that name.
#[derive(Debug)]
pub(in crate::files) struct FileLock(File);

impl FileLock {
    pub(in crate::files) fn try_take(path: &Path) -> Result<Attempt, Problem> {
        if fs::metadata(path).is_ok_and(|it| !it.is_file()) {
            return Err(Problem::NotAFile);
        }
        let file = File::options().read(true).append(true).create(true).open(path)?;
        Ok(match file.try_lock() {
            Ok(()) => Attempt::Taken(Self(file)),
            Err(TryLockError::WouldBlock) => Attempt::Busy,
            // Systems say so with several codes, and a file that is open has no other reason.
            Err(TryLockError::Error(_)) => Attempt::Unsupported,
        })
    }
}

impl Drop for FileLock {
    fn drop(&mut self) {
        // Closing alone would leave it locked while a child that is being started shares the file.
        _ = self.0.unlock();
    }
}

/// The right to read a file, change it and write it back.
pub(in crate::files) enum WriteLock {
    File {
        _held: FileLock,
    },
    /// Where there are no locks, a folder stands for one, since only one process can make it.
    Folder(PathBuf),
}

impl WriteLock {
    /// Waits until no other process holds the lock file at `path`.
    pub(in crate::files) fn take(path: &Path) -> Result<Self, Problem> {
        make_folder_for(path)?;
        for _ in 0..TRIES {
            match FileLock::try_take(path)? {
                Attempt::Taken(lock) => return Ok(Self::File { _held: lock }),
                Attempt::Busy => thread::sleep(PAUSE),
                Attempt::Unsupported => return Self::make_folder(path.with_extension("held")),
            }
        }
        Err(Problem::Busy)
    }

    fn make_folder(path: PathBuf) -> Result<Self, Problem> {
        let made = || fs::metadata(&path).and_then(|it| it.modified()).ok();
        let (mut holder, mut waited) = (made(), 0);
        for _ in 0..3 * TRIES {
            match fs::create_dir(&path) {
                Ok(()) => return Ok(Self::Folder(path)),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => thread::sleep(PAUSE),
                Err(error) => return Err(error.into()),
            }
            let now = made();
            (holder, waited) = (now, if now == holder { waited + 1 } else { 0 });
            // One that outlasts the wait was left by a process that was killed. Those who wait
            // then race to make it anew, so only one of them gets it.
            if waited >= TRIES {
                _ = fs::remove_dir(&path);
            }
        }
        Err(Problem::Busy)
    }
}

impl Drop for WriteLock {
    fn drop(&mut self) {
        if let Self::Folder(path) = self {
            _ = fs::remove_dir(path);
        }
    }
}
