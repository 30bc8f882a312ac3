//! The command line of a program that is one game.

use std::env;
use std::process::ExitCode;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use grond_core::Recipe;
use grond_terminal::Console;
use grond_web::{Export, Server};

use crate::{ExportOptions, Failure, MapOptions, PlayOptions, Program, ReplayOptions};
use crate::{ServeOptions, Settings, SimOptions, TestOptions, refuse};

#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
    #[command(flatten)]
    play: WithSettings<PlayOptions>,
}

#[derive(Subcommand)]
enum Task {
    /// Play a new game, or go on with a saved one
    Play(WithSettings<PlayOptions>),
    /// Play a recording back, and check that it still gives the same game
    Replay(ReplayOptions),
    /// Let a bot play one game for each of many seeds
    Sim(WithSettings<SimOptions>),
    /// Play generated games, and check that the rules keep their invariants
    Test(WithSettings<TestOptions>),
    /// Draw a whole level
    Map(WithSettings<MapOptions>),
    /// Play, and watch replays, in a browser
    Serve(ServeOptions),
    /// Write the game as a web site that any host can serve
    Export(ExportOptions),
}

#[derive(Args)]
struct WithSettings<T: Args> {
    #[command(flatten)]
    options: T,
    #[command(flatten)]
    settings: Settings,
}

impl Program {
    /// Obeys the process's arguments, for the program's first game.
    pub fn run(&self) -> ExitCode {
        self.obey().map_or_else(Failure::report, |()| ExitCode::SUCCESS)
    }

    fn obey(&self) -> Result<(), Failure> {
        let Some(game) = self.catalog().games().next() else {
            refuse!("there is no game to play; add a plug-in whose `role` is `Role::World`");
        };
        if env::args_os().len() < 2 {
            return Ok(self.frontend().menu(Console::detect())?);
        }
        let about = format!(
            "{}\n\nWith no arguments, opens the title screen. With options alone, plays.",
            self.environment().title()
        );
        let matches = Arguments::command().about(about).long_about(None).try_get_matches()?;
        let Arguments { task, play } = Arguments::from_arg_matches(&matches)?;
        let recipe = |settings: Settings, create: &str| {
            settings.apply_to(Recipe::new(game.name()).set("create", create))
        };
        match task.unwrap_or(Task::Play(play)) {
            Task::Play(WithSettings { options, settings }) => {
                let session = options.open(self, |create| Ok(recipe(settings, create)))?;
                options.play(self, session, Console::detect())
            }
            Task::Replay(options) => options.run(self),
            Task::Sim(it) => it.options.run(self, &recipe(it.settings, "auto")),
            Task::Test(it) => it.options.run(self, &recipe(it.settings, "auto")),
            Task::Map(it) => it.options.draw_level(self, recipe(it.settings, "auto")),
            Task::Serve(options) => {
                options.run(Server::from(self.environment().clone()).tiles(self.tileset()?))
            }
            Task::Export(it) => {
                self.tileset()?;
                it.run(&Export::new(self.command(), self.environment().title()))
            }
        }
    }
}
