//! A line of output: the frame, its hash, and what went wrong.

use std::io::{self, Write};

use grond_core::Game;
use grond_core::frame::{Frame, Page};
use grond_core::persistence::StateHash;

#[derive(serde::Serialize)]
pub(crate) struct Reply {
    hash: StateHash,
    pub(crate) error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) warning: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) page: Option<Page>,
    #[serde(flatten)]
    frame: Frame,
}

impl Reply {
    /// The frame after an action, or at a start. A start has its messages, but no events.
    pub(crate) fn after_step(game: &Game) -> Self {
        let mut frame = game.frame();
        if frame.action.is_none() {
            frame.events.clear();
        }
        Self { hash: game.hash(), error: None, warning: None, page: None, frame }
    }

    /// The frame after a line that played nothing. It does not tell of the last step again.
    pub(crate) fn standing(game: &Game) -> Self {
        let mut reply = Self::after_step(game);
        reply.frame.action = None;
        reply.frame.events.clear();
        reply.frame.messages.clear();
        reply
    }

    pub(crate) fn write(&self, output: &mut impl Write) -> io::Result<()> {
        let mut line = serde_json::to_vec(self)?;
        line.push(b'\n');
        output.write_all(&line)?;
        output.flush()
    }
}
