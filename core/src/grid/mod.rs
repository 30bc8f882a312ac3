//! Grids: positions, directions, maps of tiles and bit masks.

mod cells;
mod direction;
mod mask;
mod pos;
mod tile;

pub use cells::{Grid, MAX_TILES};
pub use direction::{Direction, ParseDirectionError};
pub use mask::Mask;
pub use pos::Pos;
pub use tile::{ParseMapError, Tile};
