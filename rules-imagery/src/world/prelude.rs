//! The names that most of the world's files use.

pub(super) use super::DICE;
pub(super) use super::context::{IdList, ImageryContext, LoadedAdventure};
pub(super) use super::minds::{self, Mind};
pub(super) use super::sight::{Passage, PassageTold};
pub(super) use super::things::{self, Class, Hands, ItemState};
pub(super) use super::towne::Visit;
pub(super) use super::trip::Trip;
pub(super) use crate::adventure::{Adventure, State};
pub(super) use crate::magic::{ImagerySpell, Power};
pub(super) use crate::prelude::*;
pub(super) use crate::{Character, Gear, GearKind};
