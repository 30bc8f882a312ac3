//! Autosaves. Each game has a slot of its own in the saves folder: `rog-1.sav` is its last
//! autosave, `rog-1.bak` the one before, and `rog-1.lock` is locked while it is played.
//!
//! On a file system with no locks, two processes can go on from one autosave. The second to
//! write then finds the slot changed, and moves to a new one.

use std::path::{Path, PathBuf};

use grond_engine::save::Save;
use xxhash_rust::xxh3::xxh3_64;

use super::store::{self, Attempt, FileLock, WriteLock};
use super::{FileError, Home, Problem, file_name, read_save, write_save};

pub(super) const LATEST: &str = "sav";
pub(super) const FALLBACK: &str = "bak";
const LOCK: &str = "lock";

/// Where one game autosaves. It claims its slot when it is first written.
#[derive(Debug)]
pub(crate) struct Autosave {
    folder: PathBuf,
    slot: Option<Slot>,
}

impl Autosave {
    pub(crate) fn new(home: &Home) -> Self {
        Self { folder: home.saves(), slot: None }
    }

    /// Reads the save at `path`. If it is the best that a slot holds, the game keeps that slot.
    pub(crate) fn resume(home: &Home, path: &Path) -> Result<(Self, Save), FileError> {
        let mut autosave = Self::new(home);
        let Some(latest) = autosave.slot_of(path) else { return Ok((autosave, read_save(path)?)) };
        // A slot that cannot be locked, as on a read-only disk, can still be read.
        autosave.slot = match Slot::lock(&latest) {
            Ok(None) => return Err(FileError::reading(path)(Problem::InUse)),
            locked => locked.ok().flatten(),
        };
        let fallback = latest.with_extension(FALLBACK);
        match read_save(path) {
            Ok(save) => Ok((autosave, save)),
            Err(error) if read_save(&fallback).is_ok() => Err(error.with_fallback(fallback)),
            Err(error) => Err(error),
        }
    }

    /// Writes `save`, keeps the one before as the fallback, and says where it went.
    pub(crate) fn write(&mut self, save: &Save) -> Result<PathBuf, FileError> {
        let _alone = self.take_turn()?;
        if let Some(slot) = self.slot.as_mut().filter(|slot| slot.is_sound()) {
            slot.write(save)?;
            return Ok(slot.latest.clone());
        }
        // A damaged file stays as it is, so its game moves to another slot.
        let (mut slot, _turn) = Slot::claim(&self.folder, save.recipe().game())?;
        let before = self.slot.iter().flat_map(Slot::files).find_map(|file| read_save(&file).ok());
        if let Some(before) = before {
            write_save(&slot.fallback(), &before)?;
        }
        slot.write(save)?;
        let path = slot.latest.clone();
        self.slot.replace(slot).as_ref().map_or(Ok(()), Slot::clear)?;
        Ok(path)
    }

    /// Gives the slot up, since its game is over.
    pub(crate) fn discard(&mut self) -> Result<(), FileError> {
        let _alone = self.take_turn()?;
        self.slot.take().as_ref().map_or(Ok(()), Slot::clear)
    }

    /// Takes the slot's [turn](Slot::turn), and lets go of the slot if another has written to it.
    fn take_turn(&mut self) -> Result<Option<WriteLock>, FileError> {
        let turn = self.slot.as_ref().map_or(Ok(None), Slot::turn)?;
        Ok(if self.slot.take_if(|slot| slot.was_taken_over()).is_some() { None } else { turn })
    }

    pub(crate) fn was_taken_over(&self) -> bool {
        self.slot.as_ref().is_some_and(Slot::was_taken_over)
    }

