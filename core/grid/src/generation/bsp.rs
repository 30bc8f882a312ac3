//! Rooms laid out by binary space partitioning.
//!
//! The map is cut in two by a lane, and so is each part, until every plot is the size for a room.
//! One corridor crosses each lane, between two rooms that lie beside it.

use super::plots::{Room, Span, carve, dig_corridor};
use super::{GenerationError, Generator, check_size};
use crate::chance::Stream;
use crate::grid::{Grid, Tile};

/// The least space for floor that a cut leaves on each side, across and down.
const LEAST_PLOT: [i32; 2] = [7, 3];
/// What a cut takes up: a lane between two walls.
const CUT: i32 = 3;

/// Close-packed rooms of many sizes, with doors, and one way from any room to another. The least
/// size is 5 × 5.
///
/// The map has a wall all round, and is connected for [`Moves::Four`](crate::grid::Moves::Four).
///
/// ```
/// use grond_grid::chance::Stream;
/// use grond_grid::generation::{Bsp, Generator, Stairs};
///
/// let map = Bsp::new().then(Stairs::both()).generate(79, 21, &mut Stream::new(42, "map"))?;
/// println!("{map}");
/// # Ok::<(), grond_grid::generation::GenerationError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bsp;

impl Bsp {
    /// The generator.
    pub const fn new() -> Self {
        Self
    }
}

impl Generator for Bsp {
    fn generate(
        &self,
        width: i32,
        height: i32,
        stream: &mut Stream,
    ) -> Result<Grid<Tile>, GenerationError> {
        check_size(width, height, (5, 5))?;
        let mut map = Grid::filled(width, height, Tile::Wall);
        divide(&mut map, [width, height].map(|side| Span { first: 1, last: side - 2 }), stream);
        Ok(map)
    }
}

/// For each axis, a room that lies along a plot's near side and one along its far side.
type Outskirts = [[Room; 2]; 2];

/// Fills a plot with connected rooms. No part is over two thirds of the whole, so calls nest to a
/// depth that is logarithmic in the area.
fn divide(map: &mut Grid<Tile>, plot: [Span; 2], stream: &mut Stream) -> Outskirts {
    let [across, down] = [0, 1].map(|axis| (plot[axis].length() - CUT) * 100 / LEAST_PLOT[axis]);
    if across.max(down) < 200 {
        return [[furnish(map, plot, stream); 2]; 2];
    }
    let axis = usize::from(down > across);
    let space = plot[axis].length() - CUT;
    let least = LEAST_PLOT[axis].max(space / 3);
    let (mut near, mut far) = (plot, plot);
    near[axis].last = plot[axis].first + stream.between(least, space - least) - 1;
    far[axis].first = near[axis].last + CUT + 1;

    let [near, far] = [near, far].map(|part| divide(map, part, stream));
    dig_corridor(map, &near[axis][1], &far[axis][0], axis, stream);
    let mut outskirts = if stream.percent(50) { near } else { far };
    outskirts[axis] = [near[axis][0], far[axis][1]];
    outskirts
}

/// Digs a room that is over half as long and half as wide as its plot.
fn furnish(map: &mut Grid<Tile>, plot: [Span; 2], stream: &mut Stream) -> Room {
    let floor = plot.map(|span| span.part((span.length() / 2 + 1).max(3)..=span.length(), stream));
    carve(map, floor);
    Room { floor, lanes: plot.map(|span| span.last + 2), doorway: Tile::Door }
}
