//! A game's state: the components and resources that plug-ins registered as
//! [`Saved`](crate::saved::Saved), and how they are copied, hashed and encoded.

mod census;
mod hash;
mod kinds;
mod merge;
mod packed;
mod registry;

pub use hash::{NotAHash, StateHash};
pub use kinds::Bulky;
pub use merge::merge_thing;
pub use packed::PackedEntities;
pub(crate) use registry::Registry;
pub use registry::{OtherRules, Snapshot};
