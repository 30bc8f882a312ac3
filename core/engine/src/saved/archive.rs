//! The binary container: magic, format version, length, checksum, then named sections.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{OldValue, Saved, SavedType};
use crate::text::quoted;

/// Why stored bytes cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// They are some other kind of file.
    #[error("it is not a Grond {0}, or its first bytes are damaged")]
    Foreign(&'static str),
    /// Their end is missing.
    #[error("it is damaged (cut short after {} {}); use another copy", .0, if *.0 == 1 { "byte" } else { "bytes" })]
    CutShort(usize),
    /// They were changed after they were written.
    #[error("it is damaged: its checksum does not match; use another copy")]
    Checksum,
    /// A later release wrote them.
    #[error(
        "it comes from a newer version of Grond (format {0}), or is damaged; update Grond to open it"
    )]
    NewerFormat(u32),
    /// A later release, or another set of plug-ins, wrote one of their sections.
    #[error("its section {} comes from a newer version of Grond, or from a plug-in that is missing; update Grond to open it", quoted(.0))]
    NewerSection(String),
    /// A section is missing, or does not hold what its name says.
    #[error("it is damaged: its section {} cannot be read; use another copy", quoted(.0))]
    BadSection(String),
    /// A type is not as it was when they were written, but has the same [`Saved::VERSION`].
    #[error(
        "the type `{rust_name}` (saved as `{name}`) has changed since it was written: {change}. \
         Open it with the program that wrote it, or have this one raise the type's \
         `Saved::VERSION` and read the old form in `Saved::upgrade`"
    )]
    ChangedType {
        /// Its [`Saved::NAME`].
        name: &'static str,
        /// Its path in the program.
        rust_name: &'static str,
        /// How it differs.
        change: String,
    },
    /// They hold an earlier version of a type, which its [`Saved::upgrade`] does not read.
    #[error(
        "it holds version {version} of the type `{rust_name}` (saved as `{name}`). Open it with \
         the program that wrote it, or have this one read that version in `Saved::upgrade`"
    )]
    NotUpgraded {
        /// Its [`Saved::NAME`].
        name: &'static str,
        /// Its path in the program.
        rust_name: &'static str,
        /// The version that they hold.
        version: u32,
    },
}

/// A kind of file that uses the container.
#[derive(Clone, Debug)]
pub struct FileFormat {
    /// The bytes with which it begins.
    pub magic: &'static [u8; 8],
    /// What errors call it.
    pub name: &'static str,
    /// The version that is written, and the latest that is read.
    pub format: u32,
}

/// A named and versioned part of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Section {
    pub(crate) name: String,
    pub(super) version: u32,
    pub(crate) bytes: Vec<u8>,
}

impl Section {
    /// The section that holds one value.
    pub fn of<T: Saved>(value: &T) -> postcard::Result<Self> {
        Ok(Self::holding::<T>(postcard::to_stdvec(value)?))
    }

    pub(crate) fn holding<T: Saved>(bytes: Vec<u8>) -> Self {
        Self { name: T::NAME.to_owned(), version: T::VERSION, bytes }
    }

    pub(crate) fn named(self, name: &str) -> Self {
        Self { name: name.to_owned(), ..self }
    }

    /// Takes `T`'s section out of the list, and reads it.
    pub(crate) fn take<T: Saved>(sections: &mut Vec<Self>) -> Result<T, FormatError> {
        let at = sections.iter().position(|section| section.name == T::NAME);
        let section =
            sections.remove(at.ok_or_else(|| FormatError::BadSection(T::NAME.to_owned()))?);
        section.value()
    }

    /// The one value that it holds.
    pub fn value<T: Saved>(&self) -> Result<T, FormatError> {
        if self.name != T::NAME {
            return Err(FormatError::NewerSection(self.name.clone()));
        }
        self.read(&self.bytes)
    }

    /// A value that was written under this section's version.
    pub(crate) fn read<T: Saved>(&self, bytes: &[u8]) -> Result<T, FormatError> {
        match self.version {
            version if version > T::VERSION => Err(FormatError::NewerSection(self.name.clone())),
            version if version < T::VERSION => T::upgrade(OldValue { version, bytes })
                .ok_or_else(|| SavedType::of::<T>().not_upgraded(version)),
            // The checksum has shown that these are the bytes that were written.
            _ => decode(bytes).ok_or_else(|| {
                SavedType::of::<T>().changed("it does not accept the stored value".to_owned())
            }),
        }
    }

    pub(crate) fn damaged(&self) -> FormatError {
        FormatError::BadSection(self.name.clone())
    }
}

/// The value that fills `bytes` exactly.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (value, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(value)
}

impl FileFormat {
    /// The bytes of a file that holds these sections.
    pub fn write(&self, sections: &[&Section]) -> Vec<u8> {
        let body = postcard::to_stdvec(sections).expect("names, numbers and bytes can be encoded");
        let (length, checksum) = (body.len() as u64, xxh3_64_with_seed(&body, self.format.into()));
        [
            self.magic,
            &self.format.to_le_bytes()[..],
            &length.to_le_bytes(),
            &checksum.to_le_bytes(),
            &body,
        ]
        .concat()
    }

    /// The sections of a file, after checking its header and its checksum.
    pub fn read(&self, bytes: &[u8]) -> Result<Vec<Section>, FormatError> {
        if !self.recognises(bytes) {
            return Err(FormatError::Foreign(self.name));
        }
        let cut_short = || FormatError::CutShort(bytes.len());
        let (_magic, rest) = bytes.split_first_chunk::<8>().ok_or_else(cut_short)?;
        let (format, rest) = rest.split_first_chunk().ok_or_else(cut_short)?;
        let format = u32::from_le_bytes(*format);
        if format > self.format {
            return Err(FormatError::NewerFormat(format));
        }
        let (length, rest) = rest.split_first_chunk().ok_or_else(cut_short)?;
        let (checksum, body) = rest.split_first_chunk().ok_or_else(cut_short)?;
        let length = u64::from_le_bytes(*length);
        let intact = u64::from_le_bytes(*checksum) == xxh3_64_with_seed(body, format.into());
        match (intact, length.cmp(&(body.len() as u64))) {
            (true, std::cmp::Ordering::Equal) => {
                decode(body).ok_or(FormatError::BadSection("index".to_owned()))
            }
            (false, std::cmp::Ordering::Greater) => Err(cut_short()),
            _ => Err(FormatError::Checksum),
        }
    }

    /// Whether the bytes begin as this kind does, as far as they go.
    fn recognises(&self, bytes: &[u8]) -> bool {
        self.magic.iter().zip(bytes).all(|(magic, byte)| magic == byte)
    }
}
