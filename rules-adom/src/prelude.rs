//! The core's prelude, and the words of this game that most of its rules use.

pub(crate) use grond_core::dungeon::{
    Halt, Stackable, Then, Words, room_near, seen_actor_at, seen_actors,
};
pub(crate) use grond_core::dungeon::{Purse, Stomach};
pub(crate) use grond_core::prelude::*;
pub(crate) use serde::{Deserialize, Serialize};

pub(crate) use crate::character::{Alignment, Burden, Character, Fullness, ShiftAlignment};
pub(crate) use crate::content::{
    Attribute, Bonus, Category, Condition, Element, Fixture, Habit, Purpose, Sanctity, Side, Skill,
    SpeciesId, Trait,
};
pub(crate) use crate::context::{AdomContext, mean, scaled};
pub(crate) use crate::ground::Locale;
pub(crate) use crate::macros::{intents, saved};
pub(crate) use crate::modifiers::Refresh;
pub(crate) use crate::monster::Monster;
pub(crate) use crate::options::Options;
pub(crate) use crate::topics;
pub(crate) use crate::words::{Word, words};
