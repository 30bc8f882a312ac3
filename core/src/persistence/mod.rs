//! Keeping a game: snapshots in memory, saves as bytes, replays as text, and the state hash.
//!
//! All four cover the same state: the components and resources that plug-ins registered as
//! [`Saved`]. `docs/formats.md` describes the stored forms.

mod archive;
mod hash;
mod history;
mod kinds;
#[cfg(feature = "documents")]
mod merge;
mod parcel;
mod playback;
mod registry;
mod replay;
mod replay_text;
mod save;
mod shape;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use archive::FormatError;
#[cfg(feature = "files")]
pub(crate) use archive::Kind;
pub(crate) use archive::Section;
pub use hash::{NotAHash, StateHash};
pub(crate) use kinds::Bulky;
#[cfg(feature = "documents")]
pub(crate) use merge::merge_thing;
pub(crate) use parcel::Parcel;
pub use playback::{Divergence, Playback};
pub(crate) use registry::Registry;
pub use registry::{OtherRules, Snapshot};
pub use replay::Replay;
pub use replay_text::ReplayError;
#[cfg(feature = "files")]
pub(crate) use save::Owner;
pub use save::{Label, LoadError, Save, SaveError};
pub use shape::SavedType;
pub(crate) use shape::Shapes;

/// A component or resource that is part of a game's state.
///
/// It refers to things by [`Id`](crate::things::Id), never by `Entity`, and holds nothing that
/// serialises in an arbitrary order, such as a `HashMap`.
///
/// Saves use `postcard`, which cannot skip or default a field. A save records the type's
/// [shape](SavedType::shape()), and is refused if that has changed. So when the type changes, raise
/// its version and upgrade the old form:
///
/// ```
/// use grond_core::persistence::OldValue;
/// use grond_core::prelude::*;
///
/// #[derive(Component, Clone, serde::Serialize, serde::Deserialize)]
/// struct Purse {
///     gold: u32,
///     gems: u32,
/// }
///
/// impl Saved for Purse {
///     const NAME: &'static str = "mygame.purse";
///     const VERSION: u32 = 2;
///
///     fn upgrade(old: OldValue) -> Option<Self> {
///         // Version 1 held only the gold.
///         Some(Self { gold: old.read()?, gems: 0 })
///     }
/// }
/// ```
pub trait Saved: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The name of its section in a save. It never changes; start it with the plug-in's.
    const NAME: &'static str;
    /// The version of its serialised form.
    const VERSION: u32 = 1;

    /// The value that an older version saved, or `None` if it cannot be read.
    fn upgrade(_old: OldValue) -> Option<Self> {
        None
    }
}

/// A value as an older version saved it.
#[derive(Clone, Copy, Debug)]
pub struct OldValue<'a> {
    version: u32,
    bytes: &'a [u8],
}

impl OldValue<'_> {
    /// The [`Saved::VERSION`] that wrote it.
    pub const fn version(self) -> u32 {
        self.version
    }

    /// The value, given the type that it had then.
    pub fn read<T: DeserializeOwned>(self) -> Option<T> {
        archive::decode(self.bytes)
    }
}
