//! A recording of a game: its start, its actions, and the hash after each.

mod history;
mod playback;
mod text;

use std::sync::Arc;

pub use playback::{Divergence, Playback};
pub use text::ReplayError;

use self::history::History;
use crate::actions::Action;
use crate::game::{Catalog, Game, with_embedded_content};
use crate::recipe::Recipe;
use crate::save::{LoadError, Save};
use crate::saved::SaveError;
use crate::state::StateHash;

/// A recording. Its text form is its `Display` and its `FromStr`. A clone shares the steps so
/// far, so it costs the same however many there are.
///
/// ```no_run
/// use grond_core::persistence::Replay;
/// # use grond_core::{Catalog, Recipe};
/// # let catalog = Catalog::new();
///
/// let mut game = catalog.start(&Recipe::new("rog"))?;
/// let mut replay = Replay::from_start(&game);
/// game.act_text("rest")?;
/// replay.record(&game);
///
/// let replay: Replay = replay.to_string().parse()?;
/// let mut playback = replay.play(&catalog)?;
/// playback.finish()?;
/// assert_eq!(playback.game().hash(), game.hash());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(super) recipe: Recipe,
    /// Where it starts, if not at the start of the game.
    pub(super) save: Option<Arc<Save>>,
    entries: History<Entry>,
}

/// One line of play. A person who writes one may leave out the hash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) play: Play,
    pub(super) hash: Option<StateHash>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Play {
    /// Nothing happens; the line holds the first hash.
    Start,
    Act(Action),
    Reseed(u64),
}

impl Replay {
    /// Starts recording a game that was just built or reset.
    pub fn from_start(game: &Game) -> Self {
        let mut entries = History::new();
        entries.push(Entry { play: Play::Start, hash: Some(game.hash()) });
        Self { recipe: game.recipe().clone(), save: None, entries }
    }

    /// Starts recording a game at any point. The replay embeds a save of it.
    pub fn from_here(game: &Game) -> Result<Self, SaveError> {
        Ok(Self { save: Some(game.save()?.into()), ..Self::from_start(game) })
    }

    /// Adds the action that `game` just accepted. Call it once for each, faults included.
    pub fn record(&mut self, game: &Game) {
        if let Some(action) = game.last_action() {
            self.entries.push(Entry { play: Play::Act(action.clone()), hash: Some(game.hash()) });
        }
    }

    /// Adds that `game` was just [reseeded](Game::reseed) with `seed`.
    pub fn record_reseed(&mut self, game: &Game, seed: u64) {
        self.entries.push(Entry { play: Play::Reseed(seed), hash: Some(game.hash()) });
    }

    /// What built the game.
    pub const fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// The actions, in order.
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        self.entries.iter().filter_map(|entry| match &entry.play {
            Play::Act(action) => Some(action),
            _ => None,
        })
    }

    /// Each seed that the game was [reseeded](Game::reseed) with, after the number of actions
    /// that came before it.
    pub fn reseeds(&self) -> impl Iterator<Item = (usize, u64)> {
        let mut actions = 0;
        self.entries.iter().filter_map(move |entry| {
            actions += usize::from(matches!(entry.play, Play::Act(_)));
            if let Play::Reseed(seed) = entry.play { Some((actions, seed)) } else { None }
        })
    }

    /// Sets the game up, ready to be stepped through.
    pub fn play(&self, catalog: &Catalog) -> Result<Playback<'_>, LoadError> {
        let game = match &self.save {
            Some(save) => catalog.load(save)?,
            None => with_embedded_content("replay", &self.recipe, |recipe| catalog.start(recipe))?,
        };
        Ok(Playback::new(self, game))
    }
}
