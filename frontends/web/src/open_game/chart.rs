//! The map of a world of rooms, as far as its player has walked it.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use grond_core::Game;
use grond_core::grid::Direction;
use grond_core::rooms::{Destination, Exit, Layout, Room, RoomGraph, RoomId, Rooms, Way};

use crate::state::{self, ChartRoom};

/// What a room is called that the player has never seen lit.
const UNSEEN: &str = "Darkness";

#[derive(Clone, Default)]
pub(super) struct Chart {
    /// In the order of their discovery, so that the layout changes little as it grows.
    rooms: Vec<Known>,
    here: Option<usize>,
    drawing: OnceCell<Vec<ChartRoom>>,
}

#[derive(Clone, PartialEq)]
struct Known {
    id: RoomId,
    /// There is none until the player has seen it lit.
    name: Option<String>,
    /// Each exit in sight, and the room that it is known to lead to.
    exits: BTreeMap<Direction, Option<usize>>,
}

impl Known {
    fn name(&self) -> &str {
        self.name.as_deref().unwrap_or(UNSEEN)
    }
}

/// The room that an exit leads to, if the player can tell that the exit is there.
fn lead(rooms: Rooms, from: RoomId, way: Direction) -> Option<RoomId> {
    match rooms.exit(from, way)?.to {
        Destination::Room(to) if rooms.way(from, way) != Way::Wall => Some(to),
        _ => None,
    }
}

fn name_if_seen(rooms: Rooms, id: RoomId) -> Option<String> {
    let is_seen = rooms.was_seen(id) || (rooms.here() == Some(id) && rooms.can_see());
    rooms.name(id).filter(|_| is_seen).map(str::to_owned)
}

impl Chart {
    /// What the player of a new or a loaded game knows. A save tells which rooms were visited,
    /// but not by which exits, so those are joined whose exits face each other.
    pub(super) fn of(game: &Game) -> Self {
        let mut chart = Self::default();
        let Some(rooms) = Rooms::of(game.world()) else { return chart };
        let is_known = |id: &RoomId| rooms.was_visited(*id) || rooms.here() == Some(*id);
        let known: Vec<_> = rooms.graph().iter().map(|(id, _)| id).filter(is_known).collect();
        let joined = |from, way: Direction| {
            let to = lead(rooms, from, way)?;
            known.binary_search(&to).ok().filter(|_| lead(rooms, to, way.opposite()) == Some(from))
        };
        chart.rooms.extend(known.iter().map(|&id| Known {
            id,
            name: name_if_seen(rooms, id),
            exits: rooms.apparent_exits(id).map(|way| (way, joined(id, way))).collect(),
        }));
        chart.follow(game);
        chart
    }

    /// Takes in the last step.
    pub(super) fn follow(&mut self, game: &Game) {
        let Some(rooms) = Rooms::of(game.world()) else { return };
        let mut walks: Vec<_> = rooms.walks().map(|it| (it.from, it.direction, it.to)).collect();
        if walks.is_empty() {
            walks.extend(self.evident_walk(game, rooms));
        }
        for (from, way, to) in walks {
            let (start, end) = (self.survey(rooms, from), self.survey(rooms, to));
            self.join(start, way, end);
            if lead(rooms, to, way.opposite()) == Some(from) {
                self.join(end, way.opposite(), start);
            }
        }
        self.here = rooms.here().map(|id| self.survey(rooms, id));
    }

    /// For rules that note no walks: the action named an exit, and the player is where it leads.
    fn evident_walk(&self, game: &Game, rooms: Rooms) -> Option<(RoomId, Direction, RoomId)> {
        let (from, to) = (self.rooms[self.here?].id, rooms.here()?);
        let way = game.last_action()?.direction().ok()?;
        (from != to && lead(rooms, from, way) == Some(to)).then_some((from, way, to))
    }

    /// Adds a room if it is new, brings its name and exits up to date, and gives its index.
    fn survey(&mut self, rooms: Rooms, id: RoomId) -> usize {
        let index = self.rooms.iter().position(|known| known.id == id).unwrap_or(self.rooms.len());
        let old = self.rooms.get(index);
        // A room that was just left keeps its exits, since a door may have come along.
        if old.is_some() && rooms.here() != Some(id) {
            return index;
        }
        let exit = |way| (way, old.and_then(|old| old.exits.get(&way).copied().flatten()));
        let new = Known {
            id,
            name: name_if_seen(rooms, id).or_else(|| old?.name.clone()),
            exits: rooms.apparent_exits(id).map(exit).collect(),
        };
        if old != Some(&new) {
            self.drawing.take();
            self.rooms.splice(index..self.rooms.len().min(index + 1), [new]);
        }
        index
    }

    fn join(&mut self, from: usize, way: Direction, to: usize) {
        if self.rooms[from].exits.insert(way, Some(to)) != Some(Some(to)) {
            self.drawing.take();
        }
    }

    /// Each room with its place, or nothing if the player is in none.
    pub(super) fn drawing(&self) -> Option<state::Chart> {
        Some(state::Chart {
            here: self.here?,
            rooms: self.drawing.get_or_init(|| self.draw()).clone(),
        })
    }

    fn draw(&self) -> Vec<ChartRoom> {
        let room = |known: &Known| {
            let exit = |(way, to): (&Direction, &Option<usize>)| {
                Some((*way, Exit::new(Destination::Room(RoomId::nth((*to)?)))))
            };
            let mut room = Room::new(known.id.index() as i64, known.name());
            room.exits.extend(known.exits.iter().filter_map(exit));
            room
        };
        let layout = Layout::of(&self.rooms.iter().map(room).collect::<RoomGraph>());
        let drawn = |(index, known): (usize, &Known)| {
            let spot = layout.spot(RoomId::nth(index));
            let (x, y, floor) = spot.map(|spot| (spot.x, spot.y, spot.floor)).unwrap_or_default();
            let exits = known.exits.clone().into_iter().collect();
            ChartRoom { name: known.name().to_owned(), x, y, floor, exits }
        };
        self.rooms.iter().enumerate().map(drawn).collect()
    }
}
