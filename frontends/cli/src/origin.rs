//! Where a designer's game came from, so that `reload` can read it again, even after `--load`.

use std::path::{self, Path, PathBuf};

use grond_adventure::attachments::ORIGIN;
use grond_core::Recipe;
use serde::{Deserialize, Serialize};

use crate::adventure::{Loaded, Scripts};
use crate::eamon_files;
use crate::text_games::{TEXT_GAMES, text_game};

/// What named an adventure and its scripts on the command line.
#[derive(Serialize, Deserialize)]
pub struct Origin {
    adventure: Option<PathBuf>,
    scripts: Vec<PathBuf>,
}

impl Origin {
    /// A save may be loaded in another folder, so paths are made absolute. A title stays as it is.
    pub fn new(adventure: Option<&Path>, scripts: &Scripts) -> Self {
        let anchored = |path: &Path| {
            let absolute =
                path::absolute(path).ok().filter(|_| eamon_files::split(path).0.exists());
            absolute.unwrap_or_else(|| path.to_owned())
        };
        let is_bundled = |path: &&Path| {
            let mut bundled = TEXT_GAMES.into_iter().flat_map(|game| game.hall().bundled);
            bundled.any(|(name, _)| path.as_os_str().eq_ignore_ascii_case(name))
        };
        Self {
            // A bundled adventure comes before a file of its name.
            adventure: adventure.filter(is_bundled).map(Path::to_owned).or(adventure.map(anchored)),
            scripts: scripts.scripts.iter().map(|path| anchored(path)).collect(),
        }
    }

    /// A path that is not Unicode cannot be noted, and `reload` then says that it has no file.
    pub fn attach_to(&self, recipe: Recipe) -> Recipe {
        match serde_json::to_string(self) {
            Ok(json) => recipe.attach(ORIGIN, json),
            Err(_) => recipe,
        }
    }

    /// A recipe with the files that `recipe` was made from, as they are now.
    pub fn read_again(recipe: &Recipe) -> Result<Recipe, String> {
        let origin = recipe.attachment(ORIGIN).and_then(|json| serde_json::from_str(json).ok());
        let origin: Self =
            origin.ok_or("This adventure has no file; name one after the game, to work on it.")?;
        let (game, scripts) =
            (text_game(recipe.game()), Scripts { scripts: origin.scripts.clone() });
        let loaded = Loaded::named_quietly(game, origin.adventure.as_deref(), &scripts);
        let loaded = loaded.map_err(|failure| failure.to_string())?;
        Ok(origin.attach_to(loaded.or_with_bundled_script().attach_to(Recipe::new(recipe.game()))))
    }
}
