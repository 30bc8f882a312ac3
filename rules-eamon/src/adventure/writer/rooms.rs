//! Rooms and exits. Both ends of a passage are written, so that each room can be read by itself.

use super::{Writer, can_number};
use crate::adventure::keys::Keys;
use grond_documents::writing::{passage, string, table};

use crate::prelude::*;

/// What the names of rooms begin with, and says nothing of them.
const FILLERS: [&str; 12] =
    ["you", "you're", "are", "standing", "stand", "in", "at", "on", "inside", "a", "an", "the"];

/// The first words of each room's name, and its number: `cave-entrance-1`.
pub(in crate::adventure) fn ids(adventure: &Adventure) -> Vec<String> {
    let mut keys = Keys::default();
    adventure.entries().for_each(|(_, entry)| keys.reserve(&entry.key));
    let id = |(_, room): (RoomId, &grond_core::rooms::Room)| {
        let name = room.name.split(['(', '.', ',']).next().unwrap_or_default().to_lowercase();
        let words = name.split(' ').filter(|word| !FILLERS.contains(word)).take(3);
        keys.issue(&format!("{} {}", words.collect::<Vec<_>>().join(" "), room.number), "room")
    };
    adventure.graph.iter().map(id).collect()
}

impl Writer<'_> {
    pub(super) fn rooms(&mut self) {
        let adventure = self.adventure;
        let numbers: Vec<i64> = adventure.graph.iter().map(|(_, room)| room.number).collect();
        let is_numbered = can_number(numbers.into_iter());
        for ((id, room), text) in adventure.graph.iter().zip(&adventure.rooms) {
            let name = self.rooms[id.index()].clone();
            self.section("room", &name, is_numbered.then_some(room.number));
            self.set("name", string(&room.name));
            self.set_description(&text.description);
            self.set_unless("dark", room.dark, false);
            self.set_some("in_the_dark", text.in_the_dark.as_deref().map(passage));
            self.set_unless("stranded", text.stranded, false);
            for &(direction, exit) in &room.exits {
                self.set(direction.name(), self.exit(id, direction, exit));
            }
            self.set_fields(&text.fields);
        }
    }

    fn exit(&self, from: RoomId, direction: Direction, exit: Exit) -> String {
        let (to, back) = match exit.to {
            Destination::Room(to) => {
                (string(&self.rooms[to.index()]), self.way_back((from, to), direction, exit))
            }
            Destination::Home => (string("home"), None),
            _ => (string("nowhere"), None),
        };
        let mut passages = self.adventure.rooms[from.index()].passages.iter();
        let text = passages.find(|(way, _)| *way == direction);
        let more = [
            back,
            exit.secret.then(|| ("secret", "true".into())),
            exit.door.map(|door| ("door", self.thing(door))),
            text.map(|(_, text)| ("text", self.text(text))),
        ];
        if more.iter().all(Option::is_none) {
            return to;
        }
        table([("to", to)].into_iter().chain(more.into_iter().flatten()))
    }

    /// What keeps the reader from adding a way back, or from lending this exit's door to one.
    fn way_back(
        &self,
        (from, to): (RoomId, RoomId),
        direction: Direction,
        exit: Exit,
    ) -> Option<(&'static str, String)> {
        let exits = self.adventure.graph.get(to)?.exits.iter();
        let ways = exits.filter(|(_, back)| {
            back.to == Destination::Room(from) && back.door.is_some() == exit.door.is_some()
        });
        match ways.map(|(way, _)| *way).min_by_key(|way| *way != direction.opposite()) {
            Some(way) if way == direction.opposite() => None,
            Some(way) => Some(("back", string(way.name()))),
            None => Some(("one_way", "true".into())),
        }
    }
}
