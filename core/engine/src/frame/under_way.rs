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
    /// The last word of an action that is to take only one step of its work.
    pub const STEP: &str = "step";

    /// An action or an operand without a closing [`STEP`](Self::STEP), and whether it had one.
    pub fn without_step(text: &str) -> (&str, bool) {
        let rest = text.strip_suffix(Self::STEP).filter(|it| it.is_empty() || it.ends_with(' '));
        (rest.map_or(text, str::trim_end), rest.is_some())
    }

    /// The request to play `next`.
    pub const fn new(next: Action) -> Self {
        Self { next }
    }
}

impl Event for UnderWay {
    const KIND: &'static str = "under_way";
}
