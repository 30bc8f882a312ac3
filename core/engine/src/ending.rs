//! How a game begins and ends.

use std::fmt;

use bevy_ecs::prelude::{InMut, Resource};
use serde::{Deserialize, Serialize};

use crate::events::Event;
use crate::intents::{Context, Intent};
use crate::saved::Saved;
use crate::text::ShortText;

/// Starts a new game in an empty world. The world plug-in resolves it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Begin;

impl Intent for Begin {}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The goal was met.
    Won,
    /// The player died.
    Died,
    /// The player walked away alive.
    Left,
}

impl Outcome {
    /// The word for a game's state: `won`, `died` or `left`, and `playing` for none.
    pub const fn word(outcome: Option<Self>) -> &'static str {
        match outcome {
            None => "playing",
            Some(Self::Won) => "won",
            Some(Self::Died) => "died",
            Some(Self::Left) => "left",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::word(Some(*self)))
    }
}

/// Ends the game. The core resolves it; the first ending stands.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finish {
    /// How it ends.
    pub outcome: Outcome,
    /// What killed the player.
    pub cause: Option<ShortText>,
}

impl Finish {
    /// An ending with no cause of death.
    pub const fn new(outcome: Outcome) -> Self {
        Self { outcome, cause: None }
    }
}

impl Intent for Finish {}

/// The game has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Ended {
    /// How.
    pub outcome: Outcome,
}

impl Event for Ended {
    const KIND: &'static str = "end";
}

/// Whether the game is over, and why.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ending {
    outcome: Option<Outcome>,
    cause: Option<ShortText>,
}

impl Ending {
    /// `None` while the game goes on.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// What killed the player.
    pub fn cause(&self) -> Option<&str> {
        self.cause.as_deref()
    }
}

impl Saved for Ending {
    const NAME: &'static str = "core.ending";
}

pub(crate) fn finish(InMut(finish): InMut<Finish>, world: &mut Context) {
    if world.resource::<Ending>().outcome.is_none() {
        *world.resource_mut() =
            Ending { outcome: Some(finish.outcome), cause: finish.cause.clone() };
        world.log(Ended { outcome: finish.outcome });
    }
}
