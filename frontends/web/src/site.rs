//! What all requests share.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use axum::extract::State;
use grond_core::session::Environment;

use crate::access::Access;
use crate::folder::{Entry, Folder};
use crate::open_game::OpenGames;
use crate::start_page::{Found, GameEntry};
#[cfg(feature = "adventures")]
use crate::workshops::Workshops;
use crate::{Playable, Reader};

/// The site, as a route is given it.
pub(crate) type Shared = State<Arc<Site>>;

pub(crate) struct Site {
    pub(crate) access: Access,
    pub(crate) port: u16,
    pub(crate) environment: Environment,
    pub(crate) folder: Folder,
    pub(crate) reader: Box<dyn Reader>,
    #[cfg(feature = "adventures")]
    pub(crate) workshops: Workshops,
    pub(crate) open_games: OpenGames,
    /// Each game's entry on the start page. It takes a build of the game to learn.
    pub(crate) games: OnceLock<Vec<GameEntry>>,
    pub(crate) listings: Listings,
}

impl Site {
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