    pub(crate) const fn has_slot(&self) -> bool {
        self.slot.is_some()
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.slot.as_ref().map(|slot| &*slot.latest)
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// The last autosave of the slot that `path` stands for.
    fn slot_of(&self, path: &Path) -> Option<PathBuf> {
        let path = store::resolve(path).ok()?;
        if path.parent()? != store::resolve(&self.folder).ok()? {
            return None;
        }
        let latest = self.folder.join(path.file_name()?).with_extension(LATEST);
        let ending = path.extension()?;
        (ending == LATEST || ending == FALLBACK && read_save(&latest).is_err()).then_some(latest)
    }
}

/// Removes the saves of the slot that `path` is in, whole or not, unless a lock shows that its game
/// is being played. Where there are no locks, that game writes a new autosave.
pub(super) fn delete(path: &Path) -> Result<(), FileError> {
    let slot = Slot::lock(&path.with_extension(LATEST))?;
    let slot = slot.ok_or_else(|| FileError::writing(path)(Problem::InUse))?;
    let _turn = slot.turn()?;
    let mut files = slot.files().into_iter().rev().filter(|file| store::exists(file));
    files.try_for_each(|file| store::remove(&file).map_err(FileError::writing(&file)))
}

/// A slot that this process holds. The system lets go of it however the process ends.
#[derive(Debug)]
struct Slot {
    latest: PathBuf,
    hold: Hold,
}

#[derive(Debug)]
enum Hold {
    Locked {
        _lock: FileLock,
    },
    /// There are no locks. This is the digest of the last autosave, as this process last saw it.
    Unlocked(Option<u64>),
}

impl Slot {
    /// The first slot that is empty, and that nobody holds, with its [turn](Self::turn).
    fn claim(folder: &Path, game: &str) -> Result<(Self, Option<WriteLock>), FileError> {
        store::make_folder(folder).map_err(FileError::writing(folder))?;
        let game = file_name(game);
        let mut number = 0_u64;
        loop {
            number += 1;
            let latest = folder.join(format!("{game}-{number}.{LATEST}"));
            if let Some(slot) = Self::lock(&latest)?
                && slot.is_empty()
            {
                let turn = slot.turn()?;
                // Another process may have filled it during the wait.
                if slot.is_empty() {
                    return Ok((slot, turn));
                }
            }
        }
    }

    /// `None` if somebody else holds it.
    fn lock(latest: &Path) -> Result<Option<Self>, FileError> {
        let path = latest.with_extension(LOCK);
        let hold = match FileLock::try_take(&path).map_err(FileError::writing(&path))? {
            Attempt::Taken(lock) => Hold::Locked { _lock: lock },
            Attempt::Busy => return Ok(None),
            Attempt::Unsupported => Hold::Unlocked(digest(latest)),
        };
        Ok(Some(Self { latest: latest.to_owned(), hold }))
    }

    fn fallback(&self) -> PathBuf {
        self.latest.with_extension(FALLBACK)
    }

    fn files(&self) -> [PathBuf; 2] {
        [self.latest.clone(), self.fallback()]
    }

    fn is_empty(&self) -> bool {
        !self.files().iter().any(|file| store::exists(file))
    }

    /// Where there are no locks, waits until no other process is writing to the slot.
    fn turn(&self) -> Result<Option<WriteLock>, FileError> {
        let Hold::Unlocked(_) = self.hold else { return Ok(None) };
        let path = self.latest.with_extension(LOCK);
        WriteLock::take(&path).map(Some).map_err(FileError::writing(&path))
    }

    fn is_sound(&self) -> bool {
        self.files().iter().all(|file| !store::exists(file) || read_save(file).is_ok())
    }

    fn was_taken_over(&self) -> bool {
        matches!(self.hold, Hold::Unlocked(seen) if seen != digest(&self.latest))
    }

    fn write(&mut self, save: &Save) -> Result<(), FileError> {
        // The fallback is a copy, not a rename, so that the slot is never without its last save.
        match read_save(&self.latest) {
            Ok(before) if before == *save => return Ok(()),
            Ok(before) => write_save(&self.fallback(), &before)?,
            Err(_) => {}
        }
        write_save(&self.latest, save)?;
        if let Hold::Unlocked(seen) = &mut self.hold {
            *seen = digest(&self.latest);
        }
        Ok(())
    }

    /// Removes the saves that are whole.
    fn clear(&self) -> Result<(), FileError> {
        let mut whole = self.files().into_iter().rev().filter(|file| read_save(file).is_ok());
        whole.try_for_each(|file| store::remove(&file).map_err(FileError::writing(&file)))
    }
}

fn digest(path: &Path) -> Option<u64> {
    store::read(path).ok().map(|bytes| xxh3_64(&bytes))
}
