//! How a game begins and ends.

use bevy_ecs::prelude::InMut;
use serde::Serialize;

use crate::events::Event;
use crate::intents::{Context, Intent};
pub use crate::outcome::{Ending, Outcome};
use crate::text::ShortText;

/// Starts a new game in an empty world. The world plug-in resolves it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Begin;

impl Intent for Begin {}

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

pub(crate) fn finish(InMut(finish): InMut<Finish>, world: &mut Context) {
    if world.resource::<Ending>().outcome.is_none() {
        *world.resource_mut() =
            Ending { outcome: Some(finish.outcome), cause: finish.cause.clone() };
        world.log(Ended { outcome: finish.outcome });
    }
}
