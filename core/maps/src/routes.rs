//! Finding a way for each line between the rooms of a floor, on the [lattice](crate::ruler).
//!
//! The eight nodes round a room are its ports. Lines may cross, but never share a stretch.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grond_grid::grid::{Direction, Pos};
use rustc_hash::FxHashMap;

/// The most nodes on a straight line.
const LONGEST: usize = 120;
/// What a bent line pays, beside 1 for each step.
const TURN: i32 = 2;
const CROSSING: i32 = 7;
/// The most that it may pay in all. Past that, a note is easier to follow.
const DEAREST: i32 = 48;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Node {
    Room,
    /// Kept for an exit, or used by a line that bends or bears a mark there.
    Taken,
    /// A line runs straight through, that way or the opposite one.
    Passed(Direction),
}

/// What is wanted of a line.
#[derive(Clone, Copy)]
pub(super) struct Wish {
    pub(super) from: Pos,
    pub(super) out: Direction,
    pub(super) to: Pos,
    /// The port at the far end. With none, any free one will do.
    pub(super) back: Option<Direction>,
    /// Whether its ports bear marks, which no other line may hide.
    pub(super) is_marked: bool,
}

/// The nodes of one floor that are in use.
#[derive(Default)]
pub(super) struct Lattice {
    nodes: FxHashMap<Pos, Node>,
    /// The last node of each axis.
    corner: Pos,
}

impl Lattice {
    pub(super) fn add_room(&mut self, middle: Pos, exits: impl Iterator<Item = Direction>) {
        self.corner = Pos::new(self.corner.x.max(middle.x + 2), self.corner.y.max(middle.y + 2));
        self.nodes.extend(exits.map(|way| (middle.step(way), Node::Taken)));
        self.nodes.insert(middle, Node::Room);
    }

    /// The nodes of a straight line from the one room to the other, if the way is clear.
    pub(super) fn straight(&mut self, wish: Wish) -> Option<Vec<Pos>> {
        let port = wish.to.step(wish.out.opposite());
        let is_free = || !self.nodes.contains_key(&port);
        if !wish.back.map_or_else(is_free, |back| back == wish.out.opposite()) {
            return None;
        }
        let mut path = vec![wish.from, wish.from.step(wish.out)];
        loop {
            let next = path[path.len() - 1].step(wish.out);
            path.push(next);
            if next == port {
                path.push(wish.to);
                return Some(self.claim(path, wish));
            }
            self.toll(next, wish.out).filter(|_| path.len() < LONGEST)?;
        }
    }

    /// The cheapest line of upright and level stretches, unless all are too dear.
    pub(super) fn bent(&mut self, wish: Wish) -> Option<Vec<Pos>> {
        let ends: Vec<Pos> = match wish.back {
            Some(back) => vec![wish.to.step(back)],
            None => {
                let ports = Direction::COMPASS.map(|way| wish.to.step(way));
                ports.into_iter().filter(|port| !self.nodes.contains_key(port)).collect()
            }
        };
        let left = |node: Pos| {
            let steps = |end: &Pos| (end.x - node.x).abs() + (end.y - node.y).abs();
            ends.iter().map(steps).min().unwrap_or(DEAREST + 1)
        };
        let first = (wish.from.step(wish.out), wish.out);
        let mut came_from = FxHashMap::default();
        let mut open = BinaryHeap::from([Reverse((left(first.0), 0, first, first))]);
        while let Some(Reverse((_, paid, state @ (node, heading), before))) = open.pop() {
            if came_from.contains_key(&state) {
                continue;
            }
            came_from.insert(state, before);
            if ends.contains(&node) {
                let back = |state: &_| (*state != first).then(|| came_from[state]);
                let nodes = std::iter::successors(Some(state), back).map(|(node, _)| node);
                let mut path: Vec<Pos> =
                    [wish.to].into_iter().chain(nodes).chain([wish.from]).collect();
                path.reverse();
                return Some(self.claim(path, wish));
            }
            let is_crossing = matches!(self.nodes.get(&node), Some(Node::Passed(_)));
            for way in Direction::CARDINAL {
                let next = node.step(way);
                let toll = if ends.contains(&next) { Some(0) } else { self.toll(next, way) };
                let may_go = way == heading || !(is_crossing || way == heading.opposite());
                let Some(toll) = toll.filter(|_| may_go) else { continue };
                let paid = paid + 1 + toll + if way == heading { 0 } else { TURN };
                if paid + left(next) <= DEAREST {
                    open.push(Reverse((paid + left(next), paid, (next, way), state)));
                }
            }
        }
        None
    }

    /// What it costs to come onto a node, if that is allowed.
    fn toll(&self, node: Pos, heading: Direction) -> Option<i32> {
        if !(0..=self.corner.x).contains(&node.x) || !(0..=self.corner.y).contains(&node.y) {
            return None;
        }
        match self.nodes.get(&node) {
            None => Some(0),
            Some(&Node::Passed(way)) if way != heading && way != heading.opposite() => {
                Some(CROSSING)
            }
            Some(_) => None,
        }
    }

    fn claim(&mut self, path: Vec<Pos>, wish: Wish) -> Vec<Pos> {
        for (index, nodes) in path.windows(3).enumerate() {
            let (way_in, way_out) =
                (nodes[0].direction_to(nodes[1]), nodes[1].direction_to(nodes[2]));
            let is_marked = wish.is_marked && (index == 0 || index + 3 == path.len());
            let is_crossed = matches!(self.nodes.get(&nodes[1]), Some(Node::Passed(_)));
            let passed = way_in.filter(|_| way_in == way_out && !is_marked && !is_crossed);
            self.nodes.insert(nodes[1], passed.map_or(Node::Taken, Node::Passed));
        }
        path
    }
}
