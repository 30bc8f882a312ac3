//! The map of a world of rooms, as far as its player has walked it.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use grond_core::Game;
use grond_core::grid::Direction;
use grond_core::rooms::{Destination, Exit, Layout, Room, RoomGraph, RoomId, Rooms, Way};
use serde_json::{Value, json};

/// What a room is called that the player has never seen lit.
const UNSEEN: &str = "Darkness";

#[derive(Clone, Default)]
pub(super) struct Chart {
    /// In the order of their discovery, so that the layout changes little as it grows.
    rooms: Vec<Known>,
    here: Option<usize>,
    drawing: OnceCell<Value>,
}

#[derive(Clone, PartialEq)]
struct Known {
    number: i64,
    name: String,
    /// Each exit in sight, and the room that it is known to lead to.
    exits: BTreeMap<Direction, Option<usize>>,
}

impl Chart {
    /// What the player of a new or a loaded game knows. A save tells which rooms were visited,
    /// but not by which exits, so those are joined whose open exits face each other.
    pub(super) fn of(game: &Game) -> Self {
        let mut chart = Self::default();
        let Some(rooms) = Rooms::of(game.world()) else { return chart };
        let visited: Vec<_> = rooms.graph().iter().filter(|it| rooms.was_visited(it.0)).collect();
        let lead = |from, way: Direction| {
            let Way::Open(Destination::Room(to)) = rooms.way(from, way) else { return None };
            let is_mutual = rooms.way(to, way.opposite()) == Way::Open(Destination::Room(from));
            visited.binary_search_by_key(&to, |it| it.0).ok().filter(|_| is_mutual)
        };
        chart.rooms.extend(visited.iter().map(|&(id, room)| Known {
            number: room.number,
            name: if rooms.is_dark(id) { UNSEEN } else { &room.name }.to_owned(),
            exits: rooms.apparent_exits(id).map(|way| (way, lead(id, way))).collect(),
        }));
        chart.follow(game);
        chart
    }

    /// Goes on with a game that has taken the charted one's place.
    pub(super) fn change_game(&mut self, game: &Game) {
        *self = Self::of(game);
    }

    /// Takes in the last step.
    pub(super) fn follow(&mut self, game: &Game) {
        let Some(rooms) = Rooms::of(game.world()) else { return };
        let (from, room) = (self.here.take(), game.view().scene().room);
        let Some(room) = room else { return };
        let known = self.rooms.iter().position(|known| known.number == room.id);
        let here = known.unwrap_or(self.rooms.len());
        if known.is_none() {
            let name = room.name.clone();
            self.rooms.push(Known { number: room.id, name, exits: BTreeMap::new() });
        }
        let (before, page) = (self.rooms[here].clone(), &mut self.rooms[here]);
        if rooms.can_see() {
            page.name = room.name;
        }
        let lead = |way: &Direction| (*way, before.exits.get(way).copied().flatten());
        page.exits = room.exits.iter().map(lead).collect();
        if *page != before || from != Some(here) {
            self.drawing.take();
        }
        let way = game.last_action().and_then(|action| action.direction().ok());
        if let Some((from, way)) = from.filter(|from| *from != here).zip(way) {
            self.rooms[from].exits.insert(way, Some(here));
            // The way back is a guess until it is walked.
            if let Some(back @ None) = self.rooms[here].exits.get_mut(&way.opposite()) {
                *back = Some(from);
            }
        }
        self.here = Some(here);
    }

    /// Each room with its place, or null if the player is in none.
    pub(super) fn drawing(&self) -> Value {
        let Some(here) = self.here else { return Value::Null };
        json!({ "here": here, "rooms": self.drawing.get_or_init(|| self.draw()) })
    }

    fn draw(&self) -> Value {
        let room = |known: &Known| {
            let exit = |(way, to): (&Direction, &Option<usize>)| {
                Some((*way, Exit::new(Destination::Room(RoomId::nth((*to)?)))))
            };
            let mut room = Room::new(known.number, &known.name);
            room.exits.extend(known.exits.iter().filter_map(exit));
            room
        };
        let layout = Layout::of(&self.rooms.iter().map(room).collect::<RoomGraph>());
        let drawn = |(index, known): (usize, &Known)| {
            let spot = layout.spot(RoomId::nth(index));
            let (x, y, floor) = spot.map(|spot| (spot.x, spot.y, spot.floor)).unwrap_or_default();
            let exits: Vec<_> = known.exits.iter().collect();
            json!({ "name": known.name, "x": x, "y": y, "floor": floor, "exits": exits })
        };
        self.rooms.iter().enumerate().map(drawn).collect()
    }
}
