//! The command line, and the arguments that several commands share.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use grond_core::Recipe;
use grond_core::adventures::Designer;

use crate::add::Add;
use crate::adventure::{Loaded, Scripts};
use crate::character::Character;
use crate::check::Check;
use crate::convert::Convert;
use crate::failure::Failure;
use crate::family::Family;
use crate::list::List;
use crate::map::Map;
use crate::new::New;
use crate::origin::Origin;
use crate::play::Play;
use crate::remove::Remove;
use crate::replay::Replay;
use crate::serve::Serve;
use crate::sim::Sim;
use crate::test::Test;

/// Turn-based role-playing games. With no command, opens a menu of games, saves and adventures.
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
    /// Let a bot play one game for each of many seeds, and try an adventure on the test bench
    Sim(Sim),
    /// Play generated games, and check that the rules keep their invariants
    Test(Test),
    /// Find the mistakes in an adventure, and play its walkthrough
    Check(Check),
    /// Print an adventure's rooms, items, monsters, effects, hints and triggers
    List(List),
    /// Draw an adventure's rooms, or a level of ROG or ADOM
    Map(Map),
    /// Start an adventure of your own, or generate a whole one
    New(New),
    /// Write an adventure as Grond's TOML, or as an Eamon Deluxe folder
    Convert(Convert),
    /// Put adventures in the Main Hall or the Towne
    Add(Add),
    /// Take an added adventure out again
    Remove(Remove),
    /// List, show, edit, resurrect or import the characters on file
    Character(Character),
    /// Play, watch replays and edit adventures in a browser
    Serve(Serve),
}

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
            _ if let family @ Some(_) = Family::named(game) => {
                let loaded = Loaded::named(family, self.adventure.as_deref(), &self.scripts)?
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
        let game = crate::catalog().start(&recipe)?;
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
