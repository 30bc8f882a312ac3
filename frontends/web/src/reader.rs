//! How a program tells the server which of the folder's files are adventures.

use std::fmt::Debug;
use std::io;

use grond_core::Recipe;
use grond_core::session::Environment;

/// Reads a file by its path from the adventure's own.
type Fetch<'a> = dyn Fn(&str) -> io::Result<Vec<u8>> + 'a;

/// Turns files into games. A [server](crate::Server::reader) without one offers only the saves
/// and the replays in its folder.
pub trait Reader: Debug + Send + Sync + 'static {
    /// Whether a file of that name may hold an adventure. No other is read for the start page.
    fn is_candidate(&self, name: &str) -> bool;

    /// The adventures that `bytes` hold as the file `name`, which need not exist. There are none
    /// if it is another kind of file. The error says what is wrong with a damaged one.
    ///
    /// Any other file that they draw on must come from `fetch`, which keeps to the served folder.
    fn read(&self, name: &str, bytes: &[u8], fetch: &Fetch) -> Result<Vec<Playable>, String>;

    /// Where a person plays one of them, if its hosts must know of it.
    fn environment_for(&self, _recipe: &Recipe, environment: Environment) -> Environment {
        environment
    }
}

/// An adventure that a [`Reader`] found.
#[derive(Clone, Debug)]
pub struct Playable {
    pub(crate) title: String,
    pub(crate) recipe: Recipe,
    pub(crate) warning: Option<String>,
}

impl Playable {
    /// `recipe` names its game, and has its text attached. The player adds a seed and settings.
    pub fn new(title: impl Into<String>, recipe: Recipe) -> Self {
        Self { title: title.into(), recipe, warning: None }
    }

    /// Adds a remark for the start page, such as the encoding that its file was read as.
    #[must_use]
    pub fn with_warning(self, warning: Option<String>) -> Self {
        Self { warning, ..self }
    }
}

/// The reader of a program that has no adventures.
#[derive(Debug)]
pub(crate) struct NoAdventures;

impl Reader for NoAdventures {
    fn is_candidate(&self, _: &str) -> bool {
        false
    }

    fn read(&self, _: &str, _: &[u8], _: &Fetch) -> Result<Vec<Playable>, String> {
        Ok(Vec::new())
    }
}
