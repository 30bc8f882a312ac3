//! Commands that replace the game, which no rule can do.

use std::fmt::Debug;

use grond_engine::actions::{Action, Refusal};
use grond_engine::game::Game;

use super::{HostEvent, Session};

/// Obeys a command outside the rules, such as a designer's `reload`, which must read files.
pub trait Interceptor: Debug + Send + Sync + 'static {
    /// The game to go on with, or `None` if the action is for the game itself.
    fn intercept(&self, game: &Game, action: &Action) -> Option<Result<Game, Refusal>>;
}

impl Session {
    /// Offers each action to `interceptor` first. What it obeys is no step, and the recording
    /// starts again from a save.
    #[must_use]
    pub fn intercepting(self, interceptor: impl Interceptor) -> Self {
        Self { interceptor: Some(Box::new(interceptor)), ..self }
    }

    /// `None` unless the action was intercepted.
    pub(super) fn intercept(&mut self, action: &Action) -> Option<Result<(), Refusal>> {
        let intercepted = self.interceptor.as_ref()?.intercept(&self.game, action)?;
        Some(intercepted.map(|game| {
            (self.game, self.at_start) = (game, false);
            self.rewind_recording(None);
            self.report_step();
            self.follow(HostEvent::Stepped);
            self.autosave_or_warn();
        }))
    }
}
