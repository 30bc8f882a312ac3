//! A file's name and text.

mod error;
mod lookalikes;

use std::sync::Arc;

pub(crate) use error::Cause;
pub use error::DocumentError;

use crate::encoding::{Guess, MAX_BYTES, TooLarge, decode_with_guess, normalised};

/// A file's text, and the name that errors call it by. A clone shares the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    name: Arc<str>,
    text: Arc<str>,
    pub(crate) guess: Option<Guess>,
}

impl Source {
    /// A source with that text. Its line ends and control characters are treated as by
    /// [`decode`](crate::encoding::decode).
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into().into(), text: normalised(text.into()).into(), guess: None }
    }

    /// A source from a file's bytes, in any encoding that [`decode`](crate::encoding::decode) knows.
    pub fn decode(name: impl Into<String>, bytes: &[u8]) -> Result<Self, DocumentError> {
        match decode_with_guess(bytes) {
            Ok((text, guess)) => Ok(Self { guess, ..Self::new(name, text) }),
            Err(error) => Err(Self::new(name, "").error(error)),
        }
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The name of the encoding that it was read as, such as `windows-1251`, if its bytes were
    /// not sound Unicode. Its letters may then be wrong.
    pub fn guessed_encoding(&self) -> Option<&'static str> {
        self.guess.map(|guess| guess.encoding.name())
    }

    /// What to tell the user if its [encoding was guessed](Self::guessed_encoding).
    ///
    /// ```
    /// let source = grond_core::document::Source::decode("a.toml", b"\nname = 'un caf\xe9'")?;
    /// let warning = source.encoding_warning().unwrap().to_string();
    /// assert!(warning.starts_with("a.toml: the file was read as windows-1252, since line 2"));
    /// # Ok::<(), grond_core::document::DocumentError>(())
    /// ```
    pub fn encoding_warning(&self) -> Option<DocumentError> {
        self.guess.map(|guess| self.error(guess.advice()))
    }

    /// Whether one is a clone of the other.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.text, &other.text)
    }

    /// Refuses a text longer than [`MAX_BYTES`].
    pub fn check_size(&self) -> Result<(), DocumentError> {
        if self.text.len() > MAX_BYTES { Err(self.error(TooLarge)) } else { Ok(()) }
    }
}
