//! The `grond` command: the one place that names the games. `docs/command.md` is its manual.

mod add;
mod adom;
mod adventure;
mod bench;
mod character;
mod check;
mod convert;
mod eamon_files;
mod export;
mod games;
mod input;
mod list;
mod map;
mod new;
mod origin;
mod play;
mod reader;
mod remove;
mod setup;
mod sim;
mod text_games;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use grond_command::{Failure, ReplayOptions, ServeOptions, TestOptions};
use grond_eamon::EamonGame;
use grond_imagery::ImageryGame;
use grond_terminal::Console;
use grond_web::Server;

use crate::add::Add;
use crate::character::Character;
use crate::check::Check;
use crate::convert::Convert;
use crate::export::Export;
use crate::games::program;
use crate::list::List;
use crate::map::Map;
use crate::new::New;
use crate::play::Play;
use crate::reader::Adventures;
use crate::remove::Remove;
use crate::setup::Setup;
use crate::sim::Sim;

/// Turn-based role-playing games. With no command, opens a menu of games, saves and adventures.
#[derive(Parser)]
#[command(name = "grond", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Play a new game, or go on with a saved one
    Play(Play),
    /// Play a recording back, and check that it still gives the same game
    Replay(ReplayOptions),
    /// Let a bot play one game for each of many seeds, and try an adventure on the test bench
    Sim(Sim),
    /// Play generated games, and check that the rules keep their invariants
    Test {
        /// The game: rog, eamon, imagery or adom
        game: String,
        #[command(flatten)]
        setup: Setup,
        #[command(flatten)]
        options: TestOptions,
    },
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
    Serve(ServeOptions),
    /// Write a game as a web site that any host can serve
    Export(Export),
}

fn run() -> Result<(), Failure> {
    match Arguments::try_parse()?.command {
        None => Ok(program().frontend().menu(Console::detect())?),
        Some(Task::Play(play)) => play.run(),
        Some(Task::Replay(replay)) => replay.run(&program()),
        Some(Task::Sim(sim)) => sim.run(),
        Some(Task::Test { game, setup, options }) => {
            options.run(&program(), &setup.recipe(&game, "auto")?)
        }
        Some(Task::Check(check)) => check.run(),
        Some(Task::List(list)) => list.run(),
        Some(Task::Map(map)) => map.run(),
        Some(Task::New(new)) => new.run(),
        Some(Task::Convert(convert)) => convert.run(),
        Some(Task::Add(add)) => add.run(),
        Some(Task::Remove(remove)) => remove.run(),
        Some(Task::Character(character)) => character.run(),
        Some(Task::Serve(options)) => {
            let server = Server::from(program().environment().clone()).reader(Adventures);
            options.run(server.workshop(EamonGame).workshop(ImageryGame))
        }
        Some(Task::Export(export)) => export.run(),
    }
}

fn main() -> ExitCode {
    run().map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
