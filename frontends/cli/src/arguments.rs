//! The command line, and the arguments that several commands share.

use clap::{Args, Parser, Subcommand};
use grond_core::Recipe;
use grond_core::text::quoted;

use crate::failure::Failure;
use crate::play::Play;
use crate::replay::Replay;
use crate::sim::Sim;

/// Turn-based role-playing games. With no command, opens a menu of games and saves.
#[derive(Parser)]
#[command(name = "grond", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a new game, or go on with a saved one
    Play(Play),
    /// Play a recording back, and check that it still gives the same game
    Replay(Replay),
    /// Let a bot play one game for each of many seeds
    Sim(Sim),
}

/// What follows a game's name.
#[derive(Args)]
pub struct Setup {
    /// An adventure, for a game that has them
    adventure: Option<String>,
    /// One of the game's settings, such as name=Ada or bench=tough
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = setting)]
    settings: Vec<(String, String)>,
}

impl Setup {
    /// `create` is the setting of that name, unless one was given.
    pub fn recipe(&self, game: &str, create: &str) -> Result<Recipe, Failure> {
        let recipe = Recipe::new(game).set("create", create);
        let recipe =
            self.settings.iter().fold(recipe, |recipe, (key, value)| recipe.set(key, value));
        let Some(adventure) = &self.adventure else { return Ok(recipe) };
        // An unknown game is the first thing to mend.
        let game = crate::catalog().start(&recipe)?;
        let (title, adventure) = (&game.guide().title, quoted(adventure));
        Err(Failure::Input(format!("{title} has no adventures; leave out {adventure}")))
    }
}

fn setting(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE, as in name=Ada")?;
    Ok((key.trim().to_owned(), value.trim().to_owned()))
}
