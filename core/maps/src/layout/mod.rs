//! Where to draw each room of a graph.
//!
//! Stairs sort the rooms into floors. On each, rooms are put a step apart as their exits say, and
//! passages are stretched until loops close and no two rooms meet. Every search has a bound, so
//! the time is linear in the number of rooms.

use grond_engine::rooms::Spot;
mod links;
mod packing;
mod sketch;
mod tidying;

use grond_engine::rooms::RoomGraph;
use grond_engine::things::RoomId;
pub(crate) use links::{Link, Links, is_level};
pub(crate) use packing::shelve;
use sketch::Sketch;

/// A cell for each room of a graph, with no two rooms on one.
///
/// A room lies in the direction of the exit that leads to it, though not always in the next cell.
/// Where exits contradict each other, those that lead straight back again count for most. The
/// same graph always gives the same layout.
///
/// ```
/// use grond_core::grid::Direction;
/// use grond_core::rooms::{Destination, Exit, Layout, Room, RoomGraph, RoomId, Spot};
///
/// let mut yard = Room::new(1, "Yard");
/// yard.exits.push((Direction::North, Exit::new(Destination::Room(RoomId::nth(1)))));
/// let graph: RoomGraph = [yard, Room::new(2, "Mill")].into_iter().collect();
///
/// let layout = Layout::of(&graph);
/// assert_eq!(layout.spot(RoomId::nth(0)), Some(Spot { x: 0, y: 1, floor: 0 }));
/// assert_eq!(layout.spot(RoomId::nth(1)), Some(Spot { x: 0, y: 0, floor: 0 }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout(Vec<Spot>);

impl Layout {
    /// Lays the graph out.
    pub fn of(graph: &RoomGraph) -> Self {
        let links = Links::of(graph);
        let floors = floors(&links);
        let mut sketch = Sketch::grow(&links, &floors);
        sketch.close_loops();
        tidying::tidy(&mut sketch);
        Self(packing::pack(sketch, &floors))
    }

    /// The room's cell, unless the id is of another graph.
    pub fn spot(&self, room: RoomId) -> Option<Spot> {
        self.0.get(room.index()).copied()
    }
}

/// Each room's floor. A part that is joined to nothing begins on the first room's.
fn floors(links: &Links) -> Vec<u32> {
    let mut depths: Vec<Option<i32>> = vec![None; links.at.len()];
    for first in 0..depths.len() {
        if depths[first].is_some() {
            continue;
        }
        depths[first] = Some(0);
        links.spread(first, |link, room| {
            let link = links.all[link];
            let is_new = depths[link.beyond(room)].is_none();
            if is_new {
                depths[link.beyond(room)] = depths[room].map(|depth| depth + link.descent(room));
            }
            is_new
        });
    }
    let top = depths.iter().flatten().copied().min().unwrap_or(0);
    depths.into_iter().flatten().map(|depth| depth.abs_diff(top)).collect()
}
