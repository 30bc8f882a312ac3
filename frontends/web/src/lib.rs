//! Plays any Grond game, and edits its adventures, in a browser.
//!
//! It knows no game. Keys and help come from the game's [`Guide`](grond_core::frame::Guide), and
//! all that it shows from the game's frames. The page is in the binary, and loads nothing from the
//! network. One line gives a game a start page, a map, saves and a replay viewer:
//!
//! ```no_run
//! # use grond_rog::RogPlugins as MyPlugins;
//! grond_web::run(MyPlugins)?;
//! # Ok::<(), grond_web::Error>(())
//! ```
//!
//! A [`Server`] also takes hosts, a folder and a port. It listens on loopback only, and answers
//! only those who have the secret token in its [address](Listening::url).
//!
//! The default feature `adventures` adds the editor. A roguelike builds faster without it.

mod access;
#[cfg(feature = "adventures")]
mod editor;
mod failure;
mod folder;
mod guard;
mod open_game;
mod page;
mod reader;
mod routes;
mod server;
mod site;
mod start_page;
mod state;
#[cfg(test)]
mod typescript;
#[cfg(feature = "adventures")]
mod workshops;

use std::io::{self, Write};

use grond_core::Catalog;
use grond_core::game::Plugins;
pub use reader::{Playable, Reader};
pub use server::{Listening, Server};

/// Serves a game and the current folder until Ctrl-C, and prints the address.
pub fn run(plugins: impl Plugins) -> Result<(), Error> {
    let listening = Server::new(Catalog::new().add_plugins(plugins)).listen(None)?;
    writeln!(io::stdout(), "{}", listening.url())?;
    listening.run()
}

/// Why the server could not start, or did not stop cleanly.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The folder cannot be served.
    #[error(transparent)]
    Folder(io::Error),
    /// The port cannot be had.
    #[error("cannot listen on port {0}: {1}; pick another, or 0 for any free one")]
    Port(u16, #[source] io::Error),
    /// The system refused something else.
    #[error("cannot serve: {0}")]
    System(#[from] io::Error),
    /// Some games could not be saved as the server stopped. The text says why.
    #[error("not every game was saved: {0}")]
    Unsaved(String),
}
