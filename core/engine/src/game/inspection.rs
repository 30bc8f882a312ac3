//! What the checker needs of a game beyond its public API.

use super::invariants::Invariants;
use super::{Catalog, Game};
use crate::errors::Fault;
use crate::save::{LoadError, Save};
use crate::turns::Turns;

impl Game {
    /// The invariants that its plug-ins added.
    #[doc(hidden)]
    pub const fn invariants(&self) -> &Invariants {
        &self.invariants
    }

    /// The plug-ins that it was built from.
    #[doc(hidden)]
    pub fn catalog(&self) -> Catalog {
        Catalog(self.plugins.clone())
    }

    /// The names of its plug-ins' verbs, answers included.
    #[doc(hidden)]
    pub fn verbs(&self) -> impl Iterator<Item = &str> {
        self.vocabulary.names()
    }

    /// Each handler's intent and name, and whether it has run since the game was built.
    #[doc(hidden)]
    pub fn handlers(&self) -> impl Iterator<Item = (&'static str, &str, bool)> {
        self.handlers.census()
    }

    /// A bit for each kind of intent that was dispatched since the last call.
    #[doc(hidden)]
    pub fn take_dispatched(&mut self) -> [u64; 8] {
        std::mem::take(&mut self.handlers.dispatched)
    }

    /// Whether the player can only `wait`, unless a question is open or the game is over.
    #[doc(hidden)]
    pub fn is_helpless(&self) -> bool {
        !self.world.resource::<Turns>().awaits_player
    }

    /// Replaces the state with that of a save of the same rules, without building them again.
    #[doc(hidden)]
    pub fn load_state(&mut self, save: &Save) -> Result<(), LoadError> {
        self.registry.clear(&mut self.world);
        self.forget_last_step();
        self.recipe.seed = save.recipe().seed;
        Ok(self.registry.decode(&mut self.world, save.state())?)
    }

    /// Looks for state that a save would lose.
    #[doc(hidden)]
    pub fn audit(&self) -> Result<(), Fault> {
        self.registry.audit(&self.world)
    }
}
