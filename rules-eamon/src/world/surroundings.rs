//! The world, the adventure and the rooms, read together.

use grond_core::actions::Referent;
use grond_core::items::{Latch, Weapon};
use grond_core::prelude::*;
use grond_core::rooms::{RoomId, Rooms};
use grond_core::things::Things;
use smallvec::SmallVec;

use super::components::{Hands, Known, Members, Wearable};
use super::spawning::LoadedAdventure;
use crate::model::{Adventure, ArtifactKind, Slot};

/// What every plan is made from. It only reads.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a> {
    pub(super) world: &'a World,
    pub(super) adventure: &'a Adventure,
    pub(super) space: Space<'a>,
    things: &'a Things,
    pub(super) rooms: Rooms<'a>,
    /// The player's room. In the Main Hall, the room where the adventure starts.
    pub(super) here: RoomId,
}

/// Where a thing within reach is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Proximity {
    /// Carried or worn by the player.
    Held,
    Floor,
    /// In an open container.
    Inside,
    Embedded,
    Monster,
    /// Held by a friend.
    Friend,
}

impl<'a> Surroundings<'a> {
    pub(super) fn of(world: &'a World) -> Self {
        let adventure = &world.resource::<LoadedAdventure>().0.adventure;
        let rooms = Rooms::of(world).expect("Eamon's world has rooms");
        Self {
            world,
            adventure,
            space: rooms.space(),
            things: world.resource(),
            rooms,
            here: rooms.here().unwrap_or(adventure.start),
        }
    }

    pub(super) fn get<C: Component>(self, id: Id) -> Option<&'a C> {
        self.world.get(self.things.entity(id)?)
    }

    pub(super) fn has<C: Component>(self, id: Id) -> bool {
        self.get::<C>(id).is_some()
    }

    pub(super) fn name(self, id: Id) -> &'a str {
        self.get::<Name>(id).map_or("", Name::as_str)
    }

    pub(super) fn kind(self, id: Id) -> Option<&'a ArtifactKind> {
        self.adventure.artifact(id).map(|artifact| &artifact.kind)
    }

    pub(super) fn place(self, id: Id) -> Place {
        self.space.place(id).unwrap_or(Place::Nowhere)
    }

    pub(super) fn stat(self, id: Id, stat: Stat) -> i32 {
        self.get::<Stats>(id).map_or(0, |stats| stats.get(stat))
    }

    pub(super) fn health(self, id: Id) -> (i32, i32) {
        let gauge = self.get::<Pools>(id).and_then(|pools| pools.get(Pool::HEALTH));
        gauge.map_or((0, 0), |gauge| (gauge.current, gauge.max))
    }

    pub(super) fn members(self, id: Id) -> u32 {
        self.get::<Members>(id).map_or(1, |members| members.0)
    }

    pub(super) fn attitude(self, id: Id) -> Option<Attitude> {
        self.get::<Actor>(id).filter(|actor| actor.is_alive()).map(|actor| actor.attitude)
    }

    pub(super) fn is_seen(self, id: Id) -> bool {
        self.get::<Known>(id).is_none_or(|known| known.seen)
    }

    /// What has no lid is open.
    pub(super) fn is_open(self, id: Id) -> bool {
        self.get::<Latch>(id).is_none_or(|latch| latch.open)
    }

    pub(super) fn is_container(self, id: Id) -> bool {
        matches!(self.kind(id), Some(ArtifactKind::Container { .. }))
    }

    pub(super) fn is_embedded(self, id: Id) -> bool {
        matches!(self.place(id), Place::Embedded(_))
    }

    pub(super) fn is_carried(self, id: Id) -> bool {
        self.place(id) == Place::CarriedBy(Id::PLAYER)
    }

    pub(super) fn is_worn(self, id: Id) -> bool {
        self.place(id) == Place::WornBy(Id::PLAYER)
    }

    /// Whether the player has it, however deep in bags.
    pub(super) fn is_with_player(self, id: Id) -> bool {
        self.space.holders(id).any(|holder| holder == Id::PLAYER)
    }

    /// Whether it is in the player's room, or in something that is.
    pub(super) fn is_here(self, id: Id) -> bool {
        let outermost = self.space.holders(id).last().unwrap_or(id);
        matches!(self.place(outermost), Place::Room(room) | Place::Embedded(room) if room == self.here)
    }

    pub(super) fn readied(self, actor: Id) -> Option<Id> {
        self.get::<Hands>(actor)?.ready.first().copied()
    }

    /// What the player wears in that slot.
    pub(super) fn wearing(self, slot: Slot) -> Option<Id> {
        self.space
            .items_at(Place::WornBy(Id::PLAYER))
            .find(|id| self.get::<Wearable>(*id).is_some_and(|worn| worn.slot == slot))
    }

    /// The weapon with the best dice, and of equals the first.
    pub(super) fn best_weapon(self, among: impl Iterator<Item = Id>) -> Option<Id> {
        let weapons = among.filter_map(|id| Some((id, self.get::<Weapon>(id)?.most())));
        weapons.min_by_key(|(_, most)| std::cmp::Reverse(*most)).map(|(id, _)| id)
    }

    /// The living monsters in the player's room.
    pub(super) fn monsters(self) -> impl Iterator<Item = Id> + 'a {
        self.space
            .actors_at(self.here)
            .filter(move |id| *id != Id::PLAYER && self.attitude(*id).is_some())
    }

    pub(super) fn with_attitude(self, attitude: Attitude) -> impl Iterator<Item = Id> + 'a {
        self.monsters().filter(move |id| self.attitude(*id) == Some(attitude))
    }

    pub(super) fn enemy_is_here(self) -> bool {
        self.with_attitude(Attitude::Hostile).next().is_some()
    }

    /// Everything that the player could name now. In the dark, that is only what they have.
    pub(super) fn within_reach(self) -> SmallVec<[(Id, Proximity); 24]> {
        let mut things = SmallVec::new();
        self.space.held_by(Id::PLAYER).for_each(|id| things.push((id, Proximity::Held)));
        if self.rooms.can_see() {
            self.space.items_at(self.here).for_each(|id| things.push((id, Proximity::Floor)));
            let embedded = self.space.items_at(Place::Embedded(self.here));
            embedded.for_each(|id| things.push((id, Proximity::Embedded)));
            self.monsters().for_each(|id| things.push((id, Proximity::Monster)));
            let lent = self.with_attitude(Attitude::Friendly).flat_map(|it| self.space.held_by(it));
            lent.for_each(|id| things.push((id, Proximity::Friend)));
        }
        let mut next = 0;
        while let Some(&(id, reach)) = things.get(next) {
            if matches!(reach, Proximity::Held | Proximity::Floor | Proximity::Inside)
                && self.is_container(id)
                && self.is_open(id)
            {
                things.extend(
                    self.space.items_at(Place::Inside(id)).map(|id| (id, Proximity::Inside)),
                );
            }
            next += 1;
        }
        things
    }

    pub(super) fn referent(self, id: Id) -> Referent<'a> {
        let mut referent = Referent::new(id, self.name(id));
        referent.synonyms = self.adventure.entry(id).map_or(&[], |entry| &entry.synonyms);
        referent
    }
}
