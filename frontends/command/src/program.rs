//! What all of a program's commands share.

use std::env;
use std::path::Path;

use grond_core::Catalog;
use grond_core::files::Home;
use grond_core::game::Plugins;
use grond_core::session::{Environment, Host};
#[cfg(not(target_family = "wasm"))]
use grond_terminal::Frontend;
use grond_web::Tileset;

use crate::Failure;

/// A program's name, its games, their hosts and the folder of the player's files.
#[derive(Clone, Debug)]
#[must_use = "call `run`, or give it to a command"]
pub struct Program {
    command: String,
    environment: Environment,
    tileset: Result<Option<Tileset>, String>,
}

impl Program {
    /// A program that a user starts by typing `command`.
    pub fn new(command: impl Into<String>, environment: Environment) -> Self {
        Self { command: command.into(), environment, tileset: Ok(None) }
    }

    /// The program of the first world among `plugins`. It bears that plug-in's `title`, keeps its
    /// files in a [folder](Home::named) of that plug-in's `name`, and is called what its binary is.
    pub fn of_game(plugins: impl Plugins) -> Self {
        let catalog = Catalog::new().add_plugins(plugins);
        let world = catalog.games().next().map(|world| (world.name(), world.title()));
        let (name, title) = world.unwrap_or(("grond", "Grond"));
        let binary = env::args_os().next().unwrap_or_default();
        let command = Path::new(&binary).file_stem().map_or(name.into(), |it| it.to_string_lossy());
        Self::new(command, Environment::new(catalog, Home::named(name)).with_title(title))
    }

    /// Adds the host of a game, which keeps such files as its scores.
    pub fn host(self, host: impl Host) -> Self {
        Self { environment: self.environment.with_host(host), ..self }
    }

    /// Gives the page a tileset: the text of its TOML file, and its PNG. A mistake in them is
    /// told by `serve` and `export`.
    pub fn tiles(self, toml: &str, png: &[u8]) -> Self {
        Self { tileset: Tileset::read(toml, png).map(Some).map_err(|it| it.to_string()), ..self }
    }

    /// Its tileset, if it has one.
    pub fn tileset(&self) -> Result<Option<Tileset>, Failure> {
        self.tileset.clone().map_err(Failure::Input)
    }

    /// What a user types to start it.
    pub fn command(&self) -> &str {
        &self.command
    }

    /// Its games, their hosts and its folder.
    pub const fn environment(&self) -> &Environment {
        &self.environment
    }

    /// Its games.
    pub const fn catalog(&self) -> &Catalog {
        self.environment.catalog()
    }

    /// Its menu and its screens in a terminal.
    #[cfg(not(target_family = "wasm"))]
    pub fn frontend(&self) -> Frontend {
        let load = format!("{} play --load", self.command);
        Frontend::from(self.environment.clone()).load_command(&load)
    }

    /// Answers the page of the exported site from now on.
    #[cfg(target_family = "wasm")]
    pub fn run(&self) -> std::process::ExitCode {
        // `export` has told of any mistake in the tileset.
        let tileset = self.tileset().ok().flatten();
        grond_web::InPage::from(self.environment.clone()).tiles(tileset).run();
        std::process::ExitCode::SUCCESS
    }
}
