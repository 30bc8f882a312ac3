//! What the checker needs of a game beyond its public API.

use super::invariants::Invariants;
use super::{Catalog, Game};
use crate::errors::Fault;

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

    /// Looks for state that a save would lose.
    #[doc(hidden)]
    pub fn audit(&self) -> Result<(), Fault> {
        self.registry.audit(&self.world)
    }
}
