//! The component that makes a thing a monster of some species.

use grond_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::{SpeciesId, Traits};
use crate::macros::saved;

/// A creature of the tables. Its stats are final: its attributes add nothing to them.
#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Monster {
    pub(crate) species: SpeciesId,
    /// Traits that magic has given it, beyond its species'.
    pub(crate) gifts: Traits,
}

saved!(Monster = "monster");
