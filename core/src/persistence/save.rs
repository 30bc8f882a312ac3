//! A save: a game's state, with the recipe that rebuilds its rules.

use serde::{Deserialize, Serialize};

use super::Saved;
use super::archive::{FormatError, Kind, Section};
use crate::ending::Outcome;
use crate::game::{BuildError, Fault, Game, Recipe};
use crate::text::quoted;

const SAVE: Kind = Kind { magic: Save::MAGIC, name: "save", format: 1 };

/// A saved game. [`Game::save`] makes one; a [builder](crate::GameBuilder::load) or a
/// [catalog](crate::Catalog::load) loads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    recipe: Recipe,
    label: Label,
    note: Option<Note>,
    state: Vec<Section>,
}

/// What a list of saves shows about one, without building its game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Label {
    /// The game's title.
    pub title: String,
    /// The character's name.
    pub name: String,
    /// The status fields, each as `Gold: 10`.
    pub status: Vec<String>,
    /// The actions accepted.
    pub step: u64,
    /// The game turns passed.
    pub turn: u64,
    /// `None` if the game goes on.
    pub outcome: Option<Outcome>,
}

impl Saved for Label {
    const NAME: &'static str = "label";
}

/// What a game's host remembers of it. It is no part of the game's state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Note(String);

impl Saved for Note {
    const NAME: &'static str = "note";
}

impl Saved for Recipe {
    const NAME: &'static str = "recipe";
}

/// Why a game could not be saved. Either is a bug in a plug-in.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The save would lose something.
    #[error(transparent)]
    Incomplete(#[from] Fault),
    /// A saved type uses a feature of serde that `postcard` lacks.
    #[error("`{name}` cannot be encoded: {reason}")]
    Encoding {
        /// Its [`Saved::NAME`].
        name: &'static str,
        /// What `postcard` said.
        reason: String,
    },
}

impl SaveError {
    pub(crate) fn encoding(name: &'static str) -> impl FnOnce(postcard::Error) -> Self {
        move |error| Self::Encoding { name, reason: error.to_string() }
    }
}

/// Why a save could not be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// Its bytes are damaged, or too new.
    #[error(transparent)]
    Format(#[from] FormatError),
    /// Its game cannot be built here.
    #[error(transparent)]
    Build(#[from] BuildError),
    /// It was played with a plug-in that is not there now.
    #[error("it was played with the plug-in {}; add that", quoted(.0))]
    MissingPlugin(String),
    /// It was played under a later version of a plug-in's rules.
    #[error("it comes from a newer version of the rules {}; update Grond to open it", quoted(.0))]
    NewerRules(String),
}

impl Save {
    /// The bytes with which every save begins.
    pub const MAGIC: &'static [u8; 8] = b"GRONDSAV";

    pub(crate) fn of(game: &Game, state: Vec<Section>) -> Self {
        let scene = game.view().scene();
        let label = Label {
            title: game.guide().title.clone(),
            name: scene.player.name.into(),
            status: scene.status.iter().map(ToString::to_string).collect(),
            step: game.step(),
            turn: game.turn(),
            outcome: game.outcome(),
        };
        Self { recipe: game.recipe().clone(), label, note: None, state }
    }

    /// Reads a save, and checks that no byte of it has changed.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let mut state = SAVE.read(bytes)?;
        let (recipe, label) = (Section::take(&mut state)?, Section::take(&mut state)?);
        let has_note = state.iter().any(|section| section.name == Note::NAME);
        let note = has_note.then(|| Section::take(&mut state)).transpose()?;
        Ok(Self { recipe, label, note, state })
    }

    /// The bytes of the file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let head = [Section::of(&self.recipe), Section::of(&self.label)];
        let head = head.into_iter().chain(self.note.as_ref().map(Section::of));
        let head: Vec<_> = head.map(|it| it.expect("text and numbers can be encoded")).collect();
        SAVE.write(&head.iter().chain(&self.state).collect::<Vec<_>>())
    }

    /// What built the game.
    pub const fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// Whose game it is, and how far it has come.
    pub const fn label(&self) -> &Label {
        &self.label
    }

    pub(crate) fn state(&self) -> &[Section] {
        &self.state
    }
}

#[cfg(feature = "files")]
impl Save {
    pub(crate) fn with_note(self, note: &str) -> Self {
        Self { note: (!note.is_empty()).then(|| Note(note.to_owned())), ..self }
    }

    pub(crate) fn with_attachment(self, name: &str, text: &str) -> Self {
        Self { recipe: self.recipe.attach(name, text), ..self }
    }

    pub(crate) fn note(&self) -> &str {
        self.note.as_ref().map_or("", |note| &note.0)
    }
}
