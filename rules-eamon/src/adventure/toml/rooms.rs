//! Rooms, and their exits. An exit leads back again unless it says otherwise.

use grond_core::document::Node;
use grond_core::prelude::*;
use grond_core::rooms::{Destination, Exit, Room, RoomGraph, RoomId};
use grond_core::text::{capitalised, quoted};
use grond_core::triggers::Sort;

use super::{Reader, Result, flag, says};
use crate::adventure::{RoomText, Text};

const KEYS: [&str; 7] =
    ["name", "description", "dark", "in_the_dark", "stranded", "number", "fields"];

/// An exit as it is written, or as the exit at its other end implies it.
#[derive(Clone)]
pub(super) struct Passage<'a> {
    /// Where an error about it points.
    pub(super) node: Node<'a>,
    pub(super) direction: Direction,
    pub(super) exit: Exit,
    /// The direction of the way back, unless there is none.
    back: Option<Direction>,
    text: Option<Text>,
}

/// The exits of each room.
pub(super) type Map<'a> = Vec<Vec<Passage<'a>>>;

impl<'a> Reader<'a> {
    pub(super) fn read_map(&self) -> Result<Map<'a>> {
        let keys = [&KEYS[..], &Direction::ALL.map(Direction::name)].concat();
        let passages = |room: Node<'a>| {
            room.only(&keys)?;
            let written = |direction: Direction| Some((direction, room.get(direction.name())?));
            let written = Direction::ALL.into_iter().filter_map(written);
            written.map(|(direction, node)| self.passage(direction, node)).collect()
        };
        let written: Map =
            self.rooms.iter().map(|room| passages(room.body)).collect::<Result<_>>()?;
        let mut map = written.clone();
        for (room, passages) in written.iter().enumerate() {
            for passage in passages {
                self.lead_back(RoomId::nth(room), passage, &written, &mut map)?;
            }
        }
        Ok(map)
    }

    fn passage(&self, direction: Direction, node: Node<'a>) -> Result<Passage<'a>> {
        let to = if node.is_table() {
            node.only(&["to", "back", "one_way", "secret", "door", "text"])?.get("to")
        } else {
            Some(node)
        };
        let mut exit = Exit::new(match to {
            Some(to) if says(to, "home") => Destination::Home,
            Some(to) if !says(to, "nowhere") => Destination::Room(self.room(to)?),
            _ => Destination::Nowhere,
        });
        exit.secret = flag(node, "secret", false)?;
        exit.door = node.read("door", |door| self.thing(door, Sort::Item))?;
        let directions = Direction::ALL.map(|direction| (direction.name(), direction));
        let back = match (flag(node, "one_way", false)?, node.get("back")) {
            (true, Some(back)) => return Err(back.error("a one-way exit has no way back")),
            (true, None) => None,
            (false, Some(back)) => Some(back.choice("direction", &directions)?),
            (false, None) => Some(direction.opposite()),
        };
        let text = node.read("text", |text| self.text(text))?;
        Ok(Passage { node, direction, exit, back, text })
    }

    /// Adds the way back to `from`, unless it is written. Either way, the two share a door.
    fn lead_back(
        &self,
        from: RoomId,
        out: &Passage<'a>,
        written: &Map,
        map: &mut Map<'a>,
    ) -> Result<()> {
        let (Destination::Room(to), Some(back)) = (out.exit.to, out.back) else { return Ok(()) };
        let leads = |passage: &Passage, room| passage.exit.to == Destination::Room(room);
        let is_paired = |way: &Passage| {
            let mut outs = written[from.index()].iter();
            outs.any(|out| out.back == Some(way.direction) && leads(out, to))
        };
        let ways_back =
            || written[to.index()].iter().enumerate().filter(|(_, way)| leads(way, from));
        let straight = ways_back().find(|(_, way)| way.direction == back);
        let bent =
            || ways_back().find(|(_, way)| out.node.get("back").is_none() && !is_paired(way));
        let there = &mut map[to.index()];
        if let Some((index, way)) = straight.or_else(bent) {
            if way.back.is_some() {
                there[index].exit.door = way.exit.door.or(out.exit.door);
            }
        } else if there.iter().any(|way| way.direction == back) {
            let (room, back) = (quoted(self.rooms[to.index()].id.str()?), back.name());
            let advice = "give this exit a `back` direction, or `one_way = true`";
            return Err(out.node.error(format!("{back} from {room} leads elsewhere; {advice}")));
        } else {
            let mut exit = Exit::new(Destination::Room(from));
            exit.door = out.exit.door;
            there.push(Passage { node: out.node, direction: back, exit, back: None, text: None });
        }
        Ok(())
    }

    pub(super) fn read_rooms(&mut self, map: Map) -> Result<(RoomGraph, Vec<RoomText>)> {
        let read = |(index, mut passages): (usize, Vec<Passage>)| {
            let (section, table) = (self.rooms[index], self.rooms[index].body);
            let name = section.name()?;
            let name = if table.get("name").is_some() { name } else { capitalised(&name) };
            passages.sort_by_key(|passage| passage.direction);
            let mut room = Room::new(section.number, name);
            room.dark = flag(table, "dark", false)?;
            room.exits = passages.iter().map(|passage| (passage.direction, passage.exit)).collect();
            let told = |passage: Passage| Some((passage.direction, passage.text?));
            let text = RoomText {
                description: self.description(table)?,
                in_the_dark: table.read("in_the_dark", Node::text)?,
                passages: passages.into_iter().filter_map(told).collect(),
                stranded: flag(table, "stranded", false)?,
                fields: self.fields(table)?,
            };
            Ok((room, text))
        };
        let (rooms, texts): (Vec<Room>, _) =
            map.into_iter().enumerate().map(read).collect::<Result<_>>()?;
        Ok((rooms.into_iter().collect(), texts))
    }
}
