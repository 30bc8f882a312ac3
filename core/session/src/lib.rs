//! What a frontend needs around a game: its files on disk, and the session that a person plays.
//!
//! Programs use it through `grond-core`, with the feature `files`.

mod clock;
pub mod controller;
pub mod files;
pub mod session;
