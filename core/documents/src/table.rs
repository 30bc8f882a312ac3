//! A plug-in's own tables, read straight into its types.

use bevy_ecs::prelude::Resource;
use grond_engine::errors::BuildError;
use grond_engine::game::Rules;
use serde::de::DeserializeOwned;

use crate::source::Source;
use crate::tree::deserialize::AddedChoice;

#[derive(Resource, Clone, Default)]
struct AddedChoices(Vec<AddedChoice>);

/// Reads a plug-in's tables.
pub trait TableRules {
    /// Reads the TOML [attached](grond_engine::recipe::Recipe::attach) as `name`, or else `bundled`. Saves embed
    /// the text, so a game under way keeps the table that it began with. Give a column that is
    /// added later `#[serde(default)]`, since the copies in older saves lack it.
    ///
    /// ```
    /// use grond_core::prelude::*;
    ///
    /// #[derive(Resource, serde::Deserialize)]
    /// struct Prices {
    ///     torch: u32,
    /// }
    ///
    /// fn build(rules: &mut Rules) -> Result<(), BuildError> {
    ///     let prices: Prices = rules.table("prices.toml", "torch = 3")?;
    ///     rules.unsaved(prices);
    ///     Ok(())
    /// }
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not a `T`. The error gives the line and the column of each mistake.
    fn table<T: DeserializeOwned>(&mut self, name: &str, bundled: &str) -> Result<T, BuildError>;

    /// Lets the tables that are read from now on use `word`, followed by a `T`, as a choice of the
    /// enum whose serde name is `to`. Each `T` is given to `keep`. The enum gets the word, and the
    /// number that `keep` returns, in its tuple variant that is named `*`.
    fn add_choice<T: DeserializeOwned>(
        &mut self,
        to: &'static str,
        word: &'static str,
        keep: impl Fn(T) -> u32 + Send + Sync + 'static,
    ) -> &mut Self;
}

impl TableRules for Rules {
    fn table<T: DeserializeOwned>(&mut self, name: &str, bundled: &str) -> Result<T, BuildError> {
        let text = self.attach_default(name, bundled).attachment(name).unwrap_or(bundled);
        let source = Source::new(name, text);
        let added = self.world().get_resource::<AddedChoices>().map_or(&[][..], |all| &all.0);
        source.deserialize_with(added).map_err(|error| BuildError::Content(error.to_string()))
    }

    fn add_choice<T: DeserializeOwned>(
        &mut self,
        to: &'static str,
        word: &'static str,
        keep: impl Fn(T) -> u32 + Send + Sync + 'static,
    ) -> &mut Self {
        let mut all: AddedChoices = self.world().get_resource().cloned().unwrap_or_default();
        all.0.push(AddedChoice::new(to, word, keep));
        self.unsaved(all)
    }
}
