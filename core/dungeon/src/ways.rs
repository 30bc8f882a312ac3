//! The cheapest way across a map to the nearest of many tiles.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use grond_grid::grid::{Direction, Grid, Moves, Pos};

/// The first step of the cheapest way from `from` to any other tile that `is_goal`. `cost` is that
/// of stepping onto a tile, or `None` if it is blocked. The search stops at the first goal, and
/// `map` gives only its bounds. Of equally cheap ways, it prefers one that starts straight.
///
/// ```
/// use grond_core::dungeon::step_to_nearest;
/// use grond_core::prelude::*;
///
/// let map: Grid<Tile> = ">....>".parse()?;
/// let way = step_to_nearest(&map, Pos::new(3, 0), |_| Some(1), |pos| map[pos] == Tile::DownStairs);
/// assert_eq!(way, Some(Direction::East));
/// # Ok::<(), grond_core::grid::ParseMapError>(())
/// ```
pub fn step_to_nearest<T>(
    map: &Grid<T>,
    from: Pos,
    cost: impl Fn(Pos) -> Option<u32>,
    is_goal: impl Fn(Pos) -> bool,
) -> Option<Direction> {
    way_to_nearest(map, from, cost, is_goal).pop().map(|(_, way)| way)
}

/// Every step of the way that [`step_to_nearest`] begins, after the tile that it is taken from. The
/// last step comes first, and there is none if there is no way.
///
/// From any tile on it, the rest of the way is what a new search would find.
pub(crate) fn way_to_nearest<T>(
    map: &Grid<T>,
    from: Pos,
    mut cost: impl FnMut(Pos) -> Option<u32>,
    is_goal: impl Fn(Pos) -> bool,
) -> Vec<(Pos, Direction)> {
    if !map.contains(from) {
        return Vec::new();
    }
    // The step by which each tile was reached. A margin of reached tiles spares testing the bounds.
    let stride = map.width() as isize + 2;
    let index = |pos: Pos| ((pos.y as isize + 1) * stride + pos.x as isize + 1) as usize;
    let mut came = vec![Some(Direction::Up); index(Pos::new(map.width(), map.height())) + 1];
    for y in 0..map.height() {
        came[index(Pos::new(0, y))..index(Pos::new(map.width(), y))].fill(None);
    }
    came[index(from)] = Some(Direction::Up);
    let steps: [_; 8] = std::array::from_fn(|nth| {
        let way = Moves::Eight.directions()[nth];
        let by = Pos::new(0, 0).step(way);
        (way, by, by.y as isize * stride + by.x as isize)
    });

    let (mut edge, mut spent, mut pos) = (Edge::default(), 0, from);
    while pos == from || !is_goal(pos) {
        let here = index(pos);
        for (way, by, offset) in steps {
            let reached @ None = &mut came[here.wrapping_add_signed(offset)] else { continue };
            *reached = Some(way);
            let next = Pos::new(pos.x + by.x, pos.y + by.y);
            if let Some(cost) = cost(next) {
                edge.push(spent, cost, next);
            }
        }
        let Some(cheapest) = edge.pop() else { return Vec::new() };
        (spent, _, pos) = cheapest;
    }
    let step_before = |pos: Pos| {
        let way = came[index(pos)].filter(|_| pos != from)?;
        Some((pos.step(way.opposite()), way))
    };
    std::iter::successors(step_before(pos), |(pos, _)| step_before(*pos)).collect()
}

/// A tile, after the cost of the way there and its place in the order in which tiles were reached.
type Reached = (u64, u32, Pos);

/// The tiles that a search has reached and not yet gone on from.
#[derive(Default)]
struct Edge {
    /// Those reached by a step that cost 1, as most are. They come in order, so need no heap.
    plain: VecDeque<Reached>,
    others: BinaryHeap<Reverse<Reached>>,
    count: u32,
}

impl Edge {
    #[inline]
    fn push(&mut self, spent: u64, cost: u32, pos: Pos) {
        self.count += 1;
        let reached = (spent + u64::from(cost), self.count, pos);
        if cost == 1 { self.plain.push_back(reached) } else { self.others.push(Reverse(reached)) }
    }

    /// The cheapest. Of those that cost the same, it is the one that was reached first.
    #[inline]
    fn pop(&mut self) -> Option<Reached> {
        match self.others.peek() {
            Some(Reverse(other)) if self.plain.front().is_none_or(|plain| other < plain) => {
                self.others.pop().map(|Reverse(other)| other)
            }
            _ => self.plain.pop_front(),
        }
    }
}

#[cfg(test)]
mod tests {
    use grond_grid::chance::Stream;

    use super::*;

    #[test]
    fn the_rest_of_a_way_is_what_a_new_search_finds() {
        let mut steps = 0;
        for seed in 0..200 {
            let mut dice = Stream::new(seed, "ways");
            let costs = Grid::from_fn(14, 9, |_| [0, 0, 1, 1, 1, 1, 2, 4][dice.below(8) as usize]);
            let search = |from| {
                let cost = |pos| Some(costs[pos]).filter(|cost| *cost > 0);
                way_to_nearest(&costs, from, cost, |pos| pos.x == 13)
            };
            let way = search(Pos::new(0, 4));
            for (rest, (from, _)) in way.iter().enumerate() {
                assert_eq!(search(*from), way[..=rest], "seed {seed}");
            }
            steps += way.len();
        }
        assert!(steps > 2_000, "most maps have a way across");
    }
}
