//! `grond export`.

use std::path::PathBuf;

use clap::Args;
use grond_adventure::attachments::{ADVENTURE, LIBRARY, SCRIPT};
use grond_command::{ExportOptions, Failure, refuse};
use grond_core::Recipe;
use grond_web::Export as Site;

use crate::adventure::{Loaded, Scripts};
use crate::games::program;
use crate::text_games::{TextGame, text_game};

/// The files of a site that a writer may replace.
const ADVENTURE_FILE: &str = "adventure.toml";
const SCRIPT_FILE: &str = "adventure.script.toml";

#[derive(Args)]
pub struct Export {
    /// The game: rog, eamon, imagery or adom
    game: String,
    /// An adventure, for a game that has them: a bundled one's name, a file, or an added one's title
    adventure: Option<PathBuf>,
    #[command(flatten)]
    options: ExportOptions,
}

impl Export {
    pub fn run(&self) -> Result<(), Failure> {
        let game = program().catalog().start(&Recipe::new(&self.game))?;
        let (name, title) = (game.recipe().game(), &game.guide().title);
        let site = Site::new("grond-site", title).features(&["site", name]);
        let site = site.source(env!("CARGO_MANIFEST_DIR"));
        self.options.run(&match (text_game(name), &self.adventure) {
            (Some(game), _) => self.with_adventure(site.adventure(ADVENTURE_FILE), game)?,
            (None, Some(it)) => refuse!("{title} has no adventures; leave out `{}`", it.display()),
            (None, None) => site,
        })
    }

    /// With none named, a site keeps the adventure that it has, which its writer may have changed.
    fn with_adventure(&self, site: Site, game: TextGame) -> Result<Site, Failure> {
        let (kept, no_scripts) =
            (self.options.folder().join(ADVENTURE_FILE), Scripts { scripts: Vec::new() });
        if self.adventure.is_none() && kept.exists() {
            return Loaded::file(Some(game), &kept, &[]).map(|_| site);
        }
        let loaded = Loaded::named(Some(game), self.adventure.as_deref(), &no_scripts)?;
        if loaded.attachments().filter(|(name, _)| name.starts_with(SCRIPT)).count() > 1 {
            refuse!("a site has one script, and that adventure has several; name its file");
        }
        Ok(loaded.attachments().fold(site.file(SCRIPT_FILE, None), |site, (name, text)| {
            let other = if name == ADVENTURE { ADVENTURE_FILE } else { SCRIPT_FILE };
            site.file(name.strip_prefix(LIBRARY).unwrap_or(other), Some(text.into()))
        }))
    }
}
