//! All that a frontend sees. A frame shows only what the player knows.

mod advice;
mod guide;
mod json;
mod marks;
mod preferences;
mod scene;
mod under_way;

pub use advice::{ItemActions, RelevantActions};
pub use guide::{Guide, PageHelp};
pub use marks::Marks;
pub use preferences::{Highlight, Preferences};
pub use scene::{Cell, Field, Figure, RoomView, Scene};
pub use under_way::UnderWay;

use crate::actions::{Action, Prompt};
use crate::ending::Outcome;
use crate::events::Report;

/// The game after one step. It serialises as the JSON that `docs/command.md` describes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Frame {
    /// The actions accepted so far.
    pub step: u64,
    /// The game turns passed.
    pub turn: u64,
    /// `None` while the game goes on.
    pub outcome: Option<Outcome>,
    /// The action just played, in the text that plays it again.
    pub action: Option<Action>,
    /// The open question.
    pub prompt: Option<Prompt>,
    /// This step's events, in words.
    pub messages: Vec<String>,
    /// This step's events.
    pub events: Vec<Report>,
    /// The player and their surroundings.
    pub scene: Scene,
    /// The legal actions. Each is accepted; free text and free numbers are not listed.
    pub actions: Vec<Action>,
}
