//! The exits of an adventure's rooms. An exit leads back again unless it says otherwise.

use grond_engine::text::capitalised;

use crate::prelude::*;
use crate::sections::Section;
use crate::triggers::{Names, Sort};

type Result<T> = std::result::Result<T, DocumentError>;
type Map<'a> = Vec<Vec<Passage<'a>>>;

/// What a game has for doors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doors {
    /// Nothing, so an exit has no `door` key.
    None,
    /// An exit may name an item as its door.
    Items,
}

/// An exit as it is written, or as the exit at its other end implies it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Passage<'a> {
    /// Where an error about it points.
    pub node: Node<'a>,
    /// Which way it leads.
    pub direction: Direction,
    /// The exit.
    pub exit: Exit,
    /// What is told on taking it, not yet read.
    pub text: Option<Node<'a>>,
    /// The direction of the way back, unless there is none.
    back: Option<Direction>,
}

impl<'a> Passage<'a> {
    /// The passages out of each room, in the order of their directions. A room may have the
    /// directions and `keys`.
    pub fn read_map(
        rooms: &[Section<'a>],
        keys: &[&str],
        names: &Names,
        doors: Doors,
    ) -> Result<Vec<Vec<Self>>> {
        let keys = [keys, &Direction::ALL.map(Direction::name)].concat();
        let passages = |room: Node<'a>| {
            room.only(&keys)?;
            let read = |direction: Direction| {
                let passage = |node| Self::read(direction, node, names, doors);
                room.read(direction.name(), passage).transpose()
            };
            Direction::ALL.into_iter().filter_map(read).collect()
        };
        let written: Map = rooms.iter().map(|room| passages(room.body)).collect::<Result<_>>()?;
        let mut map = written.clone();
        for (room, passages) in written.iter().enumerate() {
            for passage in passages {
                passage.lead_back(RoomId::nth(room), rooms, &written, &mut map)?;
            }
        }
        map.iter_mut().for_each(|passages| passages.sort_by_key(|passage| passage.direction));
        Ok(map)
    }

    pub(super) fn read(
        direction: Direction,
        node: Node<'a>,
        names: &Names,
        doors: Doors,
    ) -> Result<Self> {
        let mut keys = vec!["to", "back", "one_way", "secret", "door", "text"];
        keys.retain(|key| doors == Doors::Items || *key != "door");
        let index = |name, sort| names.find(name, &[sort]).map(|(_, index)| index);
        let destination = |to: Node<'a>| match to {
            to if to.says("home") => Ok(Destination::Home),
            to if to.says("nowhere") => Ok(Destination::Nowhere),
            to => index(to, Sort::Room).map(|room| Destination::Room(RoomId::nth(room))),
        };
        let mut exit = Exit::new(match node.is_table() {
            true => node.only(&keys)?.read("to", destination)?.unwrap_or(Destination::Nowhere),
            false => destination(node)?,
        });
        exit.secret = node.flag_or("secret", false)?;
        exit.door = node.read("door", |door| index(door, Sort::Item).map(Id::nth))?;
        let directions = Direction::ALL.map(|direction| (direction.name(), direction));
        let is_one_way = node.flag_or("one_way", false)?;
        let back = node.read("back", |back| match is_one_way {
            true => Err(back.error("a one-way exit has no way back")),
            false => back.choice("direction", &directions),
        })?;
        let is_unsure = node.is_wrong("one_way") || node.is_wrong("back");
        let back = (!is_one_way && !is_unsure).then(|| back.unwrap_or(direction.opposite()));
        Ok(Self { node, direction, exit, back, text: node.get("text") })
    }

    /// Adds the way back to `from`, unless it is written. Either way, the two share a door.
    pub(super) fn lead_back(
        &self,
        from: RoomId,
        rooms: &[Section],
        written: &Map,
        map: &mut Map<'a>,
    ) -> Result<()> {
        let (Destination::Room(to), Some(back)) = (self.exit.to, self.back) else { return Ok(()) };
        let leads = |passage: &Passage, room| passage.exit.to == Destination::Room(room);
        let is_paired = |way: &Passage| {
            let mut outs = written[from.index()].iter();
            outs.any(|out| out.back == Some(way.direction) && leads(out, to))
        };
        let ways_back =
            || written[to.index()].iter().enumerate().filter(|(_, way)| leads(way, from));
        let straight = ways_back().find(|(_, way)| way.direction == back);
        let bent =
            || ways_back().find(|(_, way)| self.node.get("back").is_none() && !is_paired(way));
        let there = &mut map[to.index()];
        if let Some((index, way)) = straight.or_else(bent) {
            if way.back.is_some() {
                there[index].exit.door = way.exit.door.or(self.exit.door);
            }
        } else if let Some(way) = there.iter().find(|way| way.direction == back) {
            let (room, back) = (quoted(rooms[to.index()].id.str()?), back.name());
            let advice = "give this exit a `back` direction, or `one_way = true`";
            let error = self.node.error(format!("{back} from {room} leads elsewhere; {advice}"));
            self.node.note(error.unless_wrong(way.node, &["to"]))?;
        } else {
            let exit = Exit { door: self.exit.door, ..Exit::new(Destination::Room(from)) };
            there.push(Self { node: self.node, direction: back, exit, back: None, text: None });
        }
        Ok(())
    }
}

impl Section<'_> {
    /// It as a room, with its `name`, its `dark` and these exits.
    pub fn room(&self, passages: &[Passage]) -> Result<Room> {
        let name = self.name()?;
        Ok(Room {
            number: self.number,
            name: if self.body.get("name").is_some() { name } else { capitalised(&name) },
            dark: self.body.flag_or("dark", false)?,
            exits: passages.iter().map(|passage| (passage.direction, passage.exit)).collect(),
        })
    }
}
