//! What the player can do: actions, the verbs that check them, questions and keys.
//!
//! A [`Verb`] is a read-only check that turns an [`Action`] into an intent, or refuses it.
//! The list of legal actions comes from the same checks, so it cannot disagree with them,
//! and a refusal has nothing to roll back.

mod action;
pub(crate) mod clarify;
mod keys;
mod names;
mod offers;
mod prompt;
mod verb;
mod vocabulary;

pub use action::{ActError, Action, Refusal};
pub use clarify::Perform;
pub use keys::{Binding, Command, KeyPress, Keys, ParseKeysError};
pub use names::{Named, Referent, cuts, find, without_article};
pub use offers::Offers;
pub use prompt::{Choice, Entry, Prompt};
pub use verb::Verb;
pub use vocabulary::VerbHelp;
pub(crate) use vocabulary::{SharedVocabulary, Vocabulary};

pub use crate::question::{Question, Questions};
