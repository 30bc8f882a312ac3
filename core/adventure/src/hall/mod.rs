//! Characters who are kept between adventures, and the hall where they wait.
//!
//! Rules touch no file. A game is given the roster as an attachment, and logs what should change.

mod choices;
mod figures;
mod visit;

use std::fmt::Debug;

pub use choices::Choices;
pub use figures::{Figure, set_figure};
use grond_engine::actions::Entry;
use grond_engine::game::Newcomer;
pub use visit::{Hall, HallAction};

use crate::attachments;
use crate::designer::Designer;
use crate::prelude::*;

/// A character's record, in a game where they set out from a hall and come back to it.
///
/// Saves also hold it as JSON, which no [`Saved`] upgrade reaches. So a new field needs
/// `#[serde(default)]` as well as an upgrade, and no field or variant may be renamed.
pub trait Adventurer: Record + Debug {
    /// The name of the game's world plug-in.
    const GAME: &'static str;
    /// What the game calls its hall, as it stands in a sentence: "the guild".
    const HALL: &'static str;
    /// The adventures that come with the game, as names and TOML. The first is the default, and
    /// there must be one.
    const BUNDLED: &'static [(&'static str, &'static str)];

    /// Where they are, and how often the record has been rewritten.
    fn stamp(&self) -> (Standing, u64);
    /// This record with another [stamp](Self::stamp).
    #[must_use]
    fn stamped(self, standing: Standing, revision: u64) -> Self;
    /// The player's record as the game believes the roster to have it.
    fn on_file(world: &World) -> Option<&Self>;
}

/// Where a character is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Standing {
    /// In the hall.
    Ready,
    /// On an adventure.
    Away,
    /// Dead, but still on file.
    Dead,
}

/// A character's record has changed, and the roster should follow.
///
/// The roster takes `after` only if it still holds exactly `before`. So an old save cannot bring
/// the same loot home twice, or overwrite a character who has since moved on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Kept<C> {
    /// The record as this game last knew it. A new character has none.
    pub before: Option<C>,
    /// The record now.
    pub after: C,
}

impl<C: Adventurer> Kept<C> {
    /// Puts `character` in `on_file` as its next revision, and gives the event to log.
    pub fn revise(on_file: &mut Option<C>, character: C) -> Self {
        let revision = on_file.as_ref().map_or(0, |old| old.stamp().1).saturating_add(1);
        let (standing, _) = character.stamp();
        let after = character.stamped(standing, revision);
        Self { before: on_file.replace(after.clone()), after }
    }
}

impl<C: Adventurer> Event for Kept<C> {
    const KIND: &'static str = "character";
}

/// The player chose one of the hall's [other adventures](attachments::TITLES). This game ends,
/// and whoever runs it is to start that one, with `create=auto` and this `name`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Departed {
    /// Its place in the list of titles.
    pub adventure: usize,
    /// The character's name.
    pub name: String,
}

impl Departed {
    /// The departure of `name` for the adventure at that place in the list.
    pub const fn new(adventure: usize, name: String) -> Self {
        Self { adventure, name }
    }
}

impl Event for Departed {
    const KIND: &'static str = "depart";
}

/// What a hall was given to start with. [`lobby`](crate::LobbyRules::lobby) adds it.
#[derive(Resource, Debug)]
pub struct Lobby<C: Adventurer> {
    roster: Option<Vec<C>>,
    titles: Vec<String>,
}

impl<C: Adventurer> Lobby<C> {
    /// The name of a character who was given none.
    pub const NAMELESS: &'static str = "Adventurer";

    /// The characters on file.
    pub fn members(&self) -> &[C] {
        self.roster.as_deref().unwrap_or_default()
    }

    /// The titles of the other adventures on offer.
    pub fn titles(&self) -> &[String] {
        &self.titles
    }

    /// The place among the [members](Self::members) of the one with that name, whatever its case
    /// and accents.
    pub fn position(&self, name: &str) -> Option<usize> {
        grond_engine::text::find_name(name, self.members().iter().map(|it| it.name()).enumerate())
    }

    /// Asks a new character's name, and suggests one that no member has.
    pub fn ask_name(&self) -> Prompt {
        let numbered = (2..).map(|number| format!("{} {number}", Self::NAMELESS));
        let mut names = std::iter::once(Self::NAMELESS.to_owned()).chain(numbered);
        let unused = names.find(|name| self.position(name).is_none()).unwrap_or_default();
        Prompt::typed("What is your name?", Entry::Text, &unused)
    }

    /// `typed` as a new character's name, unless it cannot be one or is taken.
    pub fn new_name<'a>(&self, typed: &'a str) -> Result<&'a str, Refusal> {
        let name = Newcomer::valid_name(typed)?;
        match self.position(name) {
            Some(_) => {
                Err(Refusal::new("Someone of that name is on file already. Choose another."))
            }
            None => Ok(name),
        }
    }

    /// Whether the roster is to hear of this player. It does not of a test-bench character, nor
    /// of one who is rolled without a name.
    pub const fn keeps(&self, newcomer: &Newcomer) -> bool {
        self.roster.is_some()
            && newcomer.bench.is_none()
            && (newcomer.ask || newcomer.name.is_some())
    }
}

/// Gives a game its hall's [`Lobby`].
pub trait LobbyRules {
    /// Reads the attached roster and titles into a [`Lobby`]. A [designer's](crate::DesignerRules::designer)
    /// game gets no roster, so it keeps nobody.
    fn lobby<C: Adventurer>(&mut self) -> Result<&mut Self, BuildError>;
}

impl LobbyRules for Rules {
    fn lobby<C: Adventurer>(&mut self) -> Result<&mut Self, BuildError> {
        let is_trial = Designer::is_wanted(self.recipe());
        let roster = self.attachment(attachments::ROSTER).filter(|_| !is_trial);
        let roster = roster.map(serde_json::from_str).transpose();
        let roster: Option<Vec<C>> = roster.map_err(|error| {
            BuildError::Content(format!("the attached roster cannot be read: {error}"))
        })?;
        let titles = self.attachment(attachments::TITLES).unwrap_or_default();
        let titles: Vec<_> = titles.lines().map(str::to_owned).collect();
        if roster.is_some() {
            self.event::<Kept<C>>();
        }
        if !titles.is_empty() {
            self.event::<Departed>();
        }
        Ok(self.unsaved(Lobby { roster, titles }))
    }
}
