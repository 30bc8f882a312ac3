//! Short names that are values: they name stats, pools, timers and dice streams.

use std::fmt;

use compact_str::CompactString;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A name of at most [`Key::MAX_LEN`] bytes.
///
/// A key is `Copy`, can be a constant, compares in a few instructions and is saved as its
/// text. So plug-ins add names without a registry, and a save does not depend on load order.
///
/// ```
/// use grond_core::Key;
///
/// const HUNGER: Key = Key::new("hunger");
/// assert_eq!(HUNGER.as_str(), "hunger");
/// assert_eq!(Key::try_new("a name that is far too long"), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    /// The name, then zeros, then its length: three words, which are compared at one go.
    bytes: [u8; Key::MAX_LEN + 1],
}

impl Key {
    /// The length of the longest key, in bytes.
    pub const MAX_LEN: usize = 23;

    /// The key for a name written in the source.
    ///
    /// # Panics
    ///
    /// If the name is too long. In a constant, that is a compile error.
    pub const fn new(name: &str) -> Self {
        Self::try_new(name).expect("a key is at most 23 bytes long")
    }

    /// The key for a name that came from outside, unless it is too long.
    pub const fn try_new(name: &str) -> Option<Self> {
        if name.len() > Self::MAX_LEN {
            return None;
        }
        let mut bytes = [0; Self::MAX_LEN + 1];
        bytes.split_at_mut(name.len()).0.copy_from_slice(name.as_bytes());
        bytes[Self::MAX_LEN] = name.len() as u8;
        Some(Self { bytes })
    }

    /// One of 64 bits, picked by the first letters, for a quick test that a key is not in a set.
    #[inline]
    pub(crate) const fn bit(self) -> u64 {
        let [a, b, c, d, e, f, g, h, ..] = self.bytes;
        let letters = u64::from_le_bytes([a, b, c, d, e, f, g, h]);
        1 << (letters.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 58)
    }

    /// The name.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..usize::from(self.bytes[Self::MAX_LEN])])
            .expect("a key is copied from a str")
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = CompactString::deserialize(deserializer)?;
        Self::try_new(&name).ok_or_else(|| {
            serde::de::Error::custom(format_args!(
                "the name {name:?} is too long: use at most {} bytes",
                Self::MAX_LEN
            ))
        })
    }
}

/// Declares a kind of name, so that a stat cannot be passed where a pool is meant.
macro_rules! named {
    ($(#[$doc:meta])* $kind:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(transparent)]
        pub struct $kind($crate::key::Key);

        impl $kind {
            /// One of your own, under the limits of [`Key::new`](crate::key::Key::new).
            pub const fn new(name: &str) -> Self {
                Self($crate::key::Key::new(name))
            }

            /// Its name.
            pub const fn key(self) -> $crate::key::Key {
                self.0
            }
        }

        impl From<$crate::key::Key> for $kind {
            fn from(key: $crate::key::Key) -> Self {
                Self(key)
            }
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}
pub(crate) use named;
