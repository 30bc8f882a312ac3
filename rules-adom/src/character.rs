//! Who the player is, and the plain numbers about them that many rules read.

use grond_core::dungeon::Stomach;
use grond_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::{Category, ClassId, RaceId, Side, SignId, Traits};
use crate::macros::{intents, saved};
use crate::words::{Word, words};

words! {
    /// ADOM manual, "The Game".
    Sex {
        Male = "male",
        Female = "female",
    }
}

/// The player in ADOM's own world. Their attributes are the base values of their `Stats`.
#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Character {
    pub(crate) race: RaceId,
    pub(crate) class: ClassId,
    pub(crate) sign: SignId,
    pub(crate) sex: Sex,
    /// The day of the year, from 1.
    pub(crate) birthday: i32,
    pub(crate) first_side: Side,
    /// A merchant's speciality.
    pub(crate) trade: Option<Category>,
    /// By attribute: the most that training can reach.
    pub(crate) potentials: [i32; 9],
    /// Traits gained for good.
    pub(crate) gained: Traits,
}

/// Points towards Law; negative towards Chaos.
/// Only a [`Drift`] changes it, which a [`ShiftAlignment`] raises.
#[derive(Resource, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Alignment(pub(crate) i32);

impl Alignment {
    /// Where Law begins and, negated, Chaos.
    pub(crate) const BORDER: i32 = 1_000;
    /// The furthest that it goes either way.
    pub(crate) const MAX: i32 = 10_000;

    pub(crate) const fn side(self) -> Side {
        match self.0 {
            points if points >= Self::BORDER => Side::Lawful,
            points if points <= -Self::BORDER => Side::Chaotic,
            _ => Side::Neutral,
        }
    }

    /// The symbol of one of the eleven bands. ADOM manual, "Alignment"; their widths are ours.
    pub(crate) const fn band(self) -> &'static str {
        let [towards_law, towards_chaos] = match self.0.saturating_abs() {
            ..50 => ["N=", "N="],
            50..400 => ["N", "N"],
            400..Self::BORDER => ["NL", "NC"],
            Self::BORDER..1_500 => ["LN", "CN"],
            1_500..5_000 => ["L", "C"],
            _ => ["L+", "C-"],
        };
        if self.0 > 0 { towards_law } else { towards_chaos }
    }
}

impl Side {
    /// What an item of this side adds to its numbers, for an owner of another or the same. ADOM
    /// manual, "Alignment"; the numbers are ours.
    pub(crate) fn sympathy(self, owner: Self) -> i32 {
        match (self, owner) {
            _ if self == owner => 2,
            (Self::Lawful, Self::Chaotic) | (Self::Chaotic, Self::Lawful) => -4,
            _ => 0,
        }
    }
}

words! {
    /// How full the player is.
    Hunger {
        Starving = "starving",
        VeryHungry = "very hungry",
        Hungry = "hungry",
        Fed = "fed",
        Satiated = "satiated",
        Bloated = "bloated",
    }
}

impl Hunger {
    /// The points below which each state but the last holds. The manual names the states; the
    /// numbers are ours.
    pub(crate) const BELOW: [i32; 5] = [100, 250, 600, 3_000, 4_500];
}

/// ADOM's states of the [`Stomach`].
pub(crate) trait Fullness {
    fn hunger(&self) -> Hunger;
}

impl Fullness for Stomach {
    fn hunger(&self) -> Hunger {
        Hunger::ALL[Hunger::BELOW.iter().filter(|below| **below <= self.0).count()]
    }
}

words! {
    /// ADOM manual, "The Player Character Screen", which stops at very strained.
    #[derive(Resource, Default)]
    Burden {
        #[default]
        Unburdened = "unburdened",
        Burdened = "burdened",
        Strained = "strained",
        VeryStrained = "very strained",
        /// Cannot take a step.
        Overburdened = "overburdened",
    }
}

/// Something done that moves the alignment by these points: towards Law, or if negative Chaos.
/// A small kindness is 10, and a murder -300.
pub(crate) struct ShiftAlignment(pub(crate) i32);

/// Moves the alignment as [`ShiftAlignment`] does, by something that breaks no law: magic, or a
/// gift to a god who is not of Chaos.
pub(crate) struct Drift(pub(crate) i32);

/// Adds points of corruption, or if negative takes them away. A thousand make one corruption.
pub(crate) struct Corrupt(pub(crate) i32);

/// Changes an attribute for good, as magic does: a rise takes the potential with it.
pub(crate) struct Alter {
    pub(crate) attribute: crate::content::Attribute,
    pub(crate) amount: i32,
}

/// The character has been made, equipped and put on their first map.
pub(crate) struct Born;

intents!(notices: ShiftAlignment, Drift, Corrupt, Alter, Born);
saved!(Character = "character", Alignment = "alignment", Burden = "burden",);
