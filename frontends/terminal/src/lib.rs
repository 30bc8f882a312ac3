//! Plays any Grond game in a terminal: full screen, or as plain text for pipes and screen readers.
//!
//! It knows no game. Keys and help come from the game's [`Guide`](grond_core::frame::Guide), and
//! all that it shows from the game's frames. One line gives a game a menu, autosaves and a screen:
//!
//! ```no_run
//! # use grond_rog::RogPlugins as MyPlugins;
//! grond_terminal::run(MyPlugins)?;
//! # Ok::<(), grond_terminal::Error>(())
//! ```
//!
//! A [`Frontend`] also plays one game or shows a replay, on the [`Console`] that it is given.

mod console;
mod describe;
mod frontend;
mod menu;
mod plain;
mod screen;
mod signals;
mod stdin;
mod typed_game;
mod words;

use std::io;

pub use console::Console;
pub use frontend::Frontend;
use grond_core::Catalog;
use grond_core::files::FileError;
use grond_core::game::Plugins;
use grond_core::persistence::Divergence;
use grond_core::session::HostError;
pub use grond_core::session::fresh_seed;
pub use stdin::StdinUntilSignal;
pub use words::for_a_shell;

/// Opens the menu for a game, in the terminal or, if there is none, as plain text.
pub fn run(plugins: impl Plugins) -> Result<(), Error> {
    Frontend::new(Catalog::new().add_plugins(plugins)).menu(Console::detect())
}

/// Why the frontend stopped short. The terminal has been put back.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The terminal failed, or the reader of the output has gone. The game was saved first.
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    /// The game or its recording could not be written as play stopped.
    #[error(transparent)]
    File(#[from] FileError),
    /// The game's host could not do its last work as play stopped.
    #[error(transparent)]
    Host(HostError),
    /// The replay being watched does not match its game.
    #[error(transparent)]
    Diverged(#[from] Divergence),
}

impl From<HostError> for Error {
    fn from(error: HostError) -> Self {
        match error {
            HostError::File(error) => Self::File(error),
            other => Self::Host(other),
        }
    }
}
