//! The world, the adventure and the rooms, read together.

use std::sync::Arc;

use grond_core::prelude::*;
use grond_core::rooms::{RoomId, Rooms};
use grond_core::things::Things;
use smallvec::SmallVec;

use super::minds::Mind;
use super::things::{Hands, ItemState};
use super::trip::Trip;
use crate::adventure::{Adventure, State};
use crate::magic::Power;

/// The adventure, behind a pointer so that a system can hold it while it changes the world.
#[derive(Resource, Clone)]
pub(super) struct LoadedAdventure(pub(super) Arc<Adventure>);

/// The things in one place. A system collects them before it changes any.
pub(super) type IdList = SmallVec<[Id; 8]>;

/// What every check is made from. It only reads.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a> {
    pub(super) world: &'a World,
    pub(super) space: Space<'a>,
    rooms: Rooms<'a>,
    things: &'a Things,
    /// The player's room. In the Towne, the first room.
    pub(super) here: RoomId,
}

impl<'a> Surroundings<'a> {
    pub(super) fn of(world: &'a World) -> Self {
        let rooms = Rooms::of(world).expect("Imagery!'s world has rooms");
        let here = rooms.here().unwrap_or_default();
        Self { world, space: rooms.space(), rooms, things: world.resource(), here }
    }

    pub(super) fn adventure(self) -> &'a Adventure {
        &self.world.resource::<LoadedAdventure>().0
    }

    pub(super) const fn rooms(self) -> Rooms<'a> {
        self.rooms
    }

    pub(super) fn trip(self) -> &'a Trip {
        self.world.resource()
    }

    pub(super) fn get<C: Component>(self, id: Id) -> Option<&'a C> {
        self.world.get(self.things.entity(id)?)
    }

    pub(super) fn has_set_out(self) -> bool {
        self.get::<Hands>(Id::PLAYER).is_some()
    }

    pub(super) fn has_light(self) -> bool {
        self.rooms().can_see()
    }

    pub(super) fn name(self, id: Id) -> &'a str {
        self.get::<Name>(id).map_or("", Name::as_str)
    }

    pub(super) fn stat(self, id: Id, stat: Stat) -> i32 {
        self.get::<Stats>(id).map_or(0, |stats| stats.get(stat))
    }

    /// The damage that an actor has taken, and its hit points.
    pub(super) fn wounds(self, id: Id) -> (i32, i32) {
        let health = self.get::<Pools>(id).and_then(|pools| pools.get(Pool::HEALTH));
        health.map_or((0, 0), |health| (health.missing(), health.max))
    }

    pub(super) fn is_in_room(self, id: Id) -> bool {
        self.space.place(id) == Some(Place::Room(self.here))
    }

    /// Whether the player carries or wears it.
    pub(super) fn is_held(self, id: Id) -> bool {
        self.space.place(id).and_then(Place::holder) == Some(Id::PLAYER)
    }

    pub(super) fn is_broken(self, id: Id) -> bool {
        self.get::<ItemState>(id).is_some_and(ItemState::is_broken)
    }

    pub(super) fn readied(self, actor: Id) -> Option<Id> {
        self.get::<Hands>(actor)?.0
    }

    pub(super) fn armour(self, actor: Id) -> Option<Id> {
        self.space.items_at(Place::WornBy(actor)).next()
    }

    /// What an actor wears, and then what it carries.
    pub(super) fn belongings(self, actor: Id) -> impl Iterator<Item = Id> + 'a {
        self.space
            .items_at(Place::WornBy(actor))
            .chain(self.space.items_at(Place::CarriedBy(actor)))
    }

    /// The living monsters in the player's room.
    pub(super) fn monsters(self) -> impl Iterator<Item = Id> + 'a {
        self.space.actors_at(self.here).filter(|id| *id != Id::PLAYER)
    }

    /// The dead ones.
    pub(super) fn bodies(self) -> impl Iterator<Item = Id> + 'a {
        self.trip().bodies.iter().filter(move |(room, _)| *room == self.here).map(|(_, id)| *id)
    }

    pub(super) fn state(self, id: Id) -> State {
        self.get::<Mind>(id).map_or(State::Normal, |mind| mind.state)
    }

    /// A monster's mind, as a trigger or another game's spell may have changed it.
    pub(super) fn mind(self, id: Id) -> Option<Mind> {
        Some(self.get::<Mind>(id)?.heeding(self.get::<Actor>(id)?.attitude))
    }

    pub(super) fn is_invisible(self) -> bool {
        Power::Invisibility.turns_left(self.world) > 0
    }

    /// The first monster that keeps the player from going on, searching or taking: one that is
    /// aware, and hostile or undecided. Lines 4210 to 4260.
    pub(super) fn blocker(self) -> Option<Id> {
        let hinders = |mind: Mind| mind.state.is_aware() && (!mind.decided || mind.reaction < 0);
        self.monsters()
            .find(|id| self.mind(*id).is_some_and(hinders))
            .filter(|_| !self.is_invisible())
    }
}
