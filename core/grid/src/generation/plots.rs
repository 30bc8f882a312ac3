//! Rooms that stand in plots, and corridors that turn only in the lanes between the plots.

use std::ops::RangeInclusive;

use crate::chance::Stream;
use crate::grid::{Grid, Pos, Tile};

/// Columns or rows, from the first to the last.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) first: i32,
    pub(super) last: i32,
}

impl Span {
    fn between(a: i32, b: i32) -> Self {
        Self { first: a.min(b), last: a.max(b) }
    }

    pub(super) fn length(self) -> i32 {
        self.last - self.first + 1
    }

    /// A random part, of one of these lengths if it fits.
    pub(super) fn part(self, lengths: RangeInclusive<i32>, stream: &mut Stream) -> Self {
        let fit = |length: &i32| self.length().min(*length);
        let length = stream.between(fit(lengths.start()), fit(lengths.end()));
        let first = stream.between(self.first, self.last + 1 - length);
        Self { first, last: first + length - 1 }
    }
}

/// A room, or the single tile of a junction. Its pairs are indexed by axis: `x`, then `y`.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub(super) floor: [Span; 2],
    /// The lanes to its east and south.
    pub(super) lanes: [i32; 2],
    pub(super) doorway: Tile,
}

/// Digs out of `from` to the lane, along it, and on into `to`.
pub(super) fn dig_corridor(
    map: &mut Grid<Tile>,
    from: &Room,
    to: &Room,
    axis: usize,
    stream: &mut Stream,
) {
    let at = |along, aside| {
        if axis == 0 { Pos::new(along, aside) } else { Pos::new(aside, along) }
    };
    let [leaves, arrives] = [from, to].map(|room| {
        let wall = room.floor[1 - axis];
        stream.between(wall.first, wall.last)
    });
    let exit = at(from.floor[axis].last + 1, leaves);
    let entrance = at(to.floor[axis].first - 1, arrives);
    let lane = from.lanes[axis];
    for leg in [exit, at(lane, leaves), at(lane, arrives), entrance].windows(2) {
        carve(map, [Span::between(leg[0].x, leg[1].x), Span::between(leg[0].y, leg[1].y)]);
    }
    map[exit] = from.doorway;
    map[entrance] = to.doorway;
}

pub(super) fn carve(map: &mut Grid<Tile>, [xs, ys]: [Span; 2]) {
    for y in ys.first..=ys.last {
        for x in xs.first..=xs.last {
            map[Pos::new(x, y)] = Tile::Floor;
        }
    }
}
