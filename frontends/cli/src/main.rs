//! The `grond` command: the one place that names the games. `docs/command.md` is its manual.

mod add;
mod adom;
mod adventure;
mod arguments;
mod character;
mod check;
mod convert;
mod failure;
mod family;
mod list;
mod map;
mod new;
mod origin;
mod original;
mod play;
mod remove;
mod replay;
mod serve;
mod sim;
mod test;

use std::process::ExitCode;

use clap::Parser;
use grond_adom::{AdomHost, AdomPlugins};
use grond_core::Catalog;
use grond_eamon::{EamonHost, EamonPlugins};
use grond_imagery::{ImageryHost, ImageryPlugins};
use grond_rog::RogPlugins;
use grond_terminal::{Console, Frontend};

use crate::arguments::{Arguments, Command};
use crate::failure::Failure;

fn catalog() -> Catalog {
    Catalog::new()
        .add_plugins(RogPlugins)
        .add_plugins(EamonPlugins)
        .add_plugins(ImageryPlugins)
        .add_plugins(AdomPlugins)
}

fn frontend() -> Frontend {
    Frontend::new(catalog())
        .host(EamonHost::new())
        .host(AdomHost::new())
        .host(ImageryHost::new())
        .load_command("grond play --load")
}

fn run() -> Result<(), Failure> {
    match Arguments::try_parse()?.command {
        None => Ok(frontend().menu(Console::detect())?),
        Some(Command::Play(play)) => play.run(),
        Some(Command::Replay(replay)) => replay.run(),
        Some(Command::Sim(sim)) => sim.run(),
        Some(Command::Test(test)) => test.run(),
        Some(Command::Check(check)) => check.run(),
        Some(Command::List(list)) => list.run(),
        Some(Command::Map(map)) => map.run(),
        Some(Command::New(new)) => new.run(),
        Some(Command::Convert(convert)) => convert.run(),
        Some(Command::Add(add)) => add.run(),
        Some(Command::Remove(remove)) => remove.run(),
        Some(Command::Character(character)) => character.run(),
        Some(Command::Serve(serve)) => serve.run(),
    }
}

fn main() -> ExitCode {
    run().map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
