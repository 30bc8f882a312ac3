//! Cheapest paths between two tiles.
//!
//! A search alone returns whichever cheapest path its queue happens to favour. Here the path comes
//! from a walk that tries steps in a fixed order. On open ground a walk that spends no more than the
//! first estimate often arrives. If not, and every step costs 1, a flood from the goal shows
//! it the way. Otherwise A* finds the price, and the walk never spends more than that.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cells::Size;
use super::flood::Flood;
use super::terrain::extent;
use super::{Direction, Moves, Pos, Terrain};

/// How often the first walk may turn back.
const SETBACKS: usize = 8;
/// The steps beyond the estimate that the first flood allows for, and the second. Each covers only
/// the tiles that such a path could use, so a short trip does not flood a large map.
const SHORT_DETOUR: u32 = 8;
const LONG_DETOUR: u32 = 256;

/// A way from one tile to another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path {
    steps: Vec<Pos>,
    cost: u64,
}

impl Path {
    /// The tiles to step onto, in order: the goal is the last, and the start is left out.
    pub fn steps(&self) -> &[Pos] {
        &self.steps
    }

    /// The sum of the costs of those tiles.
    pub fn cost(&self) -> u64 {
        self.cost
    }
}

/// Finds cheapest paths, keeping its buffers from one search to the next.
///
/// Of equally cheap paths it gives the one that, at each step, turns least from its heading, and
/// right before left. With eight moves the heading is [`Pos::direction_to`] the goal. With four it
/// is along the axis with further to go, or east or west if they are level.
///
/// ```
/// use grond_grid::grid::{Grid, Moves, Pathfinder, Pos, Tile};
///
/// let map: Grid<Tile> = "
///     .#.
///     ...
/// ".parse()?;
/// let mut finder = Pathfinder::new(Moves::Eight);
/// let path = finder.find(&map, Pos::new(0, 0), Pos::new(2, 0)).expect("there is a way round");
/// assert_eq!(path.steps(), [Pos::new(1, 1), Pos::new(2, 0)]);
/// # Ok::<(), grond_grid::grid::ParseMapError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Pathfinder {
    moves: Moves,
    marks: Marks,
    flood: Flood,
    /// The estimate of the whole path, the estimate of the rest of it, and the tile.
    frontier: BinaryHeap<Reverse<(u64, u32, Pos)>>,
    trail: Vec<Footstep>,
    path: Path,
}

/// A tile on the depth-first walk.
#[derive(Clone, Copy, Debug)]
struct Footstep {
    pos: Pos,
    spent: u64,
    turns_tried: usize,
}

impl Pathfinder {
    /// A pathfinder for walkers that take these steps.
    pub fn new(moves: Moves) -> Self {
        Self { moves, ..Self::default() }
    }

    /// A cheapest path, or `None` if there is no way or an end is off the map.
    ///
    /// The walker already stands on `from`, so that tile may be blocked. The path from a tile to
    /// itself has no steps.
    pub fn find(&mut self, terrain: &(impl Terrain + ?Sized), from: Pos, to: Pos) -> Option<&Path> {
        let trip = Trip { terrain, size: extent(terrain), moves: self.moves, from, to };
        if !trip.size.contains(from) || (from != to && trip.enter(to).is_none()) {
            return None;
        }
        self.marks.begin(trip.size);
        let estimate = trip.estimate(from);
        // A walk that keeps turning back is likely to fail, and slower at it than a flood.
        if self.walk(&trip, estimate.into(), SETBACKS).is_some() {
            return Some(&self.path);
        }
        for price in [estimate + SHORT_DETOUR, 2 * estimate + LONG_DETOUR] {
            let (corner, size) = trip.scope(price);
            if self.flood.load(terrain, corner, size).is_none() {
                break;
            }
            self.flood.pour(to);
            let is_whole_map = size == trip.size;
            let most = if is_whole_map { u32::MAX } else { price };
            let steps = self.flood.reach(self.moves, from, most);
            if steps.is_some() || is_whole_map {
                self.follow_flood(&trip, steps?)?;
                return Some(&self.path);
            }
        }
        self.marks.begin(trip.size);
        let price = self.price(&trip)?;
        self.walk(&trip, price, usize::MAX)?;
        Some(&self.path)
    }

    /// Records the preferred path down the flood, which has reached the start in so many steps.
    fn follow_flood(&mut self, trip: &Trip<impl Terrain + ?Sized>, steps: u32) -> Option<()> {
        self.path.steps.clear();
        self.path.cost = steps.into();
        let mut here = trip.from;
        for left in (0..steps).rev() {
            let heading = trip.heading(here);
            let mut ways = trip.turns().iter().map(|&turn| here.step(heading.turn(turn)));
            here = ways.find(|&pos| self.flood.distance(pos) == Some(left))?;
            self.path.steps.push(here);
        }
        Some(())
    }

    /// The cost of a cheapest path, by A*.
    fn price(&mut self, trip: &Trip<impl Terrain + ?Sized>) -> Option<u64> {
        self.frontier.clear();
        self.marks.lower(trip.index(trip.from), 0);
        let (mut pos, mut spent) = (trip.from, 0);
        while pos != trip.to {
            for &direction in self.moves.directions() {
                let next = pos.step(direction);
                if let Some((index, cost)) = trip.enter(next)
                    && self.marks.lower(index, spent + cost)
                {
                    let rest = trip.estimate(next);
                    self.frontier.push(Reverse((spent + cost + u64::from(rest), rest, next)));
                }
            }
            (pos, spent) = loop {
                let Reverse((whole, rest, pos)) = self.frontier.pop()?;
                let spent = whole - u64::from(rest);
                if self.marks.least(trip.index(pos)) == spent {
                    break (pos, spent);
                }
            };
        }
        Some(spent)
    }

