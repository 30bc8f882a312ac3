//! The 26 species and the Warlock, read from `data/species.toml`.

use std::sync::LazyLock;

use grond_core::document::Source;
use grond_core::prelude::*;
use serde::{Deserialize, Serialize};

use super::creature::creature;
use super::monsters::Monster;

#[derive(Deserialize)]
struct Bestiary {
    species: Vec<Species>,
    warlock: Species,
}

static BESTIARY: LazyLock<Bestiary> = LazyLock::new(|| {
    let source = Source::new("species.toml", include_str!("../../data/species.toml"));
    source.deserialize().expect("the bundled table is valid")
});

/// The stat that a monster goes for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Target {
    /// Body, with blows.
    Body,
    /// Mind, from anywhere in a straight line.
    Mind,
    /// Soul, from one step away.
    Soul,
    /// Any of them.
    Any,
}

/// A kind of monster.
///
/// ```
/// use grond_rog::world::Species;
///
/// let flyer = Species::by_letter('f').unwrap();
/// assert_eq!((flyer.name(), flyer.points(8)), ("Flyer", [11, 18, 16]));
/// ```
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    letter: char,
    name: String,
    colour: Colour,
    body: i32,
    mind: i32,
    soul: i32,
    attack: Target,
    note: String,
}

impl Species {
    /// The regular species, from `a` to `z`.
    pub fn all() -> &'static [Self] {
        &BESTIARY.species
    }

    /// The Tandy Warlock.
    pub fn warlock() -> &'static Self {
        &BESTIARY.warlock
    }

    /// The species that the map shows as `letter`.
    pub fn by_letter(letter: char) -> Option<&'static Self> {
        Self::all().iter().chain([Self::warlock()]).find(|species| species.letter == letter)
    }

    /// Its letter on the map.
    pub const fn letter(&self) -> char {
        self.letter
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A sentence about it.
    pub fn note(&self) -> &str {
        &self.note
    }

    /// The stat that it goes for.
    pub const fn attack(&self) -> Target {
        self.attack
    }

    /// Its Body, Mind and Soul at `level`: each rating × (level + 2) / 10, and at least 1.
    pub fn points(&self, level: i32) -> [i32; 3] {
        [self.body, self.mind, self.soul]
            .map(|rating| (rating.saturating_mul(level.saturating_add(2)) / 10).max(1))
    }

    /// The components of one at `level`. Spawn them with an [`Id`] and an [`At`].
    pub fn monster(&self, level: i32) -> impl Bundle + use<> {
        (
            Monster { attack: self.attack, is_warlock: self.letter == Self::warlock().letter },
            Actor::new(Attitude::Hostile),
            Name::common(&self.name),
            Look::new(&self.name, Glyph::new(self.letter, self.colour)),
            creature(level, self.points(level)),
        )
    }
}
