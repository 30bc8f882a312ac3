//! The arguments that several commands share.

use clap::Args;
use grond_core::Recipe;

/// The `--set` arguments.
#[derive(Args, Debug)]
pub struct Settings {
    /// One of the game's settings, such as name=Ada
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = parse_setting)]
    pub settings: Vec<(String, String)>,
}

impl Settings {
    /// `recipe` with these settings, which replace any of the same keys.
    pub fn apply_to(&self, recipe: Recipe) -> Recipe {
        self.settings.iter().fold(recipe, |recipe, (key, value)| recipe.set(key, value))
    }
}

/// Reads `KEY=VALUE`.
pub fn parse_setting(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE, as in name=Ada")?;
    Ok((key.trim().to_owned(), value.trim().to_owned()))
}

/// Reads a seed.
pub fn parse_seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}
