//! Burrows dug by random walks.
//!
//! One walker keeps crossing its own tracks: it needs quadratic time to get along a narrow map. So
//! each patch of the map has its own walker, with a fixed number of steps, and tunnels join the
//! burrows that did not meet.

use super::generator::is_inland;
use super::{Connect, GenerationError, Generator, Step, check_size};
use crate::chance::Stream;
use crate::grid::{Direction, Grid, Moves, Pos, Tile};

/// The side of a walker's patch, where the map allows.
const PATCH: i32 = 9;

/// Ragged, winding burrows, which fill nearly half of a large map. The least size is 5 × 5.
///
/// The map has a wall all round, and is connected for [`Moves::Four`].
///
/// ```
/// use grond_grid::chance::Stream;
/// use grond_grid::generation::{DrunkardsWalk, Generator, Stairs};
///
/// let map = DrunkardsWalk::new().then(Stairs::both()).generate(79, 21, &mut Stream::new(42, "map"))?;
/// println!("{map}");
/// # Ok::<(), grond_grid::generation::GenerationError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DrunkardsWalk;

impl DrunkardsWalk {
    /// The generator.
    pub const fn new() -> Self {
        Self
    }
}

impl Generator for DrunkardsWalk {
    fn generate(
        &self,
        width: i32,
        height: i32,
        stream: &mut Stream,
    ) -> Result<Grid<Tile>, GenerationError> {
        check_size(width, height, (5, 5))?;
        let mut map = Grid::filled(width, height, Tile::Wall);
        let [columns, rows] = [width, height].map(|side| ((side - 2) / PATCH).max(1));
        let steps = (width - 2) * (height - 2) / (columns * rows) * 5 / 4;
        for row in 0..rows {
            for column in 0..columns {
                let x = somewhere_in(column, columns, width, stream);
                let y = somewhere_in(row, rows, height, stream);
                stagger(&mut map, Pos::new(x, y), steps, stream);
            }
        }
        Connect::new(Moves::Four).apply(&mut map, stream)?;
        Ok(map)
    }
}

/// A column or row in one of the equal `patches` that lie between the walls of a `side`.
fn somewhere_in(patch: i32, patches: i32, side: i32, stream: &mut Stream) -> i32 {
    let start = |patch| 1 + patch * (side - 2) / patches;
    stream.between(start(patch), start(patch + 1) - 1)
}

/// Digs along a random walk, which bounces off the outer wall.
fn stagger(map: &mut Grid<Tile>, mut pos: Pos, steps: i32, stream: &mut Stream) {
    for _ in 0..steps {
        map[pos] = Tile::Floor;
        let way = Direction::CARDINAL[stream.below(4) as usize];
        pos = pos.step(if is_inland(map, pos.step(way)) { way } else { way.opposite() });
    }
}
