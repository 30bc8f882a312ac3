//! Worlds of rooms: the graph, its doors and secret exits, and light.
//!
//! The [`RoomGraph`] is content, and never changes. What play does to it is kept apart, so the
//! state grows with what has been explored, and not with the size of the map. [`Rooms`] reads
//! the two together.

mod changes;
mod exploration;
mod graph;
mod light;
mod revision;
mod sight;

use bevy_ecs::prelude::{Component, World};
pub use changes::{RoomChanges, RoomTexts};
pub use exploration::Walk;
pub use graph::{Destination, Exit, Room, RoomGraph, Spot};
use grond_grid::grid::Direction;
pub use light::{Lamp, LampBurned};
pub use revision::carry_over;

use crate::game::Rules;
use crate::intents::Context;
use crate::items::Latch;
use crate::space::Space;
use crate::things::{Id, Index, Place, RoomId, Things};

/// What one finds on trying to leave a room in some direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// No exit, or one that has not been found.
    Wall,
    /// This door is closed.
    Shut(Id),
    /// The way is clear.
    Open(Destination),
}

/// The rooms as they are now.
#[derive(Clone, Copy)]
pub struct Rooms<'a> {
    world: &'a World,
    graph: &'a RoomGraph,
    changes: &'a RoomChanges,
    index: &'a Index,
}

impl<'a> Rooms<'a> {
    /// The rooms of a game's world, if it [has any](Rules::rooms).
    pub fn of(world: &'a World) -> Option<Self> {
        Self::indexed(world, world.resource::<Things>().index())
    }

    #[inline]
    fn indexed(world: &'a World, index: &'a Index) -> Option<Self> {
        Some(Self { world, graph: world.get_resource()?, changes: world.get_resource()?, index })
    }

    fn read<C: Component>(self, thing: Id) -> Option<&'a C> {
        self.world.get(self.index.entity(thing)?)
    }

    /// The map as its author wrote it.
    pub const fn graph(self) -> &'a RoomGraph {
        self.graph
    }

    /// Where things are in them.
    pub fn space(self) -> Space<'a> {
        Space::of(self.world)
    }

    /// The room that the player is in.
    pub fn here(self) -> Option<RoomId> {
        self.index.places.place(Id::PLAYER)?.room()
    }

    /// A room's name, as play has left it.
    pub fn name(self, room: RoomId) -> Option<&'a str> {
        let given = self.world.get_resource::<RoomTexts>().and_then(|it| it.names.get(&room));
        given.or_else(|| Some(&self.graph.get(room)?.name)).map(String::as_str)
    }

    /// The description that play has put in place of a room's own.
    pub fn new_description(self, room: RoomId) -> Option<&'a str> {
        self.world.get_resource::<RoomTexts>()?.descriptions.get(&room).map(String::as_str)
    }

    /// Whether the player has been in the room.
    pub fn was_visited(self, room: RoomId) -> bool {
        self.changes.was_visited(room)
    }

    /// The exit in that direction, found or not.
    pub fn exit(self, room: RoomId, direction: Direction) -> Option<Exit> {
        self.changes.exit(room, direction).unwrap_or_else(|| self.graph.get(room)?.exit(direction))
    }

    /// The door on that exit. One that is somewhere else bars nothing.
    pub fn door(self, room: RoomId, direction: Direction) -> Option<Id> {
        let door = self.exit(room, direction)?.door?;
        let place = self.index.places.place(door)?;
        [Place::Room(room), Place::Embedded(room)].contains(&place).then_some(door)
    }

    /// Whether one can go that way. Walking, fleeing and the list of exits all ask this.
    pub fn way(self, room: RoomId, direction: Direction) -> Way {
        let Some(exit) = self.exit(room, direction).filter(|exit| !exit.secret) else {
            return Way::Wall;
        };
        let door = exit.door.and_then(|_| self.door(room, direction));
        match door.and_then(|door| Some((door, self.read::<Latch>(door)?))) {
            Some((_, latch)) if latch.hidden => Way::Wall,
            Some((door, latch)) if !latch.open => Way::Shut(door),
            _ => Way::Open(exit.to),
        }
    }

    /// The exits that the player can tell are there, closed doors included.
    pub fn apparent_exits(self, room: RoomId) -> impl Iterator<Item = Direction> {
        let is_apparent = move |direction: &Direction| {
            !matches!(self.way(room, *direction), Way::Wall | Way::Open(Destination::Nowhere))
        };
        Direction::ALL.into_iter().filter(is_apparent)
    }

    /// Whether the room has no light of its own.
    pub fn is_dark(self, room: RoomId) -> bool {
        self.changes
            .is_dark(room)
            .unwrap_or_else(|| self.graph.get(room).is_some_and(|room| room.dark))
    }

    /// The lit lamps that shine on the player: carried, worn, or in the room.
    pub fn shining_lamps(self) -> impl Iterator<Item = Id> {
        shining_places(self.here())
            .flat_map(move |place| self.index.places.occupants(place, Some(false)))
            .filter(move |id| self.read::<Lamp>(*id).is_some_and(|lamp| lamp.lit))
    }

    /// Whether the player is in a room, and has light to see it by.
    pub fn can_see(self) -> bool {
        self.here().is_some_and(|room| !self.is_dark(room) || self.shining_lamps().next().is_some())
    }

    /// What the player sees in the room, in the order of ids.
    pub fn in_sight(self) -> Vec<Id> {
        self.sighted().collect()
    }

    fn sighted(self) -> impl Iterator<Item = Id> {
        let place = self.here().filter(|_| self.can_see()).map_or(Place::Nowhere, Place::Room);
        self.index.places.occupants(place, None).filter(|id| *id != Id::PLAYER)
    }
}

/// Where a lamp must be to shine on a player who is `here`.
fn shining_places(here: Option<RoomId>) -> impl Iterator<Item = Place> {
    let [lying, embedded] = [Place::Room, Place::Embedded].map(|place| here.map(place));
    let held = [Place::CarriedBy(Id::PLAYER), Place::WornBy(Id::PLAYER)];
    held.into_iter().chain(lying).chain(embedded)
}

impl Context<'_> {
    /// The rooms as they are now, if this is a world of rooms.
    pub fn rooms(&self) -> Option<Rooms<'_>> {
        Rooms::indexed(self, self.index())
    }
}

impl Rules {
    /// Makes this a world of rooms. Only the actors in the player's room take turns, and lit
    /// lamps near the player burn.
    pub fn rooms(&mut self, graph: RoomGraph) -> &mut Self {
        self.in_rooms = true;
        self.unsaved(graph).resource::<RoomChanges>().resource::<RoomTexts>();
        light::install(self);
        sight::install(self);
        self
    }
}
