//! Rooms, and their texts.

use grond_adventure::{Doors, Passage};

use super::{Reader, Result};
use crate::prelude::*;

pub(super) const KEYS: [&str; 7] =
    ["name", "description", "dark", "in_the_dark", "stranded", "number", "fields"];

/// The exits of each room.
pub(super) type Map<'a> = Vec<Vec<Passage<'a>>>;

/// With `directions = 6`, no exit is diagonal. Eamon Deluxe design manual, 2.1.
pub(super) fn check_directions(root: Node, map: &Map) -> Result<()> {
    let has_six = root.read("directions", |count| match count.as_integer() {
        Some(count @ (6 | 10)) => Ok(count == 6),
        Some(_) => Err(count.error("this must be 6 or 10")),
        None => count.choice("number of directions", &[("6", true), ("10", false)]),
    })?;
    use Direction::{Down, East, North, South, Up, West};
    let is_diagonal =
        |way: &&Passage| ![North, South, East, West, Up, Down].contains(&way.direction);
    let why = "this adventure has six directions; lead another way, or write `directions = 10`";
    let mut diagonals = map.iter().flatten().filter(is_diagonal).filter(|_| has_six == Some(true));
    diagonals.try_for_each(|way| way.node.note(way.node.error(why)))
}

impl<'a> Reader<'a> {
    pub(super) fn read_map(&self) -> Result<Map<'a>> {
        Passage::read_map(&self.rooms, &KEYS, &self.names, Doors::Items)
    }

    pub(super) fn read_rooms(&mut self, map: Map) -> Result<(RoomGraph, Vec<RoomText>)> {
        let read = |(index, passages): (usize, Vec<Passage>)| {
            let (room, table) = (self.rooms[index].room(&passages)?, self.rooms[index].body);
            let told = |passage: &Passage| {
                let text = passage.text?;
                text.recover(self.text(text).map(|text| (passage.direction, text))).transpose()
            };
            let text = RoomText {
                key: Some(self.rooms[index].key()),
                description: self.description(table)?,
                in_the_dark: table.read("in_the_dark", Node::text)?,
                passages: passages.iter().filter_map(told).collect::<Result<_>>()?,
                stranded: table.flag_or("stranded", false)?,
                fields: self.fields(table, &self.definitions.room.fields)?,
            };
            Ok((room, text))
        };
        let (rooms, texts): (Vec<Room>, _) =
            map.into_iter().enumerate().map(read).collect::<Result<_>>()?;
        Ok((rooms.into_iter().collect(), texts))
    }
}
