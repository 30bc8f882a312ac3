//! What all requests share.

use std::sync::OnceLock;

use grond_core::session::Environment;
use serde_json::Value;

use crate::access::Access;
use crate::editor::Workshops;
use crate::folder::Folder;
use crate::routes::Listings;
use crate::table::Tables;
use crate::{Playable, Reader};

pub(crate) struct Site {
    pub(crate) access: Access,
    pub(crate) port: u16,
    pub(crate) environment: Environment,
    pub(crate) folder: Folder,
    pub(crate) reader: Box<dyn Reader>,
    pub(crate) workshops: Workshops,
    pub(crate) tables: Tables,
    /// Each game's entry on the start page. It takes a build of the game to learn.
    pub(crate) games: OnceLock<Vec<Value>>,
    pub(crate) listings: Listings,
}

impl Site {
    /// What `bytes` hold as the file `name`.
    pub(crate) fn adventures_in(&self, name: &str, bytes: &[u8]) -> Result<Vec<Playable>, String> {
        self.reader.read(name, bytes, &self.folder.around(name))
    }
}
