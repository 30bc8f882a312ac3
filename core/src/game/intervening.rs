//! Changing a game from outside, between steps and through its rules.

use bevy_ecs::bundle::Bundle;

use super::{Fault, Game};
use crate::intents::Intent;
use crate::space::Introduce;
use crate::things::{Id, Ids};

impl Game {
    /// Carries out an intent and all that follows from it. This is not a step: no time passes, and
    /// nobody takes a turn. Its [events](Self::events) replace those of the last step.
    ///
    /// No verb checks it first, so a `Move` can put a thing in a wall. Saves and snapshots keep the
    /// result, but a replay knows nothing of it.
    ///
    /// ```
    /// use grond_core::game::Fault;
    /// use grond_core::prelude::*;
    ///
    /// fn answer_a_prayer(game: &mut Game) -> Result<Vec<String>, Fault> {
    ///     game.apply(Heal::new(Id::PLAYER, Pool::HEALTH, 10))?;
    ///     Ok(game.view().messages())
    /// }
    /// ```
    ///
    /// # Errors
    ///
    /// If nothing resolves the intent, or the rules break down. What was done by then stays done.
    pub fn apply(&mut self, intent: impl Intent) -> Result<(), Fault> {
        self.forget_last_step();
        let applied = self.handlers.run(&mut self.world, intent);
        self.come_to_rest(applied)
    }

    /// Spawns a thing with these components and a new [`Id`], and [applies](Self::apply) its
    /// [`Introduce`]: it appears, and the plug-ins give it what they need.
    ///
    /// ```
    /// use grond_core::game::Fault;
    /// use grond_core::prelude::*;
    ///
    /// fn drop_a_feather(game: &mut Game, pos: Pos) -> Result<Id, Fault> {
    ///     let look = Look::new("feather", Glyph::new('~', Colour::Plain));
    ///     game.spawn((Item, Name::common("feather"), look, At::new(pos)))
    /// }
    /// ```
    ///
    /// # Errors
    ///
    /// If a component is not registered for saving, or the rules break down. The thing stays.
    ///
    /// # Panics
    ///
    /// If `components` has an `Id` already, or any component twice.
    pub fn spawn(&mut self, components: impl Bundle) -> Result<Id, Fault> {
        let id = self.world.resource_mut::<Ids>().issue();
        self.world.spawn((id, components));
        self.apply(Introduce::new(id)).map(|()| id)
    }
}
