//! Giving every room a cell of its own, and setting a floor's pieces side by side.

use std::collections::BTreeMap;

use grond_grid::grid::Pos;
use rustc_hash::FxHashSet;

use super::Spot;
use super::sketch::{Sketch, sum};

/// Where a room that is still on another may go, nearest first.
const NEARBY: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

pub(super) fn pack(mut sketch: Sketch, floors: &[u32]) -> Vec<Spot> {
    unstack(&mut sketch);
    let mut by_floor: BTreeMap<u32, BTreeMap<usize, Vec<usize>>> = BTreeMap::new();
    for (room, floor) in floors.iter().enumerate() {
        by_floor.entry(*floor).or_default().entry(sketch.pieces[room]).or_default().push(room);
    }
    let mut spots = vec![Spot::default(); floors.len()];
    for (floor, pieces) in by_floor {
        let mut sized = Vec::new();
        for rooms in pieces.values() {
            let columns = ranks(rooms.iter().map(|room| sketch.places[*room].x));
            let rows = ranks(rooms.iter().map(|room| sketch.places[*room].y));
            let mut size = (0, 0);
            for ((room, x), y) in rooms.iter().zip(columns).zip(rows) {
                spots[*room] = Spot { x, y, floor };
                // An empty column and row keep it from the next piece.
                size = (size.0.max(x + 2), size.1.max(y + 2));
            }
            sized.push((size, rooms));
        }
        sized.sort_by_key(|((_, height), _)| std::cmp::Reverse(*height));
        let corners = shelve(&sized.iter().map(|(size, _)| *size).collect::<Vec<_>>(), 8);
        for ((_, rooms), (x, y)) in sized.into_iter().zip(corners) {
            for room in rooms {
                spots[*room].x += x;
                spots[*room].y += y;
            }
        }
    }
    spots
}

/// Moves each room that shares a cell to a free one beside it, or else to a piece of its own.
fn unstack(sketch: &mut Sketch) {
    let count = sketch.places.len();
    let mut taken = FxHashSet::default();
    let stacked: Vec<usize> =
        (0..count).filter(|it| !taken.insert((sketch.pieces[*it], sketch.places[*it]))).collect();
    for room in stacked {
        let nearby = NEARBY.map(|(x, y)| sum(sketch.places[room], Pos::new(x, y)));
        match nearby.into_iter().find(|place| taken.insert((sketch.pieces[room], *place))) {
            Some(place) => sketch.places[room] = place,
            None => sketch.pieces[room] = count + room,
        }
    }
}

/// How many different values are less than each, which leaves out empty columns and rows.
fn ranks(values: impl Iterator<Item = i32> + Clone) -> Vec<u32> {
    let mut sorted: Vec<i32> = values.clone().collect();
    sorted.sort_unstable();
    sorted.dedup();
    values.map(|value| sorted.partition_point(|it| *it < value) as u32).collect()
}

/// The top left corners of rectangles that are set in rows, in order. The whole is near to a
/// square, but a row may always be `least` wide.
pub(crate) fn shelve(sizes: &[(u32, u32)], least: u32) -> Vec<(u32, u32)> {
    let area: u64 = sizes.iter().map(|&(width, height)| u64::from(width) * u64::from(height)).sum();
    let limit = sizes.iter().map(|size| size.0).fold(least.max(area.isqrt() as u32), u32::max);
    let (mut x, mut y, mut bottom) = (0, 0, 0);
    let corner = |&(width, height): &(u32, u32)| {
        if x + width > limit {
            (x, y) = (0, bottom);
        }
        (x, bottom) = (x + width, bottom.max(y + height));
        (x - width, y)
    };
    sizes.iter().map(corner).collect()
}
