//! What the bot is told beforehand: which exits have no way back, what the hidden doors are called,
//! which dark rooms have secret ways, which things are bodies, and how many rooms there are to see.
//!
//! Without it, the first chute or pit would end most games, and little of an adventure be tried.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::prelude::*;

/// An adventure's exits as they are before play, by the numbers of its rooms.
#[derive(Debug, Default)]
pub(crate) struct Routes {
    rooms: BTreeMap<i64, Junction>,
    /// The dead bodies, and whatever else monsters leave as theirs.
    pub(super) bodies: BTreeSet<Id>,
    /// How many rooms can be reached, if the adventure has triggers. Only those make reading
    /// deadly, or needed to get on.
    pub(super) rooms_with_triggers: Option<usize>,
}

#[derive(Debug)]
struct Junction {
    exits: Vec<Passage>,
    hidden_doors: Vec<String>,
    has_exit_home: bool,
    /// Whether `leave` goes home from it.
    is_stranded: bool,
}

#[derive(Debug)]
struct Passage {
    direction: Direction,
    to: i64,
    /// Whether it is a secret one in a dark room.
    needs_light: bool,
}

/// What lies beyond an exit that has no way back. The greater is the better to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Beyond {
    /// Whether exits or `leave` lead home from there.
    has_way_home: bool,
    /// The rooms there that are not stranded.
    homeward_rooms: usize,
    rooms: usize,
}

impl Routes {
    pub(crate) fn of(adventure: &Adventure) -> Self {
        let graph = &adventure.graph;
        let junction = |((_, room), text): ((_, &Room), &RoomText)| {
            let onward = |&(direction, exit): &(Direction, Exit)| match exit.to {
                Destination::Room(to) => Some(Passage {
                    direction,
                    to: graph.get(to)?.number,
                    needs_light: room.dark && exit.secret,
                }),
                _ => None,
            };
            let doors = room.exits.iter().filter_map(|(_, exit)| adventure.artifact(exit.door?));
            let hidden =
                doors.filter(|it| matches!(it.kind, ArtifactKind::Door { hidden: true, .. }));
            let junction = Junction {
                hidden_doors: hidden.map(|door| door.entry.name.clone()).collect(),
                exits: room.exits.iter().filter_map(onward).collect(),
                has_exit_home: room.exits.iter().any(|(_, exit)| exit.to == Destination::Home),
                is_stranded: text.stranded,
            };
            (room.number, junction)
        };
        let rooms = graph.iter().zip(&adventure.rooms).map(junction).collect();
        let has_triggers = !adventure.script.is_empty();
        let is_body = |id: &Id| {
            matches!(adventure.artifact(*id).map(|it| &it.kind), Some(ArtifactKind::Body { .. }))
        };
        let bodies = (0..adventure.artifacts.len()).map(Id::nth).filter(is_body);
        let bodies = bodies.chain(adventure.monsters.iter().filter_map(|it| it.body)).collect();
        Self {
            rooms,
            bodies,
            rooms_with_triggers: has_triggers.then(|| adventure.reach().reachable()),
        }
    }

    /// What lies beyond an exit, if no route leads back from there. One who `is_unlit` has
    /// no light to find a secret way by.
    pub(super) fn beyond(&self, from: i64, direction: Direction, is_unlit: bool) -> Option<Beyond> {
        let first = self.rooms.get(&from)?.exits.iter().find(|it| it.direction == direction)?.to;
        let (mut reached, mut frontier) = (BTreeSet::from([first]), VecDeque::from([first]));
        let mut beyond = Beyond { has_way_home: false, homeward_rooms: 0, rooms: 0 };
        while let Some(room) = frontier.pop_front() {
            let junction = self.rooms.get(&room).filter(|_| room != from)?;
            beyond.has_way_home |= junction.has_exit_home || junction.is_stranded;
            beyond.homeward_rooms += usize::from(!junction.is_stranded);
            beyond.rooms += 1;
            let exits = junction.exits.iter().filter(|it| !(is_unlit && it.needs_light));
            frontier.extend(exits.map(|it| it.to).filter(|to| reached.insert(*to)));
        }
        Some(beyond)
    }

    /// The dark rooms that have a secret way out.
    pub(super) fn dark_secrets(&self) -> impl Iterator<Item = i64> {
        let rooms = self.rooms.iter();
        rooms.filter(|(_, it)| it.exits.iter().any(|it| it.needs_light)).map(|(room, _)| *room)
    }

    /// The names of a room's hidden doors. An import's text often gives only a word that its
    /// program knew.
    pub(super) fn hidden_doors(&self, room: i64) -> &[String] {
        self.rooms.get(&room).map_or(&[], |junction| &junction.hidden_doors)
    }

    /// Whether one who goes there may still get home, if only by a trigger.
    pub(super) const fn is_worth_it(&self, beyond: Beyond) -> bool {
        beyond.has_way_home || self.rooms_with_triggers.is_some()
    }
}
