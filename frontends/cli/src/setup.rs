//! What follows a game's name on the command line.

use std::path::PathBuf;

use clap::Args;
use grond_adventure::Designer;
use grond_command::{Failure, Settings};
use grond_core::Recipe;

use crate::adventure::{Loaded, Scripts};
use crate::games::program;
use crate::origin::Origin;
use crate::text_games::text_game;

#[derive(Args)]
pub struct Setup {
    /// An adventure, for a game that has them: a bundled one's name, a file, or an added one's title
    adventure: Option<PathBuf>,
    #[command(flatten)]
    scripts: Scripts,
    #[command(flatten)]
    settings: Settings,
}

impl Setup {
    pub const fn names_an_adventure(&self) -> bool {
        self.adventure.is_some()
    }

    /// `create` is the setting of that name, unless one was given.
    pub fn recipe(&self, game: &str, create: &str) -> Result<Recipe, Failure> {
        Ok(self.recipe_and_adventure(game, create)?.0)
    }

    /// The [recipe](Self::recipe), and the adventure in it, if the game has adventures.
    pub fn recipe_and_adventure(
        &self,
        game: &str,
        create: &str,
    ) -> Result<(Recipe, Option<Loaded>), Failure> {
        let recipe = Recipe::new(game).set("create", create);
        let recipe = crate::adom::with_settings(recipe, &self.settings.settings)?;
        let unwanted = match &self.adventure {
            _ if let wanted @ Some(_) = text_game(game) => {
                let loaded = Loaded::named(wanted, self.adventure.as_deref(), &self.scripts)?
                    .or_with_bundled_script();
                let recipe = loaded.attach_to(recipe);
                let recipe = match Designer::is_wanted(&recipe) {
                    true => Origin::new(self.adventure.as_deref(), &self.scripts).attach_to(recipe),
                    false => recipe,
                };
                return Ok((recipe, Some(loaded)));
            }
            Some(adventure) => format!("`{}`", adventure.display()),
            None if self.scripts.scripts.is_empty() => return Ok((recipe, None)),
            None => "--script".to_owned(),
        };
        // An unknown game is the first thing to mend.
        let game = program().catalog().start(&recipe)?;
        let title = &game.guide().title;
        Err(Failure::Input(format!("{title} has no adventures; leave out {unwanted}")))
    }
}
