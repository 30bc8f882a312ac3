//! Finding adventures by words of their titles.

use grond_core::text::unaccented;

use crate::world::prelude::*;

/// The first 32 bytes of what was typed, in plain spelling and padded with spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::world) struct Search([u8; 32]);

impl Search {
    pub(super) fn new(typed: &str) -> Self {
        let (typed, mut bytes) = (plain(typed), [b' '; 32]);
        let length = typed.floor_char_boundary(bytes.len());
        bytes[..length].copy_from_slice(&typed.as_bytes()[..length]);
        Self(bytes)
    }

    /// Whether every word stands somewhere in the title.
    pub(super) fn finds(&self, title: &str) -> bool {
        let title = plain(title);
        String::from_utf8_lossy(&self.0).split_whitespace().all(|word| title.contains(word))
    }
}

/// The text in lower case, without accents or apostrophes, and with spaces for other punctuation.
fn plain(text: &str) -> String {
    unaccented(text).to_lowercase().replace('\'', "").replace(|c: char| !c.is_alphanumeric(), " ")
}
