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
//! An [`Export`] writes the same page as a static site. Built for WebAssembly, this crate has no
//! server, and `InPage` answers the page's requests within the browser.
//!
//! The default feature `adventures` adds the editor. A roguelike builds faster without it.

#[cfg(all(feature = "adventures", not(target_family = "wasm")))]
mod editor;
#[cfg(not(target_family = "wasm"))]
mod export;
mod failure;
mod folder;
#[cfg(target_family = "wasm")]
mod in_page;
mod open_game;
#[cfg(not(target_family = "wasm"))]
mod page;
mod reader;
mod routes;
#[cfg(not(target_family = "wasm"))]
mod server;
mod site;
mod start_page;
mod state;
#[cfg(test)]
mod typescript;
#[cfg(all(feature = "adventures", not(target_family = "wasm")))]
mod workshops;

#[cfg(not(target_family = "wasm"))]
pub use export::{Export, ExportError};
pub use grond_tiles::Tileset;
#[cfg(target_family = "wasm")]
pub use in_page::InPage;
pub use reader::{Playable, Reader};
#[cfg(not(target_family = "wasm"))]
pub use server::{Error, Listening, Server, run};
