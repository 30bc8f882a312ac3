//! Dice, grids, sight, paths and map generators. They need no engine and no Bevy.
//!
//! All of it computes in integers, and every result follows from its input alone.
//!
//! ```
//! use grond_grid::chance::Stream;
//! use grond_grid::generation::{Caves, Generator, Stairs};
//! use grond_grid::grid::Tile;
//!
//! let cave = Caves::new().then(Stairs::both()).generate(64, 32, &mut Stream::new(7, "cave"))?;
//! assert_eq!(cave.iter().filter(|(_, tile)| **tile == Tile::DownStairs).count(), 1);
//! # Ok::<(), grond_grid::generation::GenerationError>(())
//! ```

pub mod chance;
pub mod generation;
pub mod glyph;
pub mod grid;
