//! The `grond` command: the one place that names the games. `docs/command.md` is its manual.

mod arguments;
mod failure;
mod play;
mod replay;
mod sim;

use std::process::ExitCode;

use clap::Parser;
use grond_core::Catalog;
use grond_rog::RogPlugins;
use grond_terminal::{Console, Frontend};

use crate::arguments::{Arguments, Command};
use crate::failure::Failure;

fn catalog() -> Catalog {
    Catalog::new().add_plugins(RogPlugins)
}

fn frontend() -> Frontend {
    Frontend::new(catalog()).load_command("grond play --load")
}

fn run() -> Result<(), Failure> {
    match Arguments::try_parse()?.command {
        None => Ok(frontend().menu(Console::detect())?),
        Some(Command::Play(play)) => play.run(),
        Some(Command::Replay(replay)) => replay.run(),
        Some(Command::Sim(sim)) => sim.run(),
    }
}

fn main() -> ExitCode {
    run().map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
