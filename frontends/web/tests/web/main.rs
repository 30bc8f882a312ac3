//! The server, as a client on loopback meets it.

mod client;
mod folder;
mod games;
mod guards;
mod isolation;
mod reels;
mod stories;
