//! Grids: maps, sight, lines, paths and distance maps.
//!
//! Nothing here needs a game. Sight reads a [`Mask`] or a closure, and movement reads any
//! [`Terrain`], so both work on a map of your own. Each searcher keeps its buffers: hold on to it,
//! and once they have grown its calls allocate nothing. Every result is defined by its input alone,
//! ties included.
//!
//! ```
//! use grond_grid::grid::{self, Grid, Moves, Pathfinder, Pos, Tile};
//!
//! let map: Grid<Tile> = "
//!     <.#.>
//!     ..+..
//! ".parse()?;
//! let (up, down) = (Pos::new(0, 0), Pos::new(4, 0));
//! assert!(!grid::sees(up, down, |pos| map[pos].is_clear()));
//!
//! let mut finder = Pathfinder::new(Moves::Eight);
//! assert_eq!(finder.find(&map, up, down).map(|path| path.cost()), Some(4));
//! # Ok::<(), grid::ParseMapError>(())
//! ```

mod cells;
mod direction;
mod distance;
mod flood;
mod landscape;
mod line;
mod mask;
#[doc(hidden)]
pub mod packed;
mod path;
mod pos;
mod rays;
mod sight;
mod terrain;
mod tile;

pub use cells::{Grid, MAX_TILES};
pub use direction::{Direction, ParseDirectionError};
pub use distance::{DistanceMap, FleeMap};
pub use line::{Line, line, line_of_sight, sees};
pub use mask::Mask;
pub use path::{Path, Pathfinder};
pub use pos::Pos;
pub use sight::{FieldOfView, Radius};
pub use terrain::{Moves, Terrain};
pub use tile::{ParseMapError, Tile};
