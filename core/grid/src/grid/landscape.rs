//! A height for each tile, settled so that a walker can always go downhill to a lowest point. Flee
//! maps are landscapes, and so are distance maps where some steps cost more than others.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cells::Size;
use super::{Direction, Moves, Pos};

/// The height of a tile that nothing has reached.
pub(super) const UNREACHED: i64 = i64::MAX;

/// The cost of a tile that cannot be entered.
const BLOCKED: u32 = 0;

/// A tile that has been reached.
#[derive(Clone, Copy)]
pub(super) struct Ground {
    pub(super) height: i64,
    /// How much higher a neighbour is whose way down is through this tile.
    pub(super) rise: i64,
}

/// Tiles are stored inside a blocked border, so that each has all its neighbours.
#[derive(Clone, Debug, Default)]
pub(super) struct Landscape {
    size: Size,
    /// What each unit of a tile's cost adds to the height of the tile that steps onto it.
    slope: i64,
    costs: Vec<u32>,
    heights: Vec<i64>,
    heap: BinaryHeap<Reverse<(i64, u32)>>,
}

impl Landscape {
    /// Starts afresh, with the cost and the height that `survey` gives each tile that is not blocked.
    pub(super) fn load(
        &mut self,
        size: Size,
        slope: i64,
        survey: impl Fn(Pos) -> Option<(u32, i64)>,
    ) {
        (self.size, self.slope) = (size, slope);
        let stride = self.stride();
        let len = stride * (size.height as usize + 2);
        self.heights.clear();
        self.heights.resize(len, UNREACHED);
        self.costs.clear();
        self.costs.resize(len, BLOCKED);
        for y in 0..size.height {
            for (x, index) in (0..size.width).zip((y as usize + 1) * stride + 1..) {
                if let Some((cost, height)) = survey(Pos::new(x, y)) {
                    (self.costs[index], self.heights[index]) = (cost.max(1), height);
                }
            }
        }
    }

    /// Gives `pos` a height of 0, unless it is blocked or off the map.
    pub(super) fn sink(&mut self, pos: Pos) {
        if let Some(index) = self.index(pos).filter(|&index| self.costs[index] != BLOCKED) {
            self.heights[index] = 0;
        }
    }

    /// Lowers each tile until it is at most one step's rise above every neighbour (Dijkstra).
    pub(super) fn settle(&mut self, moves: Moves) {
        let offsets = &self.offsets()[..moves.directions().len()];
        let reached = self.heights.iter().zip(0..).filter(|&(&height, _)| height != UNREACHED);
        self.heap.extend(reached.map(|(&height, index)| Reverse((height, index))));
        while let Some(Reverse((height, index))) = self.heap.pop() {
            let index = index as usize;
            if height > self.heights[index] {
                continue;
            }
            let above = height + self.rise(index);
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
    pub(super) fn ground(&self, pos: Pos) -> Option<Ground> {
        let index = self.index(pos)?;
        let height = self.heights[index];
        (height != UNREACHED).then(|| Ground { height, rise: self.rise(index) })
    }

    #[inline]
    pub(super) fn size(&self) -> Size {
        self.size
    }

    #[inline]
    fn rise(&self, index: usize) -> i64 {
        self.slope * i64::from(self.costs[index])
    }

    /// What each step, cardinal ones first, adds to an index.
    fn offsets(&self) -> [isize; 8] {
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

/// The best step onto a lower tile that is free; of equals, the first in [`Moves::directions`].
pub(super) fn descend(
    (size, moves): (Size, Moves),
    ground: impl Fn(Pos) -> Option<Ground>,
    from: Pos,
    is_free: impl Fn(Pos) -> bool,
) -> Option<Direction> {
    if !size.contains(from) {
        return None;
    }
    let here = ground(from).map_or(UNREACHED, |ground| ground.height);
    let mut best = (UNREACHED, None);
    let mut is_worth_leaving = false;
    for &direction in moves.directions() {
        let next = from.step(direction);
        if let Some(Ground { height, rise }) = ground(next)
            && height < here
        {
            // A lower neighbour may cost more to enter than it gains.
            is_worth_leaving |= height + rise <= here;
            if height + rise < best.0 && is_free(next) {
                best = (height + rise, Some(direction));
            }
        }
    }
    best.1.filter(|_| is_worth_leaving)
}
