//! Changing a game from outside, between steps and through its rules.

use bevy_ecs::bundle::Bundle;

use super::{Game, end_step};
use crate::errors::Fault;
use crate::intents::Intent;
use crate::space::Introduce;
use crate::things::{Id, Ids};
use crate::turns::Turns;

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
        let skips_others = self.world.resource::<Turns>().skips_others;
        self.world.with_context(|world| {
            let applied = self.handlers.run(world, intent);
            // No round is under way for the intent to cut short.
            world.resource_mut::<Turns>().skips_others = skips_others;
            end_step(applied, world, &mut self.handlers, &self.vocabulary, &mut self.registry)
        })
    }

    /// Spawns a thing with these components and a new [`Id`], and [applies](Self::apply) its
    /// [`Introduce`]: it appears, and the plug-ins give it what they need. A handler raises
    /// [`Spawn`](crate::space::Spawn) instead. Both end in `Introduce`, so react to that.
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
    /// If a component is not registered for saving, and then nothing is spawned; or if the rules
    /// break down.
    ///
    /// # Panics
    ///
    /// If `components` has an `Id` already, or any component twice.
    pub fn spawn(&mut self, components: impl Bundle) -> Result<Id, Fault> {
        let id = self.world.resource_mut::<Ids>().issue();
        let entity = self.world.spawn((id, components)).id();
        self.registry.audit(&self.world).inspect_err(|_| _ = self.world.despawn(entity))?;
        self.apply(Introduce::new(id)).map(|()| id)
    }

    /// Copies the saved resources of a game with the same plug-ins.
    #[doc(hidden)]
    pub fn take_resources_of(&mut self, other: &Self) {
        self.registry.copy_resources(&other.world, &mut self.world);
    }
}
