//! Whether a game is over, and how it ended.

use std::fmt;

use bevy_ecs::prelude::Resource;
use serde::{Deserialize, Serialize};

use crate::saved::Saved;
use crate::text::ShortText;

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

/// Whether the game is over, and why.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ending {
    pub(crate) outcome: Option<Outcome>,
    pub(crate) cause: Option<ShortText>,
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
