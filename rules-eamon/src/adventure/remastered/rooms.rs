//! Rooms and exits.

use std::collections::HashMap;

use super::artifacts::DOOR;
use super::records::Record;
use super::{Reader, Row, filled};
use crate::prelude::*;

impl Reader<'_> {
    pub(super) fn read_rooms(&mut self, exits: &[Record]) -> (RoomGraph, Vec<RoomText>) {
        let rows = &self.rooms.rows;
        let (mut rooms, mut texts): (Vec<_>, Vec<_>) =
            rows.iter().map(|row| self.room(row)).unzip();
        // An exit names the room that it leaves by its database key, and no other by that.
        let by_pk: HashMap<i64, usize> =
            rows.iter().zip(0..).filter_map(|(row, index)| Some((row.record.pk?, index))).collect();
        for record in exits {
            match record.number("room_from").and_then(|pk| by_pk.get(&pk)) {
                Some(&from) => self.add_exit(record, &mut rooms[from], &mut texts[from]),
                None => {
                    self.warn(WarningKind::DanglingReference, "an exit of no room; dropped".into());
                }
            }
        }
        for (room, text) in rooms.iter_mut().zip(&mut texts) {
            room.exits.sort_by_key(|(direction, _)| *direction);
            text.passages.sort_by_key(|(direction, _)| *direction);
        }
        (rooms.into_iter().collect(), texts)
    }

    fn room(&mut self, row: &Row) -> (Room, RoomText) {
        let record = row.record;
        let name = filled(record.line("name")).unwrap_or_else(|| row.to_string());
        let mut room = Room::new(row.number, name);
        room.dark = record.flag("is_dark").unwrap_or(false);
        let text = RoomText {
            description: self.description(row),
            in_the_dark: filled(record.text("dark_description"))
                .or_else(|| filled(record.text("dark_name"))),
            fields: self.fields(record),
            ..RoomText::default()
        };
        (room, text)
    }

    fn add_exit(&mut self, record: &Record, room: &mut Room, text: &mut RoomText) {
        let row = Row { kind: "an exit of room", number: room.number, record };
        let word = record.keyword("direction");
        let Some(direction) =
            word.parse::<Direction>().ok().filter(|way| room.exit(*way).is_none())
        else {
            let message = format!("{row}: {} is no direction, or is taken; dropped", quoted(&word));
            return self.warn(WarningKind::UnknownValue, message);
        };
        let mut exit = Exit::new(match record.number("room_to").unwrap_or(0) {
            -999 | -998 => Destination::Home,
            // Other codes were the business of the adventure's own program.
            ..=0 => Destination::Nowhere,
            _ => self
                .follow(&row, "room_to", self.rooms)
                .map_or(Destination::Nowhere, |to| Destination::Room(RoomId::nth(to))),
        });
        exit.door = self.follow_to(&row, "door_id", DOOR);
        exit.secret = record.flag("secret").unwrap_or(false);
        room.exits.push((direction, exit));
        text.passages.extend(self.run_of_effects(&row).pop().map(|told| (direction, told)));
    }
}
