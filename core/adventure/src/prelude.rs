//! The names from other crates that most of this one's files use.

pub(crate) use grond_documents::{Document, DocumentError, Node, Source, folded};
pub(crate) use grond_engine::ending::Ending;
pub(crate) use grond_engine::notice::Told;
pub(crate) use grond_engine::prelude::*;
pub(crate) use grond_engine::rooms::{Destination, Exit, Lamp, Room, RoomGraph, Rooms};
pub(crate) use grond_engine::saved::Record;
pub(crate) use grond_engine::text::{listed, quoted};
pub(crate) use grond_engine::things::{RoomId, Things};
pub(crate) use rustc_hash::FxHashMap;
pub(crate) use serde::{Deserialize, Serialize};
