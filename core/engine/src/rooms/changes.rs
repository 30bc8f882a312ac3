//! What play has done to the rooms.

use std::collections::BTreeMap;

use bevy_ecs::prelude::Resource;
use grond_grid::grid::Direction;
use serde::{Deserialize, Serialize};

use super::Exit;
use crate::saved::Saved;
use crate::things::RoomId;

/// The rooms visited, and the exits and light that differ from the graph's.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct RoomChanges {
    /// One bit for each room.
    visited: Vec<u64>,
    pub(super) exits: BTreeMap<(RoomId, Direction), Option<Exit>>,
    pub(super) dark: BTreeMap<RoomId, bool>,
}

impl RoomChanges {
    /// Notes that the player has been in the room, and says whether that is news.
    pub fn visit(&mut self, room: RoomId) -> bool {
        let is_new = !self.was_visited(room);
        let word = room.index() / 64;
        if self.visited.len() <= word {
            self.visited.resize(word + 1, 0);
        }
        self.visited[word] |= 1 << (room.index() % 64);
        is_new
    }

    /// Adds, replaces or, with `None`, walls up an exit.
    pub fn set_exit(&mut self, room: RoomId, direction: Direction, exit: Option<Exit>) {
        self.exits.insert((room, direction), exit);
    }

    /// Takes a room's own light away, or gives it some.
    pub fn set_dark(&mut self, room: RoomId, dark: bool) {
        self.dark.insert(room, dark);
    }

    pub(super) fn was_visited(&self, room: RoomId) -> bool {
        self.visited.get(room.index() / 64).is_some_and(|word| word >> (room.index() % 64) & 1 == 1)
    }

    pub(super) fn exit(&self, room: RoomId, direction: Direction) -> Option<Option<Exit>> {
        self.exits.get(&(room, direction)).copied()
    }

    pub(super) fn is_dark(&self, room: RoomId) -> Option<bool> {
        self.dark.get(&room).copied()
    }
}

/// The names and descriptions that play has given rooms.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct RoomTexts {
    pub(super) names: BTreeMap<RoomId, String>,
    pub(super) descriptions: BTreeMap<RoomId, String>,
}

impl RoomTexts {
    /// Gives a room another name.
    pub fn set_name(&mut self, room: RoomId, name: String) {
        self.names.insert(room, name);
    }

    /// Gives a room another description.
    pub fn set_description(&mut self, room: RoomId, description: String) {
        self.descriptions.insert(room, description);
    }
}

impl Saved for RoomTexts {
    const NAME: &'static str = "core.room_texts";
}

impl Saved for RoomChanges {
    const NAME: &'static str = "core.room_changes";
}
