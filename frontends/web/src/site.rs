//! What all requests share.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use grond_core::session::Environment;
use grond_tiles::Tileset;

use crate::folder::{Entry, Folder};
use crate::open_game::OpenGames;
use crate::reader::NoAdventures;
use crate::start_page::{Found, GameEntry};
#[cfg(all(feature = "adventures", not(target_family = "wasm")))]
use crate::workshops::Workshops;
use crate::{Playable, Reader};

pub(crate) struct Site {
    pub(crate) environment: Environment,
    pub(crate) folder: Folder,
    pub(crate) reader: Box<dyn Reader>,
    pub(crate) tileset: Option<Tileset>,
    #[cfg(all(feature = "adventures", not(target_family = "wasm")))]
    pub(crate) workshops: Workshops,
    pub(crate) open_games: OpenGames,
    /// Each game's entry on the start page. It takes a build of the game to learn.
    pub(crate) games: OnceLock<Vec<GameEntry>>,
    pub(crate) listings: Listings,
}

impl Site {
    /// A site with no adventures.
    pub(crate) fn new(environment: Environment, folder: Folder) -> Self {
        Self {
            environment,
            folder,
            reader: Box::new(NoAdventures),
            tileset: None,
            #[cfg(all(feature = "adventures", not(target_family = "wasm")))]
            workshops: Workshops::default(),
            open_games: OpenGames::default(),
            games: OnceLock::new(),
            listings: Listings::default(),
        }
    }

    /// What `bytes` hold as the file `name`.
    pub(crate) fn adventures_in(&self, name: &str, bytes: &[u8]) -> Result<Vec<Playable>, String> {
        self.reader.read(name, bytes, &self.folder.around(name))
    }
}

/// What was last found in each file. A folder of hundreds of adventures takes seconds to read.
#[derive(Default)]
pub(crate) struct Listings(Mutex<HashMap<String, (Entry, Vec<Found>)>>);

impl Listings {
    pub(crate) fn lock(&self) -> MutexGuard<'_, HashMap<String, (Entry, Vec<Found>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
