//! What it takes to start the same game again.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// A game's name, seed, settings and content. Saves and replays carry one, and a
/// [`Catalog`](crate::game::Catalog) builds from it.
///
/// ```
/// let recipe = grond_core::Recipe::new("rog").with_seed(7).set("name", "Ada");
/// assert_eq!(recipe.setting("name"), Some("Ada"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub(crate) game: String,
    pub(crate) seed: u64,
    pub(crate) settings: BTreeMap<String, String>,
    pub(crate) attachments: BTreeMap<String, Arc<str>>,
    /// Each plug-in's full name and version. Building fills this in.
    pub(crate) plugins: BTreeMap<String, u32>,
}

impl Recipe {
    /// The game whose world plug-in has that name, with seed 0 and no settings.
    pub fn new(game: &str) -> Self {
        Self { game: game.to_owned(), ..Self::default() }
    }

    /// Sets the seed.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Adds a setting. It is checked when the game is built.
    #[must_use]
    pub fn set(mut self, key: &str, value: &str) -> Self {
        self.settings.insert(key.to_owned(), value.to_owned());
        self
    }

    /// Adds content for a plug-in to [read](crate::game::Rules::attachment). Saves and
    /// replays embed it, so they do not need the file that it came from.
    #[must_use]
    pub fn attach(mut self, name: &str, text: impl Into<Arc<str>>) -> Self {
        self.attachments.insert(name.to_owned(), text.into());
        self
    }

    /// Takes a setting out.
    #[must_use]
    pub fn unset(mut self, key: &str) -> Self {
        self.settings.remove(key);
        self
    }

    /// Takes all [attached](Self::attach) content out.
    #[must_use]
    pub fn without_attachments(self) -> Self {
        Self { attachments: BTreeMap::new(), ..self }
    }

    /// The name of the world plug-in.
    pub fn game(&self) -> &str {
        &self.game
    }

    /// The seed that the game starts from.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// A setting's value, if it was given.
    pub fn setting(&self, key: &str) -> Option<&str> {
        self.settings.get(key).map(String::as_str)
    }

    /// The settings that were given, as keys and values, in the order of the keys.
    pub fn settings(&self) -> impl Iterator<Item = (&str, &str)> {
        self.settings.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// The content attached under that name.
    pub fn attachment(&self, name: &str) -> Option<&str> {
        self.attachments.get(name).map(AsRef::as_ref)
    }

    /// Everything attached, as names and texts, in the order of the names.
    pub fn attachments(&self) -> impl Iterator<Item = (&str, &str)> {
        self.attachments.iter().map(|(name, text)| (name.as_str(), text.as_ref()))
    }

    /// Equal for two built games that differ only in their seeds.
    pub(crate) fn fingerprint(&self) -> u64 {
        let bytes = postcard::to_stdvec(&(&self.plugins, &self.settings, &self.attachments));
        xxhash_rust::xxh3::xxh3_64(&bytes.expect("maps of text and numbers can be encoded"))
    }
}
