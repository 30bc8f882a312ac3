//! A height for each tile, settled so that a walker can always go downhill to a lowest point.
//! Distance maps and flee maps are both landscapes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cells::Size;
use super::terrain::extent;
use super::{Direction, Moves, Pos, Terrain};

/// The height of a tile that nothing has reached.
pub(super) const UNREACHED: i64 = i64::MAX;

/// The cost of a tile that cannot be entered.
pub(super) const BLOCKED: u32 = 0;

/// Tiles are stored inside a blocked border, so that each has all its neighbours.
#[derive(Clone, Debug, Default)]
pub(super) struct Landscape {
    pub(super) moves: Moves,
    size: Size,
    /// What each unit of a tile's cost adds to the height of the tile that steps onto it.
    slope: i64,
    pub(super) costs: Vec<u32>,
    pub(super) heights: Vec<i64>,
    queue: Vec<u32>,
    heap: BinaryHeap<Reverse<(i64, u32)>>,
}

impl Landscape {
    /// Makes each height the cost of reaching the nearest of `goals`.
    pub(super) fn rise_from(
        &mut self,
        terrain: &(impl Terrain + ?Sized),
        goals: impl IntoIterator<Item = Pos>,
    ) {
        self.load(terrain);
        self.queue.clear();
        for goal in goals {
            if let Some(index) = self.index(goal)
                && self.costs[index] != BLOCKED
                && self.heights[index] == UNREACHED
            {
                self.heights[index] = 0;
                self.queue.push(index as u32);
            }
        }
        let is_uniform = self.costs.iter().fold(0, |all, cost| all | cost) <= 1;
        match self.moves {
            Moves::Four if is_uniform => self.flood::<4>(),
            Moves::Eight if is_uniform => self.flood::<8>(),
            _ => self.settle(),
        }
    }

    /// Becomes a copy of `other`, with another slope.
    pub(super) fn copy(&mut self, other: &Self, slope: i64) {
        (self.moves, self.size, self.slope) = (other.moves, other.size, slope);
        self.costs.clone_from(&other.costs);
        self.heights.clone_from(&other.heights);
    }

    /// Lowers each tile until it is at most one step's rise above every neighbour (Dijkstra).
    pub(super) fn settle(&mut self) {
        let offsets = &self.offsets::<8>()[..self.moves.directions().len()];
        let reached = self.heights.iter().zip(0..).filter(|&(&height, _)| height != UNREACHED);
        self.heap.extend(reached.map(|(&height, index)| Reverse((height, index))));
        while let Some(Reverse((height, index))) = self.heap.pop() {
            let index = index as usize;
            if height > self.heights[index] {
                continue;
            }
            let above = self.height_via(index);
            for &offset in offsets {
                let next = index.wrapping_add_signed(offset);
                if self.costs[next] != BLOCKED && above < self.heights[next] {
                    self.heights[next] = above;
                    self.heap.push(Reverse((above, next as u32)));
                }
            }
        }
    }

    #[inline]
    pub(super) fn height(&self, pos: Pos) -> Option<i64> {
        Some(self.heights[self.index(pos)?]).filter(|&height| height != UNREACHED)
    }

    /// The best step onto a lower tile that is free; of equals, the first in [`Moves::directions`].
    pub(super) fn descend(&self, from: Pos, is_free: impl Fn(Pos) -> bool) -> Option<Direction> {
        let here = self.heights[self.index(from)?];
        let mut best = (UNREACHED, None);
        let mut is_worth_leaving = false;
        for &direction in self.moves.directions() {
            let next = from.step(direction);
            if let Some(index) = self.index(next)
                && self.heights[index] < here
            {
                let via = self.height_via(index);
                // A lower neighbour may cost more to enter than it gains.
                is_worth_leaving |= via <= here;
                if via < best.0 && is_free(next) {
                    best = (via, Some(direction));
                }
            }
        }
        best.1.filter(|_| is_worth_leaving)
    }

    fn load(&mut self, terrain: &(impl Terrain + ?Sized)) {
        self.size = extent(terrain);
        self.slope = 1;
        let (stride, height) = (self.stride(), self.size.height);
        let len = stride * (height as usize + 2);
        self.heights.clear();
        self.heights.resize(len, UNREACHED);
        self.costs.clear();
        self.costs.resize(len, BLOCKED);
        for (y, row) in (0..height).zip(self.costs.chunks_exact_mut(stride).skip(1)) {
            for (x, cost) in (0..self.size.width).zip(&mut row[1..]) {
                *cost = terrain.cost(Pos::new(x, y)).map_or(BLOCKED, |cost| cost.max(1));
            }
        }
    }

    /// Spreads breadth first from the queued tiles, where every step costs 1.
    fn flood<const WAYS: usize>(&mut self) {
        let offsets = self.offsets::<WAYS>();
        let (mut head, mut tail) = (0, self.queue.len());
        self.queue.resize(self.costs.len(), 0);
        let len = self.costs.len();
        let (queue, costs) = (&mut self.queue[..len], &mut self.costs[..len]);
        let heights = &mut self.heights[..len];
        // Until the flood ends, a tile counts as blocked once it is queued.
        queue[..tail].iter().for_each(|&index| costs[index as usize] = BLOCKED);
        let mut height = 0;
        while head < tail {
            let ring = head..tail;
            head = tail;
            for place in ring {
                let index = queue[place] as usize;
                heights[index] = height;
                for offset in offsets {
                    // A branch on whether the tile is open would be mispredicted too often. So every
                    // neighbour is written, and its cost of 1 or 0 decides whether it stays.
                    let next = index.wrapping_add_signed(offset);
                    queue[tail] = next as u32;
                    tail += std::mem::replace(&mut costs[next], BLOCKED) as usize;
                }
            }
            height += 1;
        }
        queue[..tail].iter().for_each(|&index| costs[index as usize] = 1);
    }

    /// The height of a neighbour whose way down is through the reached tile at `index`.
    #[inline]
    fn height_via(&self, index: usize) -> i64 {
        self.heights[index] + self.slope * i64::from(self.costs[index])
    }

    /// What the first `WAYS` steps, cardinal ones first, add to an index.
    fn offsets<const WAYS: usize>(&self) -> [isize; WAYS] {
        std::array::from_fn(|way| {
            let (dx, dy) = Moves::Eight.directions()[way].offset();
            dy as isize * self.stride() as isize + dx as isize
        })
    }

    #[inline]
    fn index(&self, pos: Pos) -> Option<usize> {
        let index = || (pos.y as usize + 1) * self.stride() + pos.x as usize + 1;
        self.size.contains(pos).then(index)
    }

    #[inline]
    fn stride(&self) -> usize {
        self.size.width as usize + 2
    }
}
