//! Effects: what a spell, a potion, a scroll, a wand, a meal, a trap or a monster's touch does.

pub(crate) use grond_core::dungeon::Shape;
use grond_core::prelude::*;
use serde::Deserialize;

use super::{Attribute, Bonus, SpeciesId, Trait};
use crate::words::words;

words! {
    /// What harm is made of.
    #[derive(Default)]
    Element {
        /// Raw magic, which nothing stops.
        #[default]
        Magic = "magic",
        /// A blow, which PV stops.
        Force = "force",
        Fire = "fire",
        Cold = "cold",
        Shock = "shock",
        Acid = "acid",
        Poison = "poison",
        /// Harms only the undead, demons and creatures of Chaos.
        Holy = "holy",
        /// Harms only the living.
        Death = "death",
    }
}

words! {
    /// A state that a creature is in for a while. Each is one of the core's statuses.
    Condition {
        Bleeding = "bleeding",
        Poisoned = "poisoned",
        Sick = "sick",
        Stunned = "stunned",
        Confused = "confused",
        Blind = "blind",
        Deaf = "deaf",
        Invisible = "invisible",
        Paralysed = "paralysed",
        Asleep = "asleep",
        Afraid = "afraid",
        Slowed = "slowed",
        Hasted = "hasted",
        Drunk = "drunk",
        /// Lucky, and better defended.
        Blessed = "blessed",
        /// Unlucky.
        Cursed = "cursed",
        /// Blind until the face is wiped.
        Muddied = "muddied",
        /// Deaf until the ears are cleaned.
        Plugged = "plugged",
        /// Slows one who is cold-blooded.
        Chilled = "chilled",
        /// Quickens one who is cold-blooded.
        Heated = "heated",
    }
}

/// One effect on a creature or its tile: `"identify"`, `{ heal = "2d8" }`, or
/// `{ afflict = { condition = "blind", turns = "3d6" } }`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Effect {
    /// A spell's dice grow with its caster's level.
    Harm {
        dice: Dice,
        #[serde(default)]
        element: Element,
    },
    /// Hit points.
    Heal(Dice),
    /// Power points; a negative roll drains them.
    Restore(Dice),
    Afflict {
        condition: Condition,
        turns: Dice,
    },
    Cure(Condition),
    /// For a while: an attribute, `speed`, `dv`, `pv`, `hit`, `sight` or `sense`.
    Boost {
        bonus: Bonus,
        amount: i32,
        turns: Dice,
    },
    /// A trait: for a while or, with no `turns`, for good.
    Grant {
        #[serde(rename = "trait")]
        gift: Trait,
        turns: Option<Dice>,
    },
    /// An attribute for good, past its potential; one at random if none is named. A negative
    /// amount drains it.
    Improve {
        attribute: Option<Attribute>,
        amount: i32,
    },
    /// Changes the most that training can make of an attribute.
    Potential {
        attribute: Option<Attribute>,
        amount: i32,
    },
    /// Points of satiation.
    Feed(i32),
    Experience(Dice),
    /// Teaches a new skill.
    Educate,
    /// Points of corruption.
    Corrupt(i32),
    /// Takes away one corruption.
    Purify,
    /// Points towards Law, or if negative towards Chaos.
    Align(i32),
    /// To elsewhere on the level.
    Teleport,
    /// To the level below.
    Descend,
    /// Out of the dungeon, to its entrance.
    Recall,
    /// Shows the level's map.
    Map,
    /// Forgets it.
    Amnesia,
    DetectItems,
    DetectTraps,
    /// One item in the pack; all of them if blessed.
    Identify,
    /// Lifts the curses from what is worn; from all the pack if blessed.
    Uncurse,
    /// Curses an item in the pack.
    Curse,
    EnchantWeapon,
    EnchantArmour,
    /// Mends a rusty or broken item.
    Repair,
    /// Recharges a wand.
    Charge,
    /// Rusts something of iron that the target wears.
    Rust,
    /// Turns rock to floor.
    Dig,
    /// Opens a door, locked or not.
    Unlock,
    /// Shuts and locks a door.
    Lock,
    /// Spins a web.
    Web,
    /// Monsters, of any kind if none is named.
    Summon {
        monster: Option<SpeciesId>,
        count: Dice,
        #[serde(default)]
        friendly: bool,
    },
    /// Makes an enemy peaceful.
    Calm,
    /// Makes it a companion.
    Tame,
    Wish,
}
