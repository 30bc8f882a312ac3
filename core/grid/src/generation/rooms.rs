//! Rooms joined by corridors.
//!
//! The map is cut into plots, with a lane one tile wide between them. Each plot holds a room or a
//! junction. A random spanning tree of neighbouring plots, and a few loops, become corridors. These
//! turn only in the lanes, so they never cut through a room or breach its wall.

use std::ops::RangeInclusive;

use super::plots::{Room, Span, carve, dig_corridor};
use super::sets::Sets;
use super::{GenerationError, Generator, check_size};
use crate::chance::Stream;
use crate::grid::{Grid, Tile};

/// The chance of a corridor between two neighbours that are joined some other way already.
const LOOP_PERCENT: i32 = 30;
/// The chance that a plot which could do without its room has only a junction.
const JUNCTION_PERCENT: i32 = 30;

const ACROSS: Scale = Scale { plot: 16, room: 4..=13 };
const DOWN: Scale = Scale { plot: 7, room: 3..=7 };

/// Rectangular rooms, with a door wherever a corridor meets one. The least size is 5 × 5.
///
/// The map has a wall all round, and is connected for [`Moves::Four`](crate::grid::Moves::Four).
/// There is about one room to every 16 × 7 tiles, so a map smaller than 31 × 13 both ways is a
/// single room.
///
/// ```
/// use grond_grid::chance::Stream;
/// use grond_grid::generation::{Generator, RoomsAndCorridors};
///
/// let map = RoomsAndCorridors::new().generate(80, 20, &mut Stream::new(42, "map"))?;
/// println!("{map}");
/// # Ok::<(), grond_grid::generation::GenerationError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoomsAndCorridors;

impl RoomsAndCorridors {
    /// The generator.
    pub const fn new() -> Self {
        Self
    }
}

impl Generator for RoomsAndCorridors {
    fn generate(
        &self,
        width: i32,
        height: i32,
        stream: &mut Stream,
    ) -> Result<Grid<Tile>, GenerationError> {
        check_size(width, height, (5, 5))?;
        let (columns, rows) = (ACROSS.plots(width), DOWN.plots(height));
        let links = choose_links(columns.len(), rows.len(), stream);
        let mut exits = vec![0; columns.len() * rows.len()];
        for link in &links {
            exits[link.from] += 1;
            exits[link.to] += 1;
        }

        let mut map = Grid::filled(width, height, Tile::Wall);
        let mut rooms = Vec::with_capacity(exits.len());
        for (row, &ys) in rows.iter().enumerate() {
            for (column, &xs) in columns.iter().enumerate() {
                // Junctions keep to alternate plots, so at least half of the plots have rooms.
                let is_junction = (row + column) % 2 == 1
                    && exits[rooms.len()] > 1
                    && stream.percent(JUNCTION_PERCENT);
                let floor = if is_junction {
                    [xs.part(1..=1, stream), ys.part(1..=1, stream)]
                } else {
                    [xs.part(ACROSS.room, stream), ys.part(DOWN.room, stream)]
                };
                carve(&mut map, floor);
                let doorway = if is_junction { Tile::Floor } else { Tile::Door };
                rooms.push(Room { floor, lanes: [xs.last + 2, ys.last + 2], doorway });
            }
        }
        for Link { from, to, axis } in links {
            dig_corridor(&mut map, &rooms[from], &rooms[to], axis, stream);
        }
        Ok(map)
    }
}

/// Sizes along one axis.
struct Scale {
    /// The least length of a plot, with its walls and one lane.
    plot: i32,
    /// The length of a room's floor, where the plot allows.
    room: RangeInclusive<i32>,
}

impl Scale {
    /// Cuts a side of the map into plots, and gives the span of each that may be floor.
    fn plots(&self, side: i32) -> Vec<Span> {
        // The last plot's lane lies just off the map.
        let length = side + 1;
        let count = (length / self.plot).max(1);
        let start = |plot| plot * length / count;
        (0..count).map(|plot| Span { first: start(plot) + 1, last: start(plot + 1) - 3 }).collect()
    }
}

/// A plot, and its neighbour to the east (axis 0) or the south (axis 1).
struct Link {
    from: usize,
    to: usize,
    axis: usize,
}

fn choose_links(columns: usize, rows: usize, stream: &mut Stream) -> Vec<Link> {
    let plots = columns * rows;
    let eastward = (0..plots).filter(|from| (from + 1) % columns != 0);
    let eastward = eastward.map(|from| Link { from, to: from + 1, axis: 0 });
    let southward = (0..plots - columns).map(|from| Link { from, to: from + columns, axis: 1 });
    let mut links: Vec<_> = eastward.chain(southward).collect();
    stream.shuffle(&mut links);
    let mut joined = Sets::new(plots);
    links.retain(|link| joined.join(link.from, link.to) || stream.percent(LOOP_PERCENT));
    links
}
