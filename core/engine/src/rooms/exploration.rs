//! What the player has learnt of the rooms, for a frontend that draws a map of them.

use bevy_ecs::prelude::{Resource, World};
use grond_grid::grid::Direction;

use super::Rooms;
use crate::events::Events;
use crate::game::Rules;
use crate::things::RoomId;

/// The player went through an exit, on foot or in flight. Being put in a room is no walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Walk {
    /// The room that they left.
    pub from: RoomId,
    /// The exit that they took.
    pub direction: Direction,
    /// The room that it led to.
    pub to: RoomId,
}

impl Walk {
    /// Adds a walk to this step's [`Rooms::walks`]. It changes no state, and is not reported.
    pub fn note(world: &mut World, from: RoomId, direction: Direction, to: RoomId) {
        world.resource_mut::<Events>().note(Self { from, direction, to });
    }
}

#[derive(Resource)]
struct SeenRooms(fn(&World, RoomId) -> bool);

impl Rules {
    /// Says which of the visited rooms the player has had light in, for [`Rooms::was_seen`].
    /// Without it, they are those that have light of their own.
    pub fn seen_rooms(&mut self, was_seen: fn(&World, RoomId) -> bool) -> &mut Self {
        self.unsaved(SeenRooms(was_seen))
    }
}

impl<'a> Rooms<'a> {
    /// The exits that the player took in the last step, in order.
    pub fn walks(self) -> impl Iterator<Item = Walk> + 'a {
        self.world.resource::<Events>().notes().copied()
    }

    /// Whether the player has been in the room with light to see it by.
    pub fn was_seen(self, room: RoomId) -> bool {
        self.was_visited(room)
            && match self.world.get_resource() {
                Some(SeenRooms(was_seen)) => was_seen(self.world, room),
                None => !self.is_dark(room),
            }
    }
}
