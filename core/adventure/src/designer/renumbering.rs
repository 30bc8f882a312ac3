//! Which rooms and things of one edition of an adventure are which in the next.

use std::collections::VecDeque;
use std::hash::Hash;

use super::Designer;
use crate::prelude::*;

/// What became of each room and thing when an adventure was [read again](crate::Reload::reload).
/// They are matched by the ids in the file, so they may have been reordered, added or removed.
#[derive(Clone, Debug)]
pub struct Renumbering {
    rooms: Vec<Option<usize>>,
    things: Vec<Option<usize>>,
    /// How many things the new edition has. The ids of the player's own gear follow theirs.
    new_things: usize,
}

impl Renumbering {
    /// Matches the rooms and things of two worlds, each of which must have a [`Designer`].
    pub(super) fn between(old: &World, new: &World) -> Self {
        let things = |world: &World| world.resource::<Designer>().design.thing_ids();
        let new_things = things(new);
        Self {
            rooms: matched(room_ids(old), room_ids(new)),
            new_things: new_things.len(),
            things: matched(things(old), new_things),
        }
    }

    /// A thing's new id, unless the file no longer has it.
    pub fn thing(&self, old: Id) -> Option<Id> {
        let Some(index) = old.index() else { return Some(old) };
        match self.things.get(index) {
            Some(new) => new.map(Id::nth),
            None => Some(Id::nth(index - self.things.len() + self.new_things)),
        }
    }

    /// A room's new position, unless the file no longer has it.
    pub fn room(&self, old: RoomId) -> Option<RoomId> {
        self.rooms.get(old.index())?.map(RoomId::nth)
    }

    /// Whether the thing is the adventure's, and not the player or what they brought.
    pub(super) fn is_written(&self, old: Id) -> bool {
        old.index().is_some_and(|index| index < self.things.len())
    }

    pub(super) const fn new_things(&self) -> usize {
        self.new_things
    }

    pub(super) fn place(&self, old: Place) -> Option<Place> {
        Some(match old {
            Place::Room(room) => Place::Room(self.room(room)?),
            Place::Embedded(room) => Place::Embedded(self.room(room)?),
            Place::CarriedBy(id) => Place::CarriedBy(self.thing(id)?),
            Place::WornBy(id) => Place::WornBy(self.thing(id)?),
            Place::Inside(id) => Place::Inside(self.thing(id)?),
            _ => old,
        })
    }
}

/// A room without an id goes by its number.
fn room_ids(world: &World) -> Vec<String> {
    let design = &world.resource::<Designer>().design;
    let id =
        |room, number: i64| design.room_id(room).map_or(number.to_string(), |it| folded(it).into());
    world.resource::<RoomGraph>().iter().map(|(room, it)| id(room, it.number)).collect()
}

/// The place in `new` of each of `old`. Those that repeat are matched in order.
fn matched<K: Eq + Hash>(old: Vec<K>, new: Vec<K>) -> Vec<Option<usize>> {
    let mut places = FxHashMap::<K, VecDeque<usize>>::default();
    for (index, key) in new.into_iter().enumerate() {
        places.entry(key).or_default().push_back(index);
    }
    old.iter().map(|key| places.get_mut(key)?.pop_front()).collect()
}
