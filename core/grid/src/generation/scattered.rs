//! Open ground with walls scattered over it.

use super::{Connect, GenerationError, Generator, Step, check_size};
use crate::chance::Stream;
use crate::grid::{Grid, Moves, Pos, Tile};

/// Floor with single walls scattered over it, and no wall around it. The least size is 2 × 2.
///
/// The map has at least two floor tiles and is connected for [`Moves::Eight`]: walls that would cut
/// some floor off are dug away, so a dense map ends with fewer than were asked for. For four moves,
/// follow it with a [`Connect`].
///
/// ```
/// use grond_grid::chance::Stream;
/// use grond_grid::generation::{Generator, ScatteredWalls};
///
/// let map = ScatteredWalls::new(20).generate(24, 7, &mut Stream::new(42, "map"))?;
/// assert_eq!((map.width(), map.height()), (24, 7));
/// # Ok::<(), grond_grid::generation::GenerationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScatteredWalls {
    percent: i32,
}

impl ScatteredWalls {
    /// Gives each tile this chance of being a wall. Outside 0 to 100, generating is an error.
    pub const fn new(percent: i32) -> Self {
        Self { percent }
    }
}

impl Generator for ScatteredWalls {
    fn generate(
        &self,
        width: i32,
        height: i32,
        stream: &mut Stream,
    ) -> Result<Grid<Tile>, GenerationError> {
        check_size(width, height, (2, 2))?;
        if !(0..=100).contains(&self.percent) {
            return Err(GenerationError::OutOfRange {
                setting: "the percentage of walls",
                value: self.percent,
                least: 0,
                most: 100,
            });
        }
        let mut map = Grid::from_fn(width, height, |_| {
            if stream.percent(self.percent) { Tile::Wall } else { Tile::Floor }
        });
        if map.iter().filter(|(_, tile)| tile.is_walkable()).nth(1).is_none() {
            let (x, y) = (stream.between(1, width - 1), stream.between(0, height - 1));
            map[Pos::new(x - 1, y)] = Tile::Floor;
            map[Pos::new(x, y)] = Tile::Floor;
        }
        Connect::new(Moves::Eight).apply(&mut map, stream)?;
        Ok(map)
    }
}