    /// Records the preferred path that costs `price`, given that none costs less. It gives up
    /// rather than turn back more than `setbacks` times.
    ///
    /// No tile needs a second visit, because the first already costs the least possible: A* has
    /// marked that cost wherever there is money to spare, and elsewhere the price allows no more.
    fn walk(
        &mut self,
        trip: &Trip<impl Terrain + ?Sized>,
        price: u64,
        mut setbacks: usize,
    ) -> Option<()> {
        self.trail.clear();
        let mut here = Footstep { pos: trip.from, spent: 0, turns_tried: 0 };
        while here.pos != trip.to {
            let heading = trip.heading(here.pos);
            let onward = trip.turns()[here.turns_tried..].iter().find_map(|&turn| {
                here.turns_tried += 1;
                let pos = here.pos.step(heading.turn(turn));
                let (index, cost) = trip.enter(pos)?;
                let spent = here.spent + cost;
                let is_affordable = spent + u64::from(trip.estimate(pos)) <= price;
                (is_affordable && self.marks.tread(index, spent)).then_some(Footstep {
                    pos,
                    spent,
                    turns_tried: 0,
                })
            });
            match onward {
                Some(next) => self.trail.push(std::mem::replace(&mut here, next)),
                None => (here, setbacks) = (self.trail.pop()?, setbacks.checked_sub(1)?),
            }
        }
        self.trail.push(here);
        self.path.steps.clear();
        self.path.steps.extend(self.trail[1..].iter().map(|footstep| footstep.pos));
        self.path.cost = here.spent;
        Some(())
    }
}

/// One question put to the pathfinder.
struct Trip<'a, T: ?Sized> {
    terrain: &'a T,
    size: Size,
    moves: Moves,
    from: Pos,
    to: Pos,
}

impl<T: Terrain + ?Sized> Trip<'_, T> {
    fn index(&self, pos: Pos) -> usize {
        (pos.y * self.size.width + pos.x) as usize
    }

    /// The index and the cost of `pos`, if it can be stepped onto.
    #[inline]
    fn enter(&self, pos: Pos) -> Option<(usize, u64)> {
        Some((self.size.index(pos)?, self.terrain.cost(pos)?.max(1).into()))
    }

    /// The steps to the goal if nothing were in the way.
    fn estimate(&self, pos: Pos) -> u32 {
        let (dx, dy) = pos.gaps(self.to);
        match self.moves {
            Moves::Four => dx + dy,
            Moves::Eight => dx.max(dy),
        }
    }

    /// The corner and the size of a rectangle on the map that holds all paths of up to `steps`.
    fn scope(&self, steps: u32) -> (Pos, Size) {
        let (dx, dy) = self.from.gaps(self.to);
        let span = |from: i32, to: i32, needed: u32, side: i32| {
            let spare = ((steps - needed) / 2) as i32;
            let first = (from.min(to) - spare).max(0);
            (first, (from.max(to) + spare + 1).min(side) - first)
        };
        let needed = |gap| if self.moves == Moves::Four { dx + dy } else { gap };
        let (x, width) = span(self.from.x, self.to.x, needed(dx), self.size.width);
        let (y, height) = span(self.from.y, self.to.y, needed(dy), self.size.height);
        (Pos::new(x, y), Size { width, height })
    }

    fn heading(&self, pos: Pos) -> Direction {
        let (dx, dy) = pos.gaps(self.to);
        let aim = match self.moves {
            Moves::Four if dx >= dy => Pos::new(self.to.x, pos.y),
            Moves::Four => Pos::new(pos.x, self.to.y),
            Moves::Eight => self.to,
        };
        pos.direction_to(aim).unwrap_or(Direction::North)
    }

    /// Turns from the heading, in eighths of a circle clockwise, the preferred first.
    fn turns(&self) -> &'static [u8] {
        match self.moves {
            Moves::Four => &[0, 2, 6, 4],
            Moves::Eight => &[0, 1, 7, 2, 6, 3, 5, 4],
        }
    }
}

/// The least that each tile has cost to reach. Searches are numbered, so none has to wipe the marks
/// of the last.
#[derive(Clone, Debug, Default)]
struct Marks {
    search: u64,
    /// The search that last marked each tile, and the cost that it marked.
    tiles: Vec<(u64, u64)>,
}

impl Marks {
    fn begin(&mut self, size: Size) {
        self.search += 1;
        if self.tiles.len() < size.area() {
            self.tiles.resize(size.area(), (0, 0));
        }
    }

    #[inline]
    fn least(&self, index: usize) -> u64 {
        let (search, spent) = self.tiles[index];
        if search == self.search { spent } else { u64::MAX }
    }

    /// Marks the tile with `spent`, if that is the least yet.
    #[inline]
    fn lower(&mut self, index: usize, spent: u64) -> bool {
        let is_least = spent < self.least(index);
        if is_least {
            self.tiles[index] = (self.search, spent);
        }
        is_least
    }

    /// Admits the walk unless a cheaper way is known, then marks the tile as free to reach, which no
    /// later visit can match.
    #[inline]
    fn tread(&mut self, index: usize, spent: u64) -> bool {
        spent <= self.least(index) && self.lower(index, 0)
    }
}
