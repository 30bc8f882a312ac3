//! The names from other crates that most of this one's files use.

pub(crate) use grond_adventure::triggers::{Hook, Script, Subject, TriggerEvent};
pub(crate) use grond_adventure::{Section, Standing, TextContext, hooks};
pub(crate) use grond_core::actions::Offers;
pub(crate) use grond_core::combat::Attacked;
pub(crate) use grond_core::document::{Document, Node, Source};
pub(crate) use grond_core::items::{Weapon, Weight};
pub(crate) use grond_core::prelude::*;
pub(crate) use grond_core::rooms::{Destination, Lamp, RoomChanges, RoomGraph, RoomId, Way};
pub(crate) use grond_core::text::{listed, quoted};
pub(crate) use serde::{Deserialize, Serialize};
pub(crate) use smallvec::SmallVec;
