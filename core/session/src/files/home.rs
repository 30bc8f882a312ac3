//! The folder of a user's files, and the games that wait in it.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, io};

use grond_engine::game::Game;
use grond_engine::save::Label;
use xxhash_rust::xxh3::xxh3_64;

use super::autosave::{FALLBACK, LATEST};
use super::{FileError, Problem, autosave, file_name, read_save, store};

/// The numbers of the save slots that each game or character has.
pub(crate) const SLOTS: RangeInclusive<u8> = 1..=5;

/// The folder that holds a user's files. Nothing is made in it until something is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Home(PathBuf);

/// An unfinished game: an autosave, or a save in a slot.
#[derive(Debug)]
#[non_exhaustive]
pub struct SavedGame {
    /// The file to [resume](crate::session::Session::resume). If the last autosave is damaged
    /// and the one before it is whole, this is that one.
    pub path: PathBuf,
    /// The name of its world plug-in, if the file can be read.
    pub game: Option<String>,
    /// Whose game it is and how far it has come, if the file can be read.
    pub label: Option<Label>,
    /// What is wrong with the last autosave.
    pub damage: Option<FileError>,
    /// The [slot](crate::session::Session::save_slot) that it is in, unless it is an autosave.
    pub slot: Option<u8>,
    /// What the frontend that played it [knew it by](crate::session::Session::set_address).
    pub address: Option<String>,
    /// When the file was written, if the system knows.
    pub written: Option<SystemTime>,
}

impl Home {
    /// The folder [named](Self::named) `grond`.
    pub fn find() -> Self {
        Self::named("grond")
    }

    /// The folder that `GROND_HOME` names, or else the platform's folder for the data of a program
    /// of that name. A user who has no home folder gets `.NAME` in the current one.
    pub fn named(name: &str) -> Self {
        let name = name.split('-').map(file_name).collect::<Vec<_>>().join("-");
        let chosen = env::var_os("GROND_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::ProjectDirs::from("", "", &name)?.data_dir().to_owned());
        Self::at(chosen.or_else(usual).unwrap_or_else(|| format!(".{name}").into()))
    }

    /// That folder, which need not exist yet.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// The folder.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The unfinished games: the autosaves and then the slots, each with the last played first.
    /// Damaged ones are among them.
    pub fn saved_games(&self) -> Result<Vec<SavedGame>, FileError> {
        let mut games = SavedGame::all_in(&self.saves())?;
        for saved in SavedGame::all_in(&self.0.join("slots"))? {
            let stem = saved.path.file_stem().unwrap_or_default().to_string_lossy();
            let slot = stem.rsplit('-').next().and_then(|number| number.parse().ok());
            games.push(SavedGame { slot, ..saved });
        }
        Ok(games)
    }

    /// The folder of the autosaves.
    pub fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }

    /// A slot of the game with that id.
    pub(crate) fn game_slot(&self, game: &str, id: u64, slot: u8) -> PathBuf {
        self.0.join("slots").join(format!("{}-{id:016x}-{slot}.{LATEST}", file_name(game)))
    }

    /// A slot under the player's name. The digest tells apart those whose names make the same
    /// file name, and a test-bench character or a host's `variant` from a real one.
    pub(crate) fn character_slot(&self, game: &Game, variant: &str, slot: u8) -> PathBuf {
        let (recipe, name) = (game.recipe(), game.view().scene().player.name.to_lowercase());
        let bench = recipe.setting("bench").unwrap_or_default();
        let digest = xxh3_64(format!("{name}\n{bench}{variant}").as_bytes()) as u32;
        let (game, name) = (file_name(recipe.game()), file_name(&name));
        self.0.join("slots").join(format!("{game}-{name}-{digest:08x}-{slot}.{LATEST}"))
    }
}

impl SavedGame {
    /// Removes it for good, even if it is damaged. An autosave takes the one before it along,
    /// and is refused while its game holds the lock.
    pub fn delete(&self) -> Result<(), FileError> {
        self.check_unchanged()?;
        match self.slot {
            Some(_) => store::remove(&self.path).map_err(FileError::writing(&self.path)),
            None => autosave::delete(&self.path),
        }
    }

    /// Fails if the file has been written since it was listed, when it may be another game's.
    pub fn check_unchanged(&self) -> Result<(), FileError> {
        let written = store::written(&self.path);
        let is_same = written.is_none() || written == self.written;
        if is_same { Ok(()) } else { Err(FileError::reading(&self.path)(Problem::Changed)) }
    }

    fn all_in(folder: &Path) -> Result<Vec<Self>, FileError> {
        let entries = match store::list(folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(FileError::reading(folder))?,
        };
        let mut files: Vec<_> = entries
            .into_iter()
            .filter(|path| path.extension().is_some_and(|ending| ending == LATEST))
            .map(|path| (Reverse(store::written(&path)), path))
            .collect();
        files.sort();
        let unfinished =
            |saved: &SavedGame| saved.label.as_ref().is_none_or(|label| !label.is_finished());
        Ok(files.into_iter().map(|(_, path)| SavedGame::read(path)).filter(unfinished).collect())
    }

    fn read(latest: PathBuf) -> Self {
        let fallback = latest.with_extension(FALLBACK);
        let (path, save, damage) = match read_save(&latest) {
            Ok(save) => (latest, Some(save), None),
            Err(damage) => match read_save(&fallback) {
                Ok(save) => (fallback, Some(save), Some(damage)),
                Err(_) => (latest, None, Some(damage)),
            },
        };
        Self {
            written: store::written(&path),
            path,
            game: save.as_ref().map(|save| save.recipe().game().to_owned()),
            address: save.as_ref().and_then(|save| Some(save.owner()?.address.clone())),
            label: save.map(|save| save.label().clone()),
            damage,
            slot: None,
        }
    }
}
