//! Dungeon generators, and steps that rework what they make.
//!
//! A [`Generator`] makes a map and a [`Step`] changes one; [`Generator::then`] joins them into a new
//! generator. Every generator here makes connected maps, in time linear in their area, and every
//! step keeps a map connected. Most make grids of tiles. [`Warren`], [`Locks`] and [`Loops`] make a
//! [`FloorPlan`], which gives a graph of rooms.
//!
//! ```
//! use grond_core::chance::Stream;
//! use grond_core::generation::{Generator, RoomsAndCorridors, Stairs};
//!
//! let dungeon = RoomsAndCorridors::new().then(Stairs::both());
//! let depth = 3;
//! let map = dungeon.generate(80, 20, &mut Stream::keyed(42, "level", &[depth]))?;
//! assert!(map.to_string().contains('>'));
//! # Ok::<(), grond_core::generation::GenerationError>(())
//! ```

mod bsp;
mod caves;
mod connect;
mod drunkard;
mod floor_plan;
mod generator;
mod locks;
mod loops;
mod maze;
mod plots;
mod rooms;
mod scattered;
mod sets;
mod stairs;
mod vault;
mod warren;

pub use bsp::Bsp;
pub use caves::Caves;
pub use connect::Connect;
pub use drunkard::DrunkardsWalk;
pub use floor_plan::FloorPlan;
pub use generator::{GenerationError, Generator, MAX_SIDE, Step, Then, check_size};
pub use locks::Locks;
pub use loops::Loops;
pub use maze::Maze;
pub use rooms::RoomsAndCorridors;
pub use scattered::ScatteredWalls;
pub use stairs::Stairs;
pub use vault::{Site, Vault};
pub use warren::Warren;
