//! Joining the separate parts of a map.
//!
//! The parts are found from unbroken runs of walkable tiles, which is quick enough to do for every
//! map. If there are several, all grow into the rock at once, and where two first meet a tunnel is
//! dug back to each.

use std::collections::VecDeque;

use super::sets::Sets;
use super::{GenerationError, Step};
use crate::chance::Stream;
use crate::grid::{Direction, Grid, Mask, Moves, Pos, Tile};

/// A step that digs short tunnels until every walkable tile can reach every other.
///
/// It only turns walls into floor, and draws no random numbers. A connected map stays as it is, and
/// so does an unbroken wall around the edge.
///
/// ```
/// use grond_grid::chance::Stream;
/// use grond_grid::generation::{Connect, Step};
/// use grond_grid::grid::{Grid, Moves, Tile};
///
/// let mut map: Grid<Tile> = "#<###>#".parse()?;
/// Connect::new(Moves::Four).apply(&mut map, &mut Stream::new(0, "map"))?;
/// assert_eq!(map.to_string(), "#<...>#");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Connect {
    moves: Moves,
}

impl Connect {
    /// Connects maps for walkers that take these steps.
    pub const fn new(moves: Moves) -> Self {
        Self { moves }
    }

    /// Which of `runs` touch, directly or through others.
    fn parts(self, runs: &[Run]) -> Sets {
        let corner = i32::from(self.moves == Moves::Eight);
        let mut parts = Sets::new(runs.len());
        let mut first_near = 0;
        for (index, run) in runs.iter().enumerate() {
            while (runs[first_near].y, runs[first_near].end + corner) <= (run.y - 1, run.start) {
                first_near += 1;
            }
            let mut above = first_near;
            while runs[above].y < run.y && runs[above].start < run.end + corner {
                parts.join(above, index);
                above += 1;
            }
        }
        parts
    }

    fn dig(self, map: &mut Grid<Tile>, runs: &[Run], mut parts: Sets) {
        let (width, height) = (map.width(), map.height());
        let is_edge =
            |pos: Pos| pos.x == 0 || pos.y == 0 || pos.x == width - 1 || pos.y == height - 1;
        let is_walled = !runs.iter().flat_map(Run::tiles).any(is_edge);

        let mut claims = Grid::filled(width, height, None);
        for (index, run) in runs.iter().enumerate() {
            let claim = Claim { part: parts.root(index) as u32, back: None };
            run.tiles().for_each(|pos| claims[pos] = Some(claim));
        }
        let (mut walkable, mut frontier) = (runs.iter().flat_map(Run::tiles), VecDeque::new());
        while parts.count() > 1
            && let Some(pos) = walkable.next().or_else(|| frontier.pop_front())
            && let Some(Claim { part, .. }) = claims[pos]
        {
            for &direction in self.moves.directions() {
                let next = pos.step(direction);
                match claims.get(next) {
                    Some(None) if !(is_walled && is_edge(next)) => {
                        claims[next] = Some(Claim { part, back: Some(direction.opposite()) });
                        frontier.push_back(next);
                    }
                    Some(Some(other))
                        if other.part != part && parts.join(part as usize, other.part as usize) =>
                    {
                        dig_back(map, &claims, pos);
                        dig_back(map, &claims, next);
                    }
                    _ => {}
                }
            }
        }
    }
}

impl Step for Connect {
    fn apply(&self, map: &mut Grid<Tile>, _: &mut Stream) -> Result<(), GenerationError> {
        let runs = Run::all(&Mask::from_grid(map, |tile| tile.is_walkable()));
        let parts = self.parts(&runs);
        if parts.count() > 1 {
            self.dig(map, &runs, parts);
        }
        Ok(())
    }
}

/// Walkable tiles side by side, in the columns `start..end` of a row.
struct Run {
    y: i32,
    start: i32,
    end: i32,
}

impl Run {
    /// The longest runs that there are, in row order.
    fn all(walkable: &Mask) -> Vec<Self> {
        let (width, height) = (walkable.width(), walkable.height());
        let mut runs = Vec::with_capacity((width * height / 4) as usize);
        for y in 0..height {
            let mut end = 0;
            while let Some(start) = walkable.find_in_row(Pos::new(end, y), true) {
                end = walkable.find_in_row(Pos::new(start, y), false).unwrap_or(width);
                runs.push(Self { y, start, end });
            }
        }
        runs
    }

    fn tiles(&self) -> impl Iterator<Item = Pos> {
        (self.start..self.end).map(|x| Pos::new(x, self.y))
    }
}

/// Which part grew into a tile first, and the way back to it.
#[derive(Clone, Copy)]
struct Claim {
    part: u32,
    back: Option<Direction>,
}

/// Digs from `pos` back along the way by which it was claimed, as far as walkable ground.
fn dig_back(map: &mut Grid<Tile>, claims: &Grid<Option<Claim>>, mut pos: Pos) {
    while !map[pos].is_walkable()
        && let Some(Claim { back: Some(back), .. }) = claims[pos]
    {
        map[pos] = Tile::Floor;
        pos = pos.step(back);
    }
}
