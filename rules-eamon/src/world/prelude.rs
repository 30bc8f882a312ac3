//! The names that most of the world's files use.

pub(super) use super::DICE;
pub(super) use super::changes::{Change, Plan};
pub(super) use super::components::{
    Fastening, Hands, Known, Members, Portions, TwoHanded, Value, Wearable,
};
pub(super) use super::context::EamonContext;
pub(super) use super::hall::Visit;
pub(super) use super::homecoming::Trip;
pub(super) use super::reach::{Proximity, within_reach};
pub(super) use super::sight::Passage;
pub(super) use super::spawning::LoadedAdventure;
pub(super) use crate::character::{Armour, Arms, Character};
pub(super) use crate::prelude::*;
