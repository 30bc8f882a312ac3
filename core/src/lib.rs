//! A headless, deterministic core for turn-based role-playing games.

pub mod chance;
pub mod grid;
