//! Mazes, dug depth first.
//!
//! The tiles in odd columns of odd rows are cells. The digger breaks through to a random cell next
//! door that is still rock, and where there is none, backs up along its trail.

use smallvec::SmallVec;

use super::generator::is_inland;
use super::{GenerationError, Generator, check_size};
use crate::chance::Stream;
use crate::grid::{Direction, Grid, Pos, Tile};

/// Winding passages one tile wide, with exactly one way between any two tiles for
/// [`Moves::Four`](crate::grid::Moves::Four). The least size is 5 × 5.
///
/// The map has a wall all round. An even width or height makes it two tiles thick in the east or
/// the south.
///
/// ```
/// use grond_grid::chance::Stream;
/// use grond_grid::generation::{Generator, Maze, Stairs};
///
/// let map = Maze::new().then(Stairs::both()).generate(79, 21, &mut Stream::new(42, "map"))?;
/// println!("{map}");
/// # Ok::<(), grond_grid::generation::GenerationError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Maze;

impl Maze {
    /// The generator.
    pub const fn new() -> Self {
        Self
    }
}

impl Generator for Maze {
    fn generate(
        &self,
        width: i32,
        height: i32,
        stream: &mut Stream,
    ) -> Result<Grid<Tile>, GenerationError> {
        check_size(width, height, (5, 5))?;
        let mut map = Grid::filled(width, height, Tile::Wall);
        let [x, y] = [width, height].map(|side| 2 * stream.between(1, (side - 1) / 2) - 1);
        let mut trail = vec![Pos::new(x, y)];
        while let Some(&cell) = trail.last() {
            map[cell] = Tile::Floor;
            let beyond = |way| cell.step(way).step(way);
            let undug: SmallVec<[Direction; 4]> = Direction::CARDINAL
                .into_iter()
                .filter(|&way| is_inland(&map, beyond(way)) && map[beyond(way)] == Tile::Wall)
                .collect();
            if let Some(&way) = stream.pick(&undug) {
                map[cell.step(way)] = Tile::Floor;
                trail.push(beyond(way));
            } else {
                trail.pop();
            }
        }
        Ok(map)
    }
}
