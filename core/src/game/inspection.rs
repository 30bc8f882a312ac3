//! What the checker needs of a game beyond its public API.

use super::{Catalog, Fault, Game};
use crate::invariants::Promises;

impl Game {
    pub(crate) const fn promises(&self) -> &Promises {
        &self.promises
    }

    /// The plug-ins that it was built from.
    pub(crate) fn catalog(&self) -> Catalog {
        Catalog(self.plugins.clone())
    }

    /// The names of its plug-ins' verbs, answers included.
    pub(crate) fn verbs(&self) -> impl Iterator<Item = &str> {
        self.vocabulary.names()
    }

    /// Looks for state that a save would lose.
    pub(crate) fn audit(&self) -> Result<(), Fault> {
        self.registry.audit(&self.world)
    }
}
