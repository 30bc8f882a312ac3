//! Exits paired into passages, and the order in which a map trusts them.

use std::collections::VecDeque;

use grond_engine::rooms::{Destination, RoomGraph};
use grond_engine::things::RoomId;
use grond_grid::grid::{Direction, Pos};

/// A passage between two rooms: an exit, and the one that leads back, if any does.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub(crate) from: usize,
    pub(crate) out: Direction,
    pub(crate) to: usize,
    pub(crate) back: Option<Direction>,
}

/// How far a link is to be believed, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Trust {
    Straight,
    Stairs,
    Bent,
    Drop,
    OneWay,
}

/// What a step in that direction adds to `x` and to `y`.
pub(crate) fn offset(direction: Direction) -> Pos {
    Pos::new(0, 0).step(direction)
}

pub(crate) fn is_level(direction: Direction) -> bool {
    !matches!(direction, Direction::Up | Direction::Down)
}

impl Link {
    pub(crate) fn trust(self) -> Trust {
        match (is_level(self.out), self.back) {
            (true, Some(back)) if back == self.out.opposite() => Trust::Straight,
            (false, Some(back)) if back == self.out.opposite() => Trust::Stairs,
            (true, Some(_)) => Trust::Bent,
            (false, Some(back)) if is_level(back) => Trust::Bent,
            (false, _) => Trust::Drop,
            (true, None) => Trust::OneWay,
        }
    }

    pub(super) fn is_stairs(self) -> bool {
        matches!(self.trust(), Trust::Stairs | Trust::Drop)
    }

    /// The room at the far end from `room`.
    pub(crate) const fn beyond(self, room: usize) -> usize {
        if room == self.from { self.to } else { self.from }
    }

    /// The signs of the way from `room` to the far end. A passage that leaves northwards and
    /// comes in from the west has turned a corner, and so ends to the northeast.
    pub(super) fn bearing(self, room: usize) -> Pos {
        let (out, back) = (offset(self.out), offset(self.back.unwrap_or(Direction::Up)));
        let sum = Pos::new((out.x - back.x).signum(), (out.y - back.y).signum());
        let Pos { x, y } = if out == back { out } else { sum };
        if room == self.from { Pos::new(x, y) } else { Pos::new(-x, -y) }
    }

    /// How many floors lower than `room` the far end is.
    pub(super) fn descent(self, room: usize) -> i32 {
        let down = if self.out == Direction::Down { 1 } else { -1 };
        i32::from(self.is_stairs()) * if room == self.from { down } else { -down }
    }
}

/// Every link of a graph. An exit that leads to its own room is none.
pub(crate) struct Links {
    pub(crate) all: Vec<Link>,
    /// For each room, the places in `all` of the links that touch it.
    pub(super) at: Vec<Vec<usize>>,
}

impl Links {
    pub(crate) fn of(graph: &RoomGraph) -> Self {
        let count = graph.iter().len();
        let leads = |room: usize, way: Direction| match graph.get(RoomId::nth(room))?.exit(way)?.to
        {
            Destination::Room(to) if to.index() != room && to.index() < count => Some(to.index()),
            _ => None,
        };
        let mut links = Self { all: Vec::new(), at: vec![Vec::new(); count] };
        let mut paired = vec![[false; Direction::ALL.len()]; count];
        // Opposite exits pair off first, so that a bent one cannot take a straight one's partner.
        for straight in [true, false] {
            for (from, out) in (0..count).flat_map(|room| Direction::ALL.map(|way| (room, way))) {
                let Some(to) = leads(from, out).filter(|_| !paired[from][out as usize]) else {
                    continue;
                };
                let back = Direction::ALL.into_iter().find(|&back| {
                    (!straight || back == out.opposite())
                        && !paired[to][back as usize]
                        && leads(to, back) == Some(from)
                });
                match back {
                    Some(back) => paired[to][back as usize] = true,
                    None if straight => continue,
                    None => {}
                }
                paired[from][out as usize] = true;
                links.at[from].push(links.all.len());
                links.at[to].push(links.all.len());
                links.all.push(Link { from, out, to, back });
            }
        }
        links
    }

    /// Spreads out from `first`, always by the most trusted link in reach. `enter` is given a
    /// link's place and the room that it is seen from, and says whether to go on beyond it.
    pub(super) fn spread(&self, first: usize, mut enter: impl FnMut(usize, usize) -> bool) {
        let mut waiting: [VecDeque<_>; Trust::OneWay as usize + 1] = Default::default();
        let mut entered = Some(first);
        loop {
            if let Some(room) = entered {
                for &link in &self.at[room] {
                    waiting[self.all[link].trust() as usize].push_back((link, room));
                }
            }
            let Some((link, room)) = waiting.iter_mut().find_map(VecDeque::pop_front) else {
                return;
            };
            entered = enter(link, room).then(|| self.all[link].beyond(room));
        }
    }
}
