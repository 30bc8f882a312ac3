//! `grond map`.

use std::path::PathBuf;

use clap::Args;
use grond_command::{Failure, MapOptions, refuse};
use grond_core::Recipe;
use grond_core::maps::RoomMap;

use crate::adventure::{Loaded, Scripts};
use crate::games::program;
use crate::text_games::text_game;

/// The games that have levels in place of adventures.
const DUNGEONS: [&str; 2] = ["rog", "adom"];
const SEED_HELP: &str = "For rog and adom: the game whose level to draw [default: one at random]";
const DEPTH_HELP: &str =
    "For rog and adom: how far down the level is; 0 is ADOM's wilderness [default: 1]";

#[derive(Args)]
#[command(mut_arg("seed", |it| it.help(SEED_HELP)), mut_arg("depth", |it| it.help(DEPTH_HELP)))]
pub struct Map {
    /// A bundled adventure's name, a file, or an added one's title; or rog or adom, for a level
    adventure: PathBuf,
    #[command(flatten)]
    scripts: Scripts,
    #[command(flatten)]
    options: MapOptions,
}

impl Map {
    pub fn run(mut self) -> Result<(), Failure> {
        let is_named = |game: &&str| self.adventure.as_os_str().eq_ignore_ascii_case(game);
        let Some(game) = DUNGEONS.into_iter().find(is_named) else {
            return self.options.draw(|| self.rooms(), RoomMap::to_text, RoomMap::to_svg);
        };
        if !self.scripts.scripts.is_empty() {
            refuse!("`{game}` has no adventures; leave out --script");
        }
        self.options.depth.get_or_insert(1);
        self.options.draw_level(&program(), Recipe::new(game).set("create", "auto"))
    }

    fn rooms(&self) -> Result<RoomMap, Failure> {
        let (name, path) = (self.adventure.to_string_lossy(), &self.adventure);
        if let Some(game) = text_game(&name).filter(|_| !path.exists()) {
            let (title, bundled) = (game.title(), game.hall().bundled);
            let advice = format!("name one of its adventures, such as `{}`", bundled[0].0);
            refuse!("{title} has no map of its own; {advice}");
        }
        if self.options.seed.is_some() || self.options.depth.is_some() {
            let why = "--seed and --depth are for rog and adom; an adventure has one map";
            return Err(Failure::Input(why.to_owned()));
        }
        Ok(Loaded::named(None, Some(path), &self.scripts)?.adventure.map())
    }
}
