//! The event by which a game asks a frontend to go on with a walk.

use serde::Serialize;

use crate::actions::Action;
use crate::events::Event;

/// The player's action was one turn of several. A frontend shows this frame, and then plays `next`
/// unless the player has pressed something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct UnderWay {
    /// The action that takes the next turn.
    pub next: Action,
}

impl UnderWay {
    /// The request to play `next`.
    pub const fn new(next: Action) -> Self {
        Self { next }
    }
}

impl Event for UnderWay {
    const KIND: &'static str = "under_way";
}
