//! What an editor needs to know of a game's files, so that it need know nothing of the game.
//!
//! A game implements [`Workshop`]. Its [`Forms`] say what a file may hold, and a [`Plan`] is the
//! map of one, even while it has mistakes.

mod forms;
mod plan;

use std::fmt::Debug;
use std::io;

pub use forms::Forms;
use grond_documents::{DocumentError, Source};
pub use plan::Plan;

use crate::check::Finding;
use crate::triggers::Dialect;

/// What a file is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Purpose {
    /// To be played.
    Adventure,
    /// To hold things or types that adventures draw on.
    Library,
    /// To add triggers to an adventure in another format.
    Script,
}

/// The text of a file that has yet to be saved.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Manuscript {
    /// What the file is for.
    pub purpose: Purpose,
    /// What it is offered as.
    pub name: String,
    /// Its TOML.
    pub text: String,
    /// What its author should be told, such as what an import has repaired.
    pub notes: Vec<String>,
    /// The text of the script that an import has taken in.
    #[serde(skip)]
    pub script: Option<String>,
}

impl Manuscript {
    /// One with no notes.
    pub fn new(purpose: Purpose, name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { purpose, name: name.into(), text: text.into(), notes: Vec::new(), script: None }
    }
}

/// Gives the bytes of a file by its path from the folder of the one at hand. An error's text says
/// all, and its kind is `NotFound` if there is no such file.
pub type Fetch<'a> = dyn Fn(&str) -> io::Result<Vec<u8>> + 'a;

/// `STEM.script.toml`, if there is one. One that is there and cannot be read is an error, since the
/// adventure would be another without it.
///
/// ```
/// use std::io::ErrorKind;
///
/// use grond_adventure::workshop::script;
///
/// assert!(script("cave", &|_| Err(ErrorKind::NotFound.into())).unwrap().is_none());
/// assert!(script("cave", &|_| Err(ErrorKind::PermissionDenied.into())).is_err());
/// ```
pub fn script(stem: &str, fetch: &Fetch) -> Result<Option<Source>, DocumentError> {
    let name = format!("{stem}.script.toml");
    match fetch(&name) {
        Ok(bytes) => Source::decode(&name, &bytes).map(Some),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Source::new(&name, "").error(error.to_string())),
    }
}

/// A library that an adventure names, or else why it cannot be read.
pub fn library(name: &str, fetch: &Fetch) -> Result<Source, String> {
    let bytes = fetch(name).map_err(|error| error.to_string())?;
    Source::decode(name, &bytes).map_err(|error| error.to_string())
}

/// A game whose adventures can be edited.
pub trait Workshop: Debug + Send + Sync + 'static {
    /// The game's name, as a [`Recipe`](grond_engine::recipe::Recipe) has it.
    fn game(&self) -> &str;

    /// What people call the game.
    fn title(&self) -> &str;

    /// What its files may hold.
    fn forms(&self) -> Forms;

    /// What its triggers may say.
    fn dialect(&self) -> Dialect;

    /// What a file is for, if it has a key that marks it as this game's.
    fn recognise(&self, source: &Source) -> Option<Purpose>;

    /// What a new file can start from.
    fn templates(&self) -> Vec<Manuscript>;

    /// What is wrong with a file, or seems so; or else the mistakes that keep it from being read.
    fn check(
        &self,
        purpose: Purpose,
        source: &Source,
        scripts: &[Source],
        fetch: &Fetch,
    ) -> Result<Vec<Finding>, DocumentError>;

    /// The libraries that come with the game, as names and texts. An adventure that names none
    /// has them all.
    fn libraries(&self) -> &[(&str, &str)] {
        &[]
    }

    /// Whether a file of that name may be in a format that is [imported](Self::import).
    fn imports(&self, _file: &str) -> bool {
        false
    }

    /// Each adventure that a file in another format holds, with the triggers of its script.
    /// `file` is a path with `/` between its parts.
    fn import(&self, file: &str, _fetch: &Fetch) -> Result<Vec<Manuscript>, DocumentError> {
        Err(Source::new(file, "").error(format!("{} reads no format but TOML", self.title())))
    }

    /// What is wrong with the adventure at that place among a file's [imports](Self::import), or
    /// with its script.
    fn check_import(
        &self,
        file: &str,
        _part: usize,
        fetch: &Fetch,
    ) -> Result<Vec<Finding>, DocumentError> {
        self.import(file, fetch).map(|_| Vec::new())
    }
}
