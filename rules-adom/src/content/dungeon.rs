//! What a dungeon is furnished with: traps, the water of pools, epitaphs and shops.

use grond_core::prelude::*;
use serde::Deserialize;

use super::validation::{Flaw, need_of, vet_effects};
use super::{Category, Effect, ItemId, Row};
use crate::words::{Set, words};

words! {
    /// Where a trap can be set.
    Setting {
        Floor = "floor",
        Door = "door",
    }
}

/// A `[[trap]]`.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct TrapKind {
    pub(crate) name: String,
    /// What the player is told when it catches them.
    pub(crate) says: String,
    pub(crate) colour: Colour,
    /// The least danger level at which it is set.
    pub(crate) level: u8,
    /// How often it is set, against the others.
    pub(crate) frequency: u16,
    pub(crate) set_in: Set<Setting>,
    /// What it does to its victim.
    #[serde(default)]
    pub(crate) effects: Vec<Effect>,
    /// It is a pit: it must be climbed out of, and cannot be disarmed.
    #[serde(default)]
    pub(crate) holds: bool,
    /// It wakes the level's monsters.
    #[serde(default)]
    pub(crate) alarm: bool,
    /// What it leaves on the floor each time.
    pub(crate) missile: Option<ItemId>,
    /// The percentage of springings that are its last.
    #[serde(default)]
    pub(crate) wears_out: u8,
}

/// A `[[draught]]`: what may come of a sip from a pool.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Draught {
    pub(crate) name: String,
    pub(crate) says: String,
    /// How often it is drawn, against the others.
    pub(crate) frequency: u16,
    #[serde(default)]
    pub(crate) effects: Vec<Effect>,
    /// It brings out what lives in the pool.
    #[serde(default)]
    pub(crate) lurker: bool,
    /// The pool is always dry afterwards.
    #[serde(default)]
    pub(crate) last: bool,
}

/// An `[[epitaph]]`.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Epitaph {
    /// Who lies there.
    pub(crate) name: String,
    pub(crate) says: String,
}

/// A `[[shop]]`.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct ShopKind {
    pub(crate) name: String,
    /// What it sells and buys.
    pub(crate) categories: Set<Category>,
    /// How often it is found, against the others. At 0, only where it is put.
    pub(crate) frequency: u16,
}

impl Row for TrapKind {
    const TABLE: &'static str = "trap";

    fn vet(&self) -> Result<(), Flaw> {
        let in_doors = self.set_in.has(Setting::Door);
        need_of(
            "set_in",
            !(self.holds && in_doors),
            "a trap that `holds` can be set only in the floor",
        )?;
        need_of("wears_out", self.wears_out <= 100, "`wears_out` is a percentage; keep it to 100")?;
        vet_effects("effects", &self.effects)
    }
}

impl Row for Draught {
    const TABLE: &'static str = "draught";

    fn vet(&self) -> Result<(), Flaw> {
        vet_effects("effects", &self.effects)
    }
}

impl Row for Epitaph {
    const TABLE: &'static str = "epitaph";
}

impl Row for ShopKind {
    const TABLE: &'static str = "shop";

    fn vet(&self) -> Result<(), Flaw> {
        need_of(
            "categories",
            !self.categories.is_empty(),
            "a shop needs at least one of `categories`",
        )?;
        need_of(
            "categories",
            !self.categories.has(Category::Gold),
            "a shop cannot deal in gold; take that out",
        )
    }
}

words! {
    /// A thing that stays on its tile. A tile has at most one.
    #[derive(Component)]
    Fixture {
        Door = "door",
        Trap = "trap",
        /// Leads to the level below.
        Hole = "hole",
        Web = "web",
        Pool = "pool",
        Hive = "hive",
        Altar = "altar",
        Forge = "forge",
        Grave = "grave",
        Herbs = "herb bush",
        Bridge = "bridge",
        Gate = "gate",
    }
}

impl Fixture {
    /// ADOM manual, "The Display".
    pub(crate) const fn glyph(self) -> Glyph {
        let (symbol, colour) = match self {
            Self::Door => ('+', Colour::Yellow),
            Self::Trap => ('^', Colour::LightRed),
            Self::Hole => ('*', Colour::DarkGrey),
            Self::Web => ('|', Colour::White),
            Self::Pool => ('0', Colour::LightBlue),
            Self::Hive => ('0', Colour::Yellow),
            Self::Altar => ('_', Colour::Grey),
            Self::Forge => ('&', Colour::Red),
            Self::Grave => ('+', Colour::Grey),
            Self::Herbs => ('"', Colour::LightGreen),
            Self::Bridge => ('=', Colour::Yellow),
            Self::Gate => ('8', Colour::LightMagenta),
        };
        Glyph::new(symbol, colour)
    }
}
