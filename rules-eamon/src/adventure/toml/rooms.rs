//! Rooms, and their texts.

use grond_adventure::{Doors, Passage};

use super::{Reader, Result};
use crate::prelude::*;

const KEYS: [&str; 7] =
    ["name", "description", "dark", "in_the_dark", "stranded", "number", "fields"];

/// The exits of each room.
pub(super) type Map<'a> = Vec<Vec<Passage<'a>>>;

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
                fields: self.fields(table)?,
            };
            Ok((room, text))
        };
        let (rooms, texts): (Vec<Room>, _) =
            map.into_iter().enumerate().map(read).collect::<Result<_>>()?;
        Ok((rooms.into_iter().collect(), texts))
    }
}
