//! The whole command line for any Grond game.
//!
//! ```no_run
//! # use grond_rog::RogPlugins as MyPlugins;
//! fn main() -> std::process::ExitCode {
//!     grond_command::run(MyPlugins)
//! }
//! ```
//!
//! That gives a game `play`, `sim`, `test`, `replay`, `map`, `serve` and `export`, as
//! `docs/command.md` describes them but with no `GAME`. With no command, it opens the game's title
//! screen. Built for WebAssembly, as `export` builds it, the same call answers the exported page.
//!
//! A program with several games, or with commands of its own, builds its own `clap` parser from
//! [`PlayOptions`] and its kin, as `grond` does.

#[cfg(not(target_family = "wasm"))]
mod arguments;
#[cfg(not(target_family = "wasm"))]
mod export;
mod failure;
#[cfg(not(target_family = "wasm"))]
mod map;
#[cfg(not(target_family = "wasm"))]
mod play;
mod program;
#[cfg(not(target_family = "wasm"))]
mod replay;
#[cfg(not(target_family = "wasm"))]
mod serve;
#[cfg(not(target_family = "wasm"))]
mod sim;
#[cfg(not(target_family = "wasm"))]
mod single_game;
#[cfg(not(target_family = "wasm"))]
mod test;

use std::process::ExitCode;

#[cfg(not(target_family = "wasm"))]
pub use arguments::{Settings, parse_seed, parse_setting};
#[cfg(not(target_family = "wasm"))]
pub use export::ExportOptions;
pub use failure::{Failure, print};
use grond_core::game::Plugins;
#[cfg(not(target_family = "wasm"))]
pub use map::MapOptions;
#[cfg(not(target_family = "wasm"))]
pub use play::PlayOptions;
pub use program::Program;
#[cfg(not(target_family = "wasm"))]
pub use replay::ReplayOptions;
#[cfg(not(target_family = "wasm"))]
pub use serve::ServeOptions;
#[cfg(not(target_family = "wasm"))]
pub use sim::SimOptions;
#[cfg(not(target_family = "wasm"))]
pub use test::TestOptions;

/// Obeys the process's arguments, for the game of the first world among `plugins`.
/// [`Program::of_game`] says where its names come from.
pub fn run(plugins: impl Plugins) -> ExitCode {
    Program::of_game(plugins).run()
}
