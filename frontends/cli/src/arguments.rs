//! The arguments that several commands share.

use std::path::PathBuf;

use clap::Args;
use grond_adventure::Designer;
use grond_core::Recipe;

use crate::adventure::{Loaded, Scripts};
use crate::failure::Failure;
use crate::games::{catalog, text_game};
use crate::origin::Origin;

/// What follows a game's name.
#[derive(Args)]
pub struct Setup {
    /// An adventure, for a game that has them: a bundled one's name, a file, or an added one's title
    adventure: Option<PathBuf>,
    #[command(flatten)]
    scripts: Scripts,
    /// One of the game's settings, such as name=Ada or bench=tough
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = setting)]
    settings: Vec<(String, String)>,
}

impl Setup {
    pub const fn names_an_adventure(&self) -> bool {
        self.adventure.is_some()
    }

    /// `create` is the setting of that name, unless one was given.
    pub fn recipe(&self, game: &str, create: &str) -> Result<Recipe, Failure> {
        let recipe = Recipe::new(game).set("create", create);
        let recipe = crate::adom::with_settings(recipe, &self.settings)?;
        let unwanted = match &self.adventure {
            _ if let wanted @ Some(_) = text_game(game) => {
                let loaded = Loaded::named(wanted, self.adventure.as_deref(), &self.scripts)?
                    .or_with_bundled_script();
                let recipe = loaded.attach_to(recipe);
                return Ok(match Designer::is_wanted(&recipe) {
                    true => Origin::new(self.adventure.as_deref(), &self.scripts).attach_to(recipe),
                    false => recipe,
                });
            }
            Some(adventure) => format!("`{}`", adventure.display()),
            None if self.scripts.scripts.is_empty() => return Ok(recipe),
            None => "--script".to_owned(),
        };
        // An unknown game is the first thing to mend.
        let game = catalog().start(&recipe)?;
        let title = &game.guide().title;
        Err(Failure::Input(format!("{title} has no adventures; leave out {unwanted}")))
    }
}

pub fn setting(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE, as in name=Ada")?;
    Ok((key.trim().to_owned(), value.trim().to_owned()))
}

pub fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}
