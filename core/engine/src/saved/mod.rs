//! What makes a type part of a save, and the container that saves are stored in.
//!
//! `docs/formats.md` describes the stored forms.

pub(crate) mod archive;
mod shape;

pub use archive::{FileFormat, FormatError, Section};
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use shape::{SavedType, Shapes};

use crate::errors::Fault;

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

/// Why a game could not be saved. Either is a bug in a plug-in.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The save would lose something.
    #[error(transparent)]
    Incomplete(#[from] Fault),
    /// A saved type uses a feature of serde that `postcard` lacks.
    #[error("`{name}` cannot be encoded: {reason}")]
    Encoding {
        /// Its [`Saved::NAME`].
        name: &'static str,
        /// What `postcard` said.
        reason: String,
    },
}

impl SaveError {
    /// Turns a failure to encode the type of that name into this error.
    #[doc(hidden)]
    pub fn encoding(name: &'static str) -> impl FnOnce(postcard::Error) -> Self {
        move |error| Self::Encoding { name, reason: error.to_string() }
    }
}

/// A saved value that is filed under a name, as a character is in a roster.
pub trait Record: Saved + PartialEq {
    /// Whose record it is. Names are compared as [`find_name`](crate::text::find_name) does.
    fn name(&self) -> &str;
}
