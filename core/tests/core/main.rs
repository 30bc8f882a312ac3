//! The core, tested through its public API.

mod actions;
mod batch;
mod building;
mod chance;
mod checker;
mod documents;
mod events;
mod generation;
mod grid;
mod grid_paths;
mod grid_sight;
mod guarantees;
mod intents;
mod manor;
mod planted_bugs;
mod replays;
mod rosters;
mod saves;
mod scripts;
mod snapshots;
mod space;
mod stats;
mod toy;
mod triggers;
mod turns;
