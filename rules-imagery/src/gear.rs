//! An item's numbers, as a library, a shop and a character's record hold them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::magic::Power;

/// One item. Appendix B, the array `ad%`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gear {
    /// Its name.
    pub name: String,
    /// Whether that does without "the".
    pub proper: bool,
    /// What is told when it is swung, lit or used.
    pub effect: String,
    /// Its worth in gold.
    pub value: i32,
    /// The wear that it can still take. Below 1, it is broken.
    pub hp: i32,
    /// Its weight.
    pub weight: i32,
    /// The light that it can give.
    pub light: Light,
    /// What it is for.
    pub kind: GearKind,
}

/// What an item is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GearKind {
    /// Nothing in particular.
    Normal,
    /// It can be readied.
    Weapon {
        /// What it adds to the chance to hit.
        bonus: i32,
        /// How many dice of damage it does.
        dice: i32,
        /// How many sides each has.
        sides: i32,
    },
    /// It can be worn.
    Armour {
        /// What it takes off the chance to hit its wearer.
        bonus: i32,
    },
    /// It turns to gold at home.
    Treasure,
    /// It can be used.
    Magic {
        /// What it does.
        power: Power,
        /// For how many turns.
        duration: i32,
        /// How many more times.
        charges: i32,
    },
}

/// The light that an item can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Light {
    /// It does not burn.
    None,
    /// It burns for so many turns more.
    Turns(u32),
    /// It never burns out.
    Forever,
}

impl Gear {
    /// The weight of what cannot be lifted. Line 5450.
    pub const FIXED: i32 = 9999;

    /// An item of that kind, with a value, hit points and a weight of 1, and no light.
    pub fn new(name: impl Into<String>, kind: GearKind) -> Self {
        let (name, effect, light) = (name.into(), String::new(), Light::None);
        Self { name, proper: false, effect, value: 1, hp: 1, weight: 1, light, kind }
    }
}

impl GearKind {
    /// The word for it in an adventure's file.
    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Weapon { .. } => "weapon",
            Self::Armour { .. } => "armour",
            Self::Treasure => "treasure",
            Self::Magic { .. } => "magic",
        }
    }
}

impl fmt::Display for Gear {
    /// `battle axe (weapon 1d10, bonus 15, 300 hp, weight 20)`. It keeps a magic power secret.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (", self.name)?;
        match self.kind {
            GearKind::Normal => {}
            GearKind::Weapon { bonus, dice, sides } => {
                write!(f, "weapon {dice}d{sides}, bonus {bonus}, ")?;
            }
            GearKind::Armour { bonus } => write!(f, "armour, bonus {bonus}, ")?,
            GearKind::Treasure => write!(f, "treasure, worth {}, ", self.value)?,
            GearKind::Magic { charges: 1, .. } => f.write_str("magic, 1 charge, ")?,
            GearKind::Magic { charges, .. } => write!(f, "magic, {charges} charges, ")?,
        }
        match (self.hp, self.kind) {
            (..=0, _) => f.write_str("broken, ")?,
            (hp, GearKind::Weapon { .. } | GearKind::Armour { .. }) => write!(f, "{hp} hp, ")?,
            _ => {}
        }
        match self.light {
            Light::None => {}
            Light::Turns(turns) => write!(f, "light for {turns} turns, ")?,
            Light::Forever => f.write_str("endless light, ")?,
        }
        match self.weight {
            Self::FIXED => f.write_str("fixed in place)"),
            weight => write!(f, "weight {weight})"),
        }
    }
}
