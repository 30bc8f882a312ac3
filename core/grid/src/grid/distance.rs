//! Distance maps: one search that serves every monster that chases, or flees from, the same goals.

use super::cells::Size;
use super::flood::Flood;
use super::landscape::{Ground, Landscape, UNREACHED, descend};
use super::terrain::extent;
use super::{Direction, Moves, Pos, Terrain};

/// What it costs to walk from each tile to the nearest of some goals.
///
/// ```
/// use grond_grid::grid::{Direction, DistanceMap, Grid, Moves, Pos, Tile};
///
/// let map: Grid<Tile> = "
///     .#.
///     ...
/// ".parse()?;
/// let (hero, orc) = (Pos::new(0, 0), Pos::new(2, 0));
/// let mut to_hero = DistanceMap::new(Moves::Four);
/// to_hero.compute(&map, [hero]);
/// assert_eq!(to_hero.distance(orc), Some(4));
/// assert_eq!(to_hero.chase(orc, |_| true), Some(Direction::South));
/// # Ok::<(), grond_grid::grid::ParseMapError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct DistanceMap {
    moves: Moves,
    size: Size,
    /// Whether every step costs 1. The distances are then in `flood`, and if not in `landscape`.
    is_level: bool,
    flood: Flood,
    landscape: Landscape,
}

impl DistanceMap {
    /// A map, with no goals yet, for walkers that take these steps.
    pub fn new(moves: Moves) -> Self {
        Self { moves, ..Self::default() }
    }

    /// Measures the way to `goals`, forgetting the last ones. Goals that are blocked or off the map
    /// are ignored.
    pub fn compute(
        &mut self,
        terrain: &(impl Terrain + ?Sized),
        goals: impl IntoIterator<Item = Pos>,
    ) {
        self.size = extent(terrain);
        self.is_level = self.flood.load(terrain, Pos::new(0, 0), self.size).is_some();
        if self.is_level {
            goals.into_iter().for_each(|goal| self.flood.pour(goal));
            self.flood.fill(self.moves);
        } else {
            self.landscape.load(self.size, 1, |pos| Some((terrain.cost(pos)?, UNREACHED)));
            goals.into_iter().for_each(|goal| self.landscape.sink(goal));
            self.landscape.settle(self.moves);
        }
    }

    /// The cost of a cheapest path from `pos` to a goal: 0 on a goal, and `None` if `pos` is
    /// blocked, cut off or off the map.
    #[inline]
    pub fn distance(&self, pos: Pos) -> Option<u64> {
        self.ground(pos).map(|ground| ground.height.cast_unsigned())
    }

    /// The best step onto a tile that is nearer to a goal and passes `is_free`, if there is one.
    ///
    /// `is_free` lets a monster go round others without a new map. Of equally good steps, this gives
    /// the first in [`Moves::directions`].
    pub fn chase(&self, from: Pos, is_free: impl Fn(Pos) -> bool) -> Option<Direction> {
        descend((self.size, self.moves), |pos| self.ground(pos), from, is_free)
    }

    #[inline]
    fn ground(&self, pos: Pos) -> Option<Ground> {
        if self.is_level {
            Some(Ground { height: self.flood.distance(pos)?.into(), rise: 1 })
        } else {
            self.landscape.ground(pos)
        }
    }
}

/// Where to run from the goals of a [`DistanceMap`].
///
/// Always stepping further away ends in the nearest corner. Here a walker makes for the refuge that
/// scores best, at 6 for each unit of its distance from the threats, less 5 for each unit that it
/// costs to get there. So it takes a long way out over a dead end, even if it must first draw nearer.
/// It never steps onto a threat.
///
/// ```
/// use grond_grid::grid::{Direction, DistanceMap, FleeMap, Grid, Moves, Pos, Tile};
///
/// let map: Grid<Tile> = "
///     ...................
///     #.#################
/// ".parse()?;
/// let (hero, orc) = (Pos::new(1, 1), Pos::new(1, 0));
/// let mut to_hero = DistanceMap::new(Moves::Four);
/// to_hero.compute(&map, [hero]);
/// let mut from_hero = FleeMap::new();
/// from_hero.compute(&to_hero);
/// assert_eq!(from_hero.flee(orc, |_| true), Some(Direction::East));
/// # Ok::<(), grond_grid::grid::ParseMapError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct FleeMap {
    moves: Moves,
    landscape: Landscape,
}

/// What a unit of distance from the threats is worth.
const SAFETY: i64 = 6;
/// What a unit of walking takes off. Being less than [`SAFETY`], it leaves flight worth the walk.
const EFFORT: i64 = 5;

impl FleeMap {
    /// A map with nothing to flee from yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Plans flight from the goals of `threats`, over the same terrain and with the same moves.
    pub fn compute(&mut self, threats: &DistanceMap) {
        self.moves = threats.moves;
        self.landscape.load(threats.size, EFFORT, |pos| {
            let Ground { height: distance, rise: cost } = threats.ground(pos)?;
            (distance > 0).then_some((cost as u32, -SAFETY * distance))
        });
        self.landscape.settle(self.moves);
    }

    /// The best step onto a tile with better prospects that passes `is_free`.
    ///
    /// It is `None` at a refuge, when cornered, and where no threat can reach. Of equally good
    /// steps, this gives the first in [`Moves::directions`].
    pub fn flee(&self, from: Pos, is_free: impl Fn(Pos) -> bool) -> Option<Direction> {
        let Self { moves, landscape } = self;
        descend((landscape.size(), *moves), |pos| landscape.ground(pos), from, is_free)
    }
}
