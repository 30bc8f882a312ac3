//! Exits that an adventure's triggers add in play.

use grond_engine::rooms::{Destination, Exit, Room, RoomGraph};
use grond_engine::things::RoomId;
use grond_grid::grid::Direction;

/// An exit that a trigger may add.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AddedExit {
    /// The room that it leaves.
    pub from: RoomId,
    /// Which way it goes.
    pub direction: Direction,
    /// Where it leads.
    pub to: Destination,
}

impl AddedExit {
    /// The rooms with each of these exits whose way is free or leads nowhere, and those exits.
    pub fn apply(added: &[Self], mut rooms: Vec<Room>) -> (RoomGraph, Vec<Self>) {
        let mut fitted = Vec::new();
        for &new in added {
            let Some(room) = rooms.get_mut(new.from.index()) else { continue };
            if room.exit(new.direction).is_none_or(|exit| exit.to == Destination::Nowhere) {
                room.exits.retain(|(way, _)| *way != new.direction);
                room.exits.push((new.direction, Exit::new(new.to)));
                room.exits.sort_by_key(|(way, _)| *way);
                fitted.push(new);
            }
        }
        (rooms.into_iter().collect(), fitted)
    }
}
