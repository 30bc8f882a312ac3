//! Rooms and their exits, as an author writes them.

use std::sync::Arc;

use bevy_ecs::prelude::Resource;
use grond_grid::grid::Direction;
use serde::{Deserialize, Serialize};

use crate::things::{Id, RoomId};

/// Where an exit leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Destination {
    /// To a room.
    Room(RoomId),
    /// Out of the adventure.
    Home,
    /// Nowhere, unless a trigger makes something of it.
    Nowhere,
}

/// One way out of a room. It goes one way only: the way back is another room's exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exit {
    /// Where it leads.
    pub to: Destination,
    /// The thing whose [`Latch`](crate::items::Latch) bars it.
    pub door: Option<Id>,
    /// Whether it passes for a wall until it is found.
    pub secret: bool,
}

impl Exit {
    /// An open exit.
    pub const fn new(to: Destination) -> Self {
        Self { to, door: None, secret: false }
    }
}

/// A room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// The number that the adventure gives it, which frames show.
    pub number: i64,
    /// Its name.
    pub name: String,
    /// Whether it has no light of its own.
    pub dark: bool,
    /// Its exits, at most one in each direction.
    pub exits: Vec<(Direction, Exit)>,
}

impl Room {
    /// A lit room with no exits.
    pub fn new(number: i64, name: impl Into<String>) -> Self {
        Self { number, name: name.into(), dark: false, exits: Vec::new() }
    }

    /// The exit in that direction.
    pub fn exit(&self, direction: Direction) -> Option<Exit> {
        self.exits.iter().find(|(way, _)| *way == direction).map(|(_, exit)| *exit)
    }
}

/// All the rooms of a world.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct RoomGraph(Arc<[Room]>);

impl RoomGraph {
    /// The room, unless the id is of another graph.
    pub fn get(&self, id: RoomId) -> Option<&Room> {
        self.0.get(id.index())
    }

    /// Every room, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (RoomId, &Room)> {
        self.0.iter().enumerate().map(|(index, room)| (RoomId::nth(index), room))
    }
}

impl FromIterator<Room> for RoomGraph {
    fn from_iter<I: IntoIterator<Item = Room>>(rooms: I) -> Self {
        Self(rooms.into_iter().collect())
    }
}

/// A room's cell on a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Spot {
    /// Its column, from 0 in the west.
    pub x: u32,
    /// Its row, from 0 in the north.
    pub y: u32,
    /// Its floor, from 0 at the top.
    pub floor: u32,
}
