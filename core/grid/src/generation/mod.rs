//! Dungeon generators, and steps that rework what they make.
//!
//! A [`Generator`] makes a map and a [`Step`] changes one; [`Generator::then`] joins them into a new
//! generator. Every generator here makes connected maps, in time linear in their area, and every
//! step keeps a map connected. Most make grids of tiles. `Warren`, `Locks` and `Loops` make a
//! `FloorPlan`, which gives a graph of rooms.
//!
//! ```
//! use grond_grid::chance::Stream;
//! use grond_grid::generation::{Generator, RoomsAndCorridors, Stairs};
//!
//! let dungeon = RoomsAndCorridors::new().then(Stairs::both());
//! let depth = 3;
//! let map = dungeon.generate(80, 20, &mut Stream::keyed(42, "level", &[depth]))?;
//! assert!(map.to_string().contains('>'));
//! # Ok::<(), grond_grid::generation::GenerationError>(())
//! ```

mod bsp;
mod caves;
mod connect;
mod drunkard;
mod generator;
mod maze;
mod plots;
mod rooms;
mod scattered;
#[doc(hidden)]
pub mod sets;
mod stairs;
mod vault;

pub use bsp::Bsp;
pub use caves::Caves;
pub use connect::Connect;
pub use drunkard::DrunkardsWalk;
pub use generator::{GenerationError, Generator, MAX_SIDE, Step, Then, check_size};
pub use maze::Maze;
pub use rooms::RoomsAndCorridors;
pub use scattered::ScatteredWalls;
pub use stairs::Stairs;
pub use vault::{Site, Vault};
