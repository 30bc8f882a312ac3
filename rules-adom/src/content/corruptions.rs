//! Corruptions.

use serde::Deserialize;

use super::{Bonuses, Row, Traits};

/// A `[[corruption]]`: a gift with a price.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Corruption {
    pub(crate) name: String,
    /// One sentence, told when it comes.
    pub(crate) about: String,
    #[serde(default)]
    pub(crate) bonus: Bonuses,
    #[serde(default)]
    pub(crate) traits: Traits,
}

impl Row for Corruption {
    const TABLE: &'static str = "corruption";
}
