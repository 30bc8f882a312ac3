//! Spells.

use serde::Deserialize;

use super::{Effect, Shape, Side};
use crate::words::{Set, words};

words! {
    /// A way to spells that needs no book.
    School {
        /// Granted by a god.
        Divine = "divine",
        Nature = "nature",
        /// Harnessed from within.
        Elemental = "elemental",
    }
}

/// A `[[spell]]`.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct SpellKind {
    pub(crate) name: String,
    /// A few words, for the menu.
    pub(crate) about: String,
    /// From 1 up. It makes the spell harder to learn and quicker to fade, and a school gives it
    /// at that character level.
    pub(crate) level: u8,
    /// In power points.
    pub(crate) cost: u16,
    #[serde(default)]
    pub(crate) shape: Shape,
    pub(crate) effects: Vec<Effect>,
    #[serde(default)]
    pub(crate) schools: Set<School>,
    /// Lawful for good magic and chaotic for evil: Silvernight and Darknight favour one each.
    #[serde(default)]
    pub(crate) alignment: Side,
    /// It is known in other games' worlds, where only harm, healing and boosts are sure to work.
    #[serde(default)]
    pub(crate) abroad: bool,
}
