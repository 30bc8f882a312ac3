//! Distance maps: one search that serves every monster that chases, or flees from, the same goals.

use super::landscape::{BLOCKED, Landscape, UNREACHED};
use super::{Direction, Moves, Pos, Terrain};

/// What it costs to walk from each tile to the nearest of some goals.
///
/// ```
/// use grond_core::grid::{Direction, DistanceMap, Grid, Moves, Pos, Tile};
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
/// # Ok::<(), grond_core::grid::ParseMapError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct DistanceMap(Landscape);

impl DistanceMap {
    /// A map, with no goals yet, for walkers that take these steps.
    pub fn new(moves: Moves) -> Self {
        let mut map = Self::default();
        map.0.moves = moves;
        map
    }

    /// Measures the way to `goals`, forgetting the last ones. Goals that are blocked or off the map
    /// are ignored.
    pub fn compute(
        &mut self,
        terrain: &(impl Terrain + ?Sized),
        goals: impl IntoIterator<Item = Pos>,
    ) {
        self.0.rise_from(terrain, goals);
    }

    /// The cost of a cheapest path from `pos` to a goal: 0 on a goal, and `None` if `pos` is
    /// blocked, cut off or off the map.
    #[inline]
    pub fn distance(&self, pos: Pos) -> Option<u64> {
        self.0.height(pos).map(i64::cast_unsigned)
    }

    /// The best step onto a tile that is nearer to a goal and passes `is_free`, if there is one.
    ///
    /// `is_free` lets a monster go round others without a new map. Of equally good steps, this gives
    /// the first in [`Moves::directions`].
    pub fn chase(&self, from: Pos, is_free: impl Fn(Pos) -> bool) -> Option<Direction> {
        self.0.descend(from, is_free)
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
/// use grond_core::grid::{Direction, DistanceMap, FleeMap, Grid, Moves, Pos, Tile};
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
/// # Ok::<(), grond_core::grid::ParseMapError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct FleeMap(Landscape);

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
        self.0.copy(&threats.0, EFFORT);
        for (height, cost) in self.0.heights.iter_mut().zip(&mut self.0.costs) {
            match *height {
                0 | UNREACHED => (*height, *cost) = (UNREACHED, BLOCKED),
                distance => *height = -SAFETY * distance,
            }
        }
        self.0.settle();
    }

    /// The best step onto a tile with better prospects that passes `is_free`.
    ///
    /// It is `None` at a refuge, when cornered, and where no threat can reach. Of equally good
    /// steps, this gives the first in [`Moves::directions`].
    pub fn flee(&self, from: Pos, is_free: impl Fn(Pos) -> bool) -> Option<Direction> {
        self.0.descend(from, is_free)
    }
}
