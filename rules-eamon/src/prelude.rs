//! The names that most of this crate's files use.

pub(crate) use grond_adventure::triggers::{Script, Sort, Subject, TriggerEvent};
pub(crate) use grond_adventure::{Section, Standing, TextContext, hooks};
pub(crate) use grond_core::actions::Offers;
pub(crate) use grond_core::document::{Document, DocumentError, Node, Source};
pub(crate) use grond_core::items::{Latch, Weapon};
pub(crate) use grond_core::notice::Told;
pub(crate) use grond_core::prelude::*;
pub(crate) use grond_core::rooms::{Destination, Exit, Lamp, Room, RoomGraph, RoomId, Way};
pub(crate) use grond_core::text::{a_or_an, capitalised, listed, quoted};
pub(crate) use grond_documents::{clean, folded, one_line};
pub(crate) use serde::{Deserialize, Serialize};
pub(crate) use smallvec::SmallVec;

pub(crate) use crate::abilities::*;
pub(crate) use crate::model::*;
