//! What the bot is told beforehand: which exits have no way back.
//!
//! Without it, the first chute or pit would end most games, and little of an adventure be tried.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::prelude::*;

/// An adventure's exits as they are before play, by the numbers of its rooms.
#[derive(Debug, Default)]
pub(crate) struct Routes {
    rooms: BTreeMap<i64, Junction>,
    has_triggers: bool,
}

#[derive(Debug)]
struct Junction {
    exits: Vec<(Direction, i64)>,
    has_exit_home: bool,
    /// Whether `leave` goes home from it.
    is_stranded: bool,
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
                Destination::Room(to) => Some((direction, graph.get(to)?.number)),
                _ => None,
            };
            let junction = Junction {
                exits: room.exits.iter().filter_map(onward).collect(),
                has_exit_home: room.exits.iter().any(|(_, exit)| exit.to == Destination::Home),
                is_stranded: text.stranded,
            };
            (room.number, junction)
        };
        let rooms = graph.iter().zip(&adventure.rooms).map(junction).collect();
        Self { rooms, has_triggers: !adventure.script.is_empty() }
    }

    /// What lies beyond an exit, if no route leads back from there.
    pub(super) fn beyond(&self, from: i64, direction: Direction) -> Option<Beyond> {
        let &(_, first) = self.rooms.get(&from)?.exits.iter().find(|it| it.0 == direction)?;
        let (mut reached, mut frontier) = (BTreeSet::from([first]), VecDeque::from([first]));
        let mut beyond = Beyond { has_way_home: false, homeward_rooms: 0, rooms: 0 };
        while let Some(room) = frontier.pop_front() {
            let junction = self.rooms.get(&room).filter(|_| room != from)?;
            beyond.has_way_home |= junction.has_exit_home || junction.is_stranded;
            beyond.homeward_rooms += usize::from(!junction.is_stranded);
            beyond.rooms += 1;
            frontier.extend(junction.exits.iter().map(|it| it.1).filter(|to| reached.insert(*to)));
        }
        Some(beyond)
    }

    /// Whether one who goes there may still get home, if only by a trigger.
    pub(super) const fn is_worth_it(&self, beyond: Beyond) -> bool {
        beyond.has_way_home || self.has_triggers
    }
}
