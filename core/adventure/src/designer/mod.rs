//! `designer=on`: the commands with which an author tries an adventure out.

mod commands;
mod reload;
mod renumbering;
mod triggers;

use std::sync::Arc;

pub use reload::{Reload, ReloadError};
pub use renumbering::Renumbering;

use crate::prelude::*;

const SETTING: &str = "designer";
const MODES: [(&str, Mode); 3] = [("on", Mode::On), ("off", Mode::Off), ("trace", Mode::Trace)];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Off,
    On,
    /// On, and tracing from the start.
    Trace,
}

/// An adventure, as the [designer's commands](crate::DesignerRules::designer) need to know it. A world of
/// adventures implements it for its content.
pub trait Design: Send + Sync + 'static {
    /// The room where play starts.
    fn start(&self) -> RoomId;

    /// The id that the file gives a room, if its format has ids.
    fn room_id(&self, room: RoomId) -> Option<&str>;

    /// What tells each item and monster from the rest in any edition of the file, in the order
    /// of [`Id::nth`].
    fn thing_ids(&self) -> Vec<String>;

    /// Spawns one item or monster as the file has it, and no other. The world may have no player.
    fn spawn(&self, world: &mut World, thing: Id);

    /// Brings the ids and rooms in the game's own components and resources up to date with
    /// a new edition. Each thing still has its old id, and the core sees to its own types.
    fn renumber(&self, world: &mut World, renumbering: &Renumbering);

    /// Goes on after a [reload](crate::Reload::reload): spawns what is new, mends what no longer
    /// fits, and tells the room. It runs as a handler does.
    fn resume(&self, world: &mut World);

    /// Finds, unlocks and opens a thing that has a [`Latch`](grond_engine::items::Latch). It runs as
    /// a handler does.
    fn unlock(&self, _world: &mut World, _thing: Id) {}
}

/// The resource that is present when a game has `designer=on`.
#[derive(Resource, Clone)]
pub struct Designer {
    design: Arc<dyn Design>,
    /// The verbs for `goto`, `unlock`, `reload` and `trace`.
    verbs: [String; 4],
}

impl Designer {
    /// Whether a recipe has the setting on.
    pub fn is_wanted(recipe: &Recipe) -> bool {
        let says = |word: &str| {
            recipe.setting(SETTING).is_some_and(|value| value.trim().eq_ignore_ascii_case(word))
        };
        MODES.iter().any(|(word, mode)| *mode != Mode::Off && says(word))
    }

    /// Whether the game has a designer's command with that verb. A [guard](Rules::guard) should
    /// let those pass.
    pub fn has_verb(world: &World, verb: &str) -> bool {
        world.get_resource::<Self>().is_some_and(|it| it.verbs.iter().any(|own| own == verb))
    }
}

impl std::fmt::Debug for Designer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Designer").field("verbs", &self.verbs).finish_non_exhaustive()
    }
}

/// Gives a game the designer's commands.
pub trait DesignerRules {
    /// Reads the `designer` setting. If it is on, this adds `goto`, `unlock`, `reload` and
    /// `trace`, and the [lobby](crate::LobbyRules::lobby) keeps nobody. Otherwise it adds nothing.
    ///
    /// Call it after the [script](crate::triggers::ScriptRules::script) and the game's verbs, so that their abbreviations
    /// come first.
    fn designer(&mut self, design: impl Design) -> Result<&mut Self, BuildError>;
}

impl DesignerRules for Rules {
    fn designer(&mut self, design: impl Design) -> Result<&mut Self, BuildError> {
        let mode = self.choice_setting(SETTING, &MODES)?.unwrap_or(Mode::Off);
        if mode != Mode::Off {
            let verbs = commands::install(self, mode == Mode::Trace);
            self.unsaved(Designer { design: Arc::new(design), verbs });
            reload::install(self);
        }
        Ok(self)
    }
}
