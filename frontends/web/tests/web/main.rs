//! The server, as a client on loopback meets it.

mod access;
mod client;
mod editor;
mod folder;
mod forms;
mod games;
mod guards;
mod isolation;
mod replays;
mod slots;
mod stories;
