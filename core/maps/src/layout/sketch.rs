//! A layout in the making, in which rooms may still lie on each other.

use grond_grid::grid::Pos;
use rustc_hash::FxHashMap;

use super::links::{Links, Trust};

/// The most rooms that may start on one cell. More could seldom be pulled apart.
const MOST_STACKED: u8 = 3;
/// The most rooms that one shift may move.
const MOST_SHIFTED: usize = 120;

/// Rooms in pieces. Each piece is on one floor, and has coordinates of its own.
pub(super) struct Sketch<'a> {
    pub(super) links: &'a Links,
    pub(super) places: Vec<Pos>,
    /// For each room, the first room of its piece.
    pub(super) pieces: Vec<usize>,
    /// For each link, whether its direction holds. No shift breaks one that does.
    pub(super) held: Vec<bool>,
    /// How far the shift that is being planned moves each room. All 0 between plans.
    pushed: Vec<i32>,
}

/// Rooms, and what is added to the place of each.
pub(super) type Shift = Vec<(usize, Pos)>;

/// Which of a shifted room's neighbours go with it, beside those that must.
#[derive(Clone, Copy)]
pub(super) enum Escort {
    Nobody,
    /// Those that are not behind the first room, which opens a gap.
    Ahead,
    /// Those that are not ahead of it, which closes one.
    Behind,
}

impl<'a> Sketch<'a> {
    /// Puts each room one step from the room that it is first reached from.
    pub(super) fn grow(links: &'a Links, floors: &[u32]) -> Self {
        let count = floors.len();
        let (mut places, mut pieces) = (vec![Pos::new(0, 0); count], vec![None; count]);
        let mut held = vec![false; links.all.len()];
        let mut stacked: FxHashMap<(usize, Pos), u8> = FxHashMap::default();
        for first in 0..count {
            if pieces[first].is_some() {
                continue;
            }
            pieces[first] = Some(first);
            stacked.insert((first, places[first]), 1);
            links.spread(first, |index, room| {
                let link = links.all[index];
                let next = link.beyond(room);
                if link.is_stairs() || pieces[next].is_some() || floors[next] != floors[room] {
                    return false;
                }
                let place = sum(places[room], link.bearing(room));
                let stack = stacked.entry((first, place)).or_default();
                if *stack == MOST_STACKED {
                    return false;
                }
                *stack += 1;
                (places[next], pieces[next], held[index]) = (place, Some(first), true);
                true
            });
        }
        let pieces = pieces.into_iter().flatten().collect();
        Self { links, places, pieces, held, pushed: vec![0; count] }
    }

    /// Makes the direction of each other link hold too, if stretching passages can.
    pub(super) fn close_loops(&mut self) {
        let links = self.links;
        let mut open: Vec<usize> = (0..links.all.len()).filter(|it| !self.held[*it]).collect();
        open.sort_by_key(|index| links.all[*index].trust());
        for index in open {
            let link = links.all[index];
            if link.is_stairs() || self.pieces[link.from] != self.pieces[link.to] {
                continue;
            }
            // A one-way exit to somewhere far off is a trap or a spell, and no corridor.
            let reach = if link.trust() == Trust::OneWay { 3 } else { 12 };
            let (span, bearing) = (self.span(index), link.bearing(link.from));
            if span.x.abs().max(span.y.abs()) > reach {
                continue;
            }
            let mut mend = |axis: Pos| {
                let (is, wanted) = (along(span, axis), along(bearing, axis));
                if is.signum() == wanted {
                    return Some(Shift::new());
                }
                let (way, steps) = (times(axis, (wanted - is).signum()), (wanted - is).abs());
                let mut plan = |room, way| {
                    let shift = self.plan(room, way, steps, Escort::Nobody)?;
                    shift.iter().all(|(moved, _)| *moved != link.beyond(room)).then_some(shift)
                };
                let plans = [plan(link.to, way), plan(link.from, times(way, -1))];
                plans.into_iter().flatten().min_by_key(Vec::len)
            };
            if let (Some(across), Some(down)) = (mend(Pos::new(1, 0)), mend(Pos::new(0, 1))) {
                self.apply(&across, 1);
                self.apply(&down, 1);
                self.held[index] = true;
            }
        }
    }

    /// From a link's first room to its second.
    pub(super) fn span(&self, link: usize) -> Pos {
        let link = self.links.all[link];
        sum(self.places[link.to], times(self.places[link.from], -1))
    }

    /// What must move for `first` to go `steps` in a cardinal `way`, unless that is too much.
    pub(super) fn plan(
        &mut self,
        first: usize,
        way: Pos,
        steps: i32,
        escort: Escort,
    ) -> Option<Shift> {
        let level = |room: usize| along(self.places[room], way);
        let (mut moved, mut waiting) = (vec![first], vec![first]);
        self.pushed[first] = steps;
        while let Some(room) = waiting.pop().filter(|_| moved.len() <= MOST_SHIFTED) {
            for link in self.links.at[room].iter().filter(|link| self.held[**link]) {
                let link = self.links.all[*link];
                let next = link.beyond(room);
                let needed = match (escort, along(link.bearing(room), way)) {
                    (Escort::Ahead, _) if level(next) >= level(first) => steps,
                    (Escort::Behind, _) if level(next) <= level(first) => steps,
                    (_, 0) => self.pushed[room],
                    (_, 1) => level(room) + self.pushed[room] + 1 - level(next),
                    _ => 0,
                };
                if needed > self.pushed[next] {
                    if self.pushed[next] == 0 {
                        moved.push(next);
                    }
                    self.pushed[next] = needed;
                    waiting.push(next);
                }
            }
        }
        let taken = |room: usize| (room, times(way, std::mem::take(&mut self.pushed[room])));
        Some(moved.into_iter().map(taken).collect::<Shift>()).filter(|it| it.len() <= MOST_SHIFTED)
    }

    /// Makes a shift, or with a `sign` of -1 takes it back.
    pub(super) fn apply(&mut self, shift: &Shift, sign: i32) {
        for &(room, by) in shift {
            self.places[room] = sum(self.places[room], times(by, sign));
        }
    }
}

pub(super) const fn sum(a: Pos, b: Pos) -> Pos {
    Pos::new(a.x + b.x, a.y + b.y)
}

const fn times(pos: Pos, factor: i32) -> Pos {
    Pos::new(pos.x * factor, pos.y * factor)
}

const fn along(pos: Pos, axis: Pos) -> i32 {
    pos.x * axis.x + pos.y * axis.y
}
