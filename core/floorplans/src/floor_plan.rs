//! Rooms on the cells of several floors: what the generators of room graphs make.

use std::collections::VecDeque;

use grond_grid::grid::{Direction, Pos};
use rustc_hash::FxHashMap;

use grond_engine::rooms::{Destination, Exit, Room, RoomGraph, Spot};
use grond_engine::things::{Id, RoomId};

/// Rooms, the passages between neighbours, and locked doors with their keys.
///
/// It begins in its first room. Every passage leads both ways, and none crosses another.
///
/// ```
/// use grond_core::chance::Stream;
/// use grond_core::generation::{Generator, Locks, Loops, Warren};
///
/// let castle = Warren::new(30).floors(3).then(Locks::new(2)).then(Loops::new(25));
/// let plan = castle.generate(5, 4, &mut Stream::new(42, "castle"))?;
/// assert_eq!(plan.graph().iter().len(), 30);
/// assert_eq!(plan.keys().len(), 2);
/// # Ok::<(), grond_core::generation::GenerationError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FloorPlan {
    spots: Vec<Spot>,
    cells: FxHashMap<Spot, RoomId>,
    exits: Vec<[Option<Exit>; Direction::ALL.len()]>,
    keys: Vec<RoomId>,
}

/// A room, and the room and direction that it is first entered from.
pub(crate) type Visit = (RoomId, Option<(RoomId, Direction)>);

impl FloorPlan {
    /// Adds a room with no exits, unless the cell has one.
    pub fn add(&mut self, spot: Spot) -> Option<RoomId> {
        let room = RoomId::nth(self.spots.len());
        if *self.cells.entry(spot).or_insert(room) != room {
            return None;
        }
        self.spots.push(spot);
        self.exits.push(Default::default());
        Some(room)
    }

    /// Makes a passage to the room in the next cell, and gives that room. It does nothing if there
    /// is no such room, if the two are joined already, or if the passage would cross another.
    pub fn join(&mut self, room: RoomId, way: Direction) -> Option<RoomId> {
        let next = self.neighbour(room, way).filter(|_| self.is_clear(room, way))?;
        self.exits[room.index()][way as usize] = Some(Exit::new(Destination::Room(next)));
        self.exits[next.index()][way.opposite() as usize] =
            Some(Exit::new(Destination::Room(room)));
        Some(next)
    }

    /// Each room's cell, in the order of their ids.
    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    /// The room where each door's key lies. The first is that of the door `Id::nth(0)`, and so on.
    pub fn keys(&self) -> &[RoomId] {
        &self.keys
    }

    /// Its rooms, numbered from 1 and with no names.
    pub fn graph(&self) -> RoomGraph {
        let room = |id: RoomId| Room {
            exits: Direction::ALL
                .into_iter()
                .filter_map(|it| Some((it, self.exit(id, it)?)))
                .collect(),
            ..Room::new(id.index() as i64 + 1, "")
        };
        self.rooms().map(room).collect()
    }

    /// Its rooms, in the order in which they were made.
    pub fn rooms(&self) -> impl Iterator<Item = RoomId> + use<> {
        (0..self.spots.len()).map(RoomId::nth)
    }

    /// The exit from a room in that direction.
    pub fn exit(&self, room: RoomId, way: Direction) -> Option<Exit> {
        self.exits.get(room.index())?[way as usize]
    }

    /// Each exit's direction, the room that it leads to, and the number of its door.
    pub fn passages(
        &self,
        room: RoomId,
    ) -> impl Iterator<Item = (Direction, RoomId, Option<usize>)> {
        Direction::ALL.into_iter().filter_map(move |way| match self.exit(room, way)? {
            Exit { to: Destination::Room(to), door, .. } => {
                Some((way, to, door.and_then(Id::index)))
            }
            _ => None,
        })
    }

    pub(super) fn neighbour(&self, room: RoomId, way: Direction) -> Option<RoomId> {
        self.cells.get(&beside(*self.spots.get(room.index())?, way)?).copied()
    }

    /// Whether no passage runs that way yet, or across it.
    pub(super) fn is_clear(&self, room: RoomId, way: Direction) -> bool {
        let is_diagonal = way < Direction::Up && !Direction::CARDINAL.contains(&way);
        let across =
            || self.exit(self.neighbour(room, way.turn_left())?, way.turn_right().turn_right());
        self.exit(room, way).is_none() && !(is_diagonal && across().is_some())
    }

    pub(super) fn lock(&mut self, room: RoomId, way: Direction, key: RoomId) {
        let far = self.neighbour(room, way).map(|next| (next, way.opposite()));
        for (room, way) in far.into_iter().chain([(room, way)]) {
            if let Some(exit) = &mut self.exits[room.index()][way as usize] {
                exit.door = Some(Id::nth(self.keys.len()));
            }
        }
        self.keys.push(key);
    }

    /// The rooms in an order in which they can be visited: nearest first, but none behind a door
    /// before the room with its key.
    pub fn tour(&self) -> Vec<Visit> {
        let (mut tour, mut seen) = (Vec::new(), vec![false; self.spots.len()]);
        let mut waiting_for: FxHashMap<RoomId, Vec<Visit>> = FxHashMap::default();
        let mut open: VecDeque<Visit> = self.rooms().take(1).map(|first| (first, None)).collect();
        while let Some(visit @ (room, _)) = open.pop_front() {
            if std::mem::replace(&mut seen[room.index()], true) {
                continue;
            }
            tour.push(visit);
            open.extend(waiting_for.remove(&room).into_iter().flatten());
            for (way, next, door) in self.passages(room) {
                match door.map(|door| self.keys[door]).filter(|key| !seen[key.index()]) {
                    Some(key) => {
                        waiting_for.entry(key).or_default().push((next, Some((room, way))))
                    }
                    None => open.push_back((next, Some((room, way)))),
                }
            }
        }
        tour
    }
}

/// The next cell that way, unless it would be before the first.
pub(super) fn beside(spot: Spot, way: Direction) -> Option<Spot> {
    let step = Pos::new(0, 0).step(way);
    let descent = i32::from(way == Direction::Down) - i32::from(way == Direction::Up);
    Some(Spot {
        x: spot.x.checked_add_signed(step.x)?,
        y: spot.y.checked_add_signed(step.y)?,
        floor: spot.floor.checked_add_signed(descent)?,
    })
}
