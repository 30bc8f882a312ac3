//! The core, tested through its public API.

mod chance;
mod generation;
mod grid;
mod grid_paths;
mod grid_sight;
