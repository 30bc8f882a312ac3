//! Caves grown by a cellular automaton.
//!
//! The map starts as noise. In each round, every tile becomes what most of the nine tiles at and
//! around it are, which gathers the rock into masses. Tunnels then join the caves.

use super::generator::is_inland;
use super::plots::{Span, carve};
use super::{Connect, GenerationError, Generator, Step, check_size};
use crate::chance::Stream;
use crate::grid::{Grid, Moves, Pos, Tile};

const ROCK_PERCENT: i32 = 46;
const ROUNDS: u32 = 4;

/// Rounded caverns that run into each other, and fill nearly two thirds of a large map. The least
/// size is 5 × 5.
///
/// The map has a wall all round, and is connected for [`Moves::Four`].
///
/// ```
/// use grond_grid::chance::Stream;
/// use grond_grid::generation::{Caves, Generator, Stairs};
///
/// let map = Caves::new().then(Stairs::both()).generate(79, 21, &mut Stream::new(42, "map"))?;
/// println!("{map}");
/// # Ok::<(), grond_grid::generation::GenerationError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Caves;

impl Caves {
    /// The generator.
    pub const fn new() -> Self {
        Self
    }
}

impl Generator for Caves {
    fn generate(
        &self,
        width: i32,
        height: i32,
        stream: &mut Stream,
    ) -> Result<Grid<Tile>, GenerationError> {
        check_size(width, height, (5, 5))?;
        let mut map = Grid::filled(width, height, Tile::Wall);
        map = regrow(&map, |_| stream.percent(ROCK_PERCENT));
        for _ in 0..ROUNDS {
            map = regrow(&map, |pos| rock_around(&map, pos) >= 5);
        }
        // A small map can silt up altogether, so every map gets one chamber for certain.
        let inland = [width, height].map(|side| Span { first: 1, last: side - 2 });
        carve(&mut map, inland.map(|span| span.part(3..=3, stream)));
        Connect::new(Moves::Four).apply(&mut map, stream)?;
        Ok(map)
    }
}

/// A map of the same size, with rock at the edge and wherever `is_rock` says.
fn regrow(map: &Grid<Tile>, mut is_rock: impl FnMut(Pos) -> bool) -> Grid<Tile> {
    Grid::from_fn(map.width(), map.height(), |pos| {
        if !is_inland(map, pos) || is_rock(pos) { Tile::Wall } else { Tile::Floor }
    })
}

/// How many of the nine tiles at and around `pos` are rock.
fn rock_around(map: &Grid<Tile>, pos: Pos) -> u8 {
    let rock = |x, y| u8::from(map[Pos::new(x, y)] == Tile::Wall);
    let row = |y| rock(pos.x - 1, y) + rock(pos.x, y) + rock(pos.x + 1, y);
    row(pos.y - 1) + row(pos.y) + row(pos.y + 1)
}
