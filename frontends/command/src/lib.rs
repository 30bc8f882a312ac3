//! The whole command line for any Grond game.
//!
//! ```no_run
//! # use grond_rog::RogPlugins as MyPlugins;
//! fn main() -> std::process::ExitCode {
//!     grond_command::run(MyPlugins)
//! }
//! ```
//!
//! That gives a game `play`, `sim`, `test`, `replay`, `map` and `serve`, as `docs/command.md`
//! describes them but with no `GAME`. With no command, it opens the game's title screen.
//!
//! A program with several games, or with commands of its own, builds its own `clap` parser from
//! [`PlayOptions`] and its kin, as `grond` does.

mod arguments;
mod failure;
mod map;
mod play;
mod program;
mod replay;
mod serve;
mod sim;
mod single_game;
mod test;

use std::process::ExitCode;

pub use arguments::{Settings, parse_seed, parse_setting};
pub use failure::{Failure, print};
use grond_core::game::Plugins;
pub use map::MapOptions;
pub use play::PlayOptions;
pub use program::Program;
pub use replay::ReplayOptions;
pub use serve::ServeOptions;
pub use sim::SimOptions;
pub use test::TestOptions;

/// Obeys the process's arguments, for the game of the first world among `plugins`.
/// [`Program::of_game`] says where its names come from.
pub fn run(plugins: impl Plugins) -> ExitCode {
    Program::of_game(plugins).run()
}
