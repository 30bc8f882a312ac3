//! A save: a game's state, with the recipe that rebuilds its rules.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::ending::Outcome;
use crate::errors::BuildError;
use crate::recipe::Recipe;
use crate::saved::{FileFormat, FormatError, OldValue, Saved, Section};
use crate::text::quoted;

const SAVE: FileFormat = FileFormat { magic: Save::MAGIC, name: "save", format: 1 };

/// A saved game. [`Game::save`](crate::game::Game::save) makes one; a [builder](crate::game::GameBuilder::load) or a
/// [catalog](crate::game::Catalog::load) loads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    recipe: Recipe,
    label: Label,
    note: Option<Note>,
    owner: Option<Owner>,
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
    /// The title of the adventure that the player is on, or the hall in which they wait.
    pub adventure: Option<String>,
    /// The room, or the depth of the level. There is none in a hall, or while a character is made.
    pub place: Option<String>,
    /// The character's level, in a game that has levels.
    pub level: Option<i64>,
    /// What its host asks of a game that has ended, if that waits for an answer.
    pub question: Option<String>,
}

impl Label {
    /// Whether there is nothing left to play or to answer.
    pub const fn is_finished(&self) -> bool {
        self.outcome.is_some() && self.question.is_none()
    }
}

/// How far the game has come: `The Vault, Porch, level 2, turn 14`.
impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for part in self.adventure.iter().chain(&self.place) {
            write!(f, "{}, ", part.trim_end_matches('.'))?;
        }
        if let Some(level) = self.level {
            write!(f, "level {level}, ")?;
        }
        write!(f, "turn {}", self.turn)?;
        if self.outcome == Some(Outcome::Died) { f.write_str(", dead") } else { Ok(()) }
    }
}

impl Saved for Label {
    const NAME: &'static str = "label";
    const VERSION: u32 = 2;

    fn upgrade(old: OldValue) -> Option<Self> {
        let (title, name, status, step, turn, outcome) = old.read()?;
        let (adventure, place, level, question) = Default::default();
        Some(Self { title, name, status, step, turn, outcome, adventure, place, level, question })
    }
}

/// Which of a person's games a save is of. It is no part of the game's state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Owner {
    /// It is drawn at random as the game starts, so two games with one seed differ.
    pub game_id: u64,
    /// What a frontend knows the game by, or nothing.
    pub address: String,
}

impl Saved for Owner {
    const NAME: &'static str = "owner";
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

    pub(crate) const fn new(recipe: Recipe, label: Label, state: Vec<Section>) -> Self {
        Self { recipe, label, note: None, owner: None, state }
    }

    /// Reads a save, and checks that no byte of it has changed.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let mut state = SAVE.read(bytes)?;
        let (recipe, label) = (Section::take(&mut state)?, Section::take(&mut state)?);
        let (note, owner) = (take_any(&mut state)?, take_any(&mut state)?);
        Ok(Self { recipe, label, note, owner, state })
    }

    /// The bytes of the file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let head = [Section::of(&self.recipe), Section::of(&self.label)];
        let head = head.into_iter().chain(self.note.as_ref().map(Section::of));
        let head = head.chain(self.owner.as_ref().map(Section::of));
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

fn take_any<T: Saved>(sections: &mut Vec<Section>) -> Result<Option<T>, FormatError> {
    let is_there = sections.iter().any(|section| section.name == T::NAME);
    is_there.then(|| Section::take(sections)).transpose()
}

impl Save {
    /// The id of a game that was given none: one that a program played, or an older release.
    #[doc(hidden)]
    pub fn id_of(recipe: &Recipe) -> u64 {
        let bytes = postcard::to_stdvec(&(&recipe.game, recipe.seed, &recipe.settings));
        xxhash_rust::xxh3::xxh3_64(&bytes.expect("text and numbers can be encoded"))
    }

    /// Which of a person's games it is of.
    #[doc(hidden)]
    pub fn game_id(&self) -> u64 {
        self.owner.as_ref().map_or_else(|| Self::id_of(&self.recipe), |owner| owner.game_id)
    }

    /// Its owner, unless a program or an older release wrote it.
    #[doc(hidden)]
    pub const fn owner(&self) -> Option<&Owner> {
        self.owner.as_ref()
    }

    /// Makes it a save of the game with that id. Give a random one to a save of a game that was
    /// only watched, so that whoever plays on from it has slots of their own.
    #[must_use]
    pub fn with_game_id(self, game_id: u64) -> Self {
        self.with_owner(Some(Owner { game_id, address: String::new() }))
    }

    /// Sets its owner.
    #[doc(hidden)]
    pub fn with_owner(self, owner: Option<Owner>) -> Self {
        Self { owner, ..self }
    }

    /// Replaces its label.
    #[doc(hidden)]
    pub fn with_label(self, label: Label) -> Self {
        Self { label, ..self }
    }

    /// Sets what its host remembers of it.
    #[doc(hidden)]
    pub fn with_note(self, note: &str) -> Self {
        Self { note: (!note.is_empty()).then(|| Note(note.to_owned())), ..self }
    }

    /// Replaces one of its attachments.
    #[doc(hidden)]
    pub fn with_attachment(self, name: &str, text: &str) -> Self {
        Self { recipe: self.recipe.attach(name, text), ..self }
    }

    /// What its host remembers of it.
    #[doc(hidden)]
    pub fn note(&self) -> &str {
        self.note.as_ref().map_or("", |note| &note.0)
    }
}
