//! A thing's place, and the index that finds things by place.

use std::collections::hash_map::Entry;

use bevy_ecs::lifecycle::HookContext;
use bevy_ecs::prelude::{Component, World};
use bevy_ecs::world::DeferredWorld;
use grond_grid::grid::Pos;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::id_map::IdMap;
use super::{Actor, Id, Things};
use crate::saved::Saved;

/// A room's position in its [`RoomGraph`](crate::rooms::RoomGraph), counted from 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct RoomId(u32);

impl RoomId {
    /// The room at that position.
    pub const fn nth(index: usize) -> Self {
        Self(index as u32)
    }

    /// Its position.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Somewhere that a thing can be. A thing has one place, so it cannot be in two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Place {
    /// Out of play.
    Nowhere,
    /// On a tile of the current level.
    Tile(Pos),
    /// In a room.
    Room(RoomId),
    /// In a room, but only as part of its description, until the player names it.
    Embedded(RoomId),
    /// In an actor's hands or pack.
    CarriedBy(Id),
    /// On an actor's body.
    WornBy(Id),
    /// In a container.
    Inside(Id),
}

impl Place {
    /// Where a thing is. For one question, this costs half as much as a [`Space`](crate::space::Space).
    pub fn of(world: &World, thing: Id) -> Option<Self> {
        world.resource::<Things>().places().place(thing)
    }

    /// The room, if this is in the open in one.
    pub const fn room(self) -> Option<RoomId> {
        match self {
            Self::Room(room) => Some(room),
            _ => None,
        }
    }

    /// The thing that carries, wears or contains what is here.
    pub const fn holder(self) -> Option<Id> {
        match self {
            Self::CarriedBy(id) | Self::WornBy(id) | Self::Inside(id) => Some(id),
            _ => None,
        }
    }

    /// The tile, if this is one.
    pub const fn pos(self) -> Option<Pos> {
        match self {
            Self::Tile(pos) => Some(pos),
            _ => None,
        }
    }
}

impl From<RoomId> for Place {
    fn from(room: RoomId) -> Self {
        Self::Room(room)
    }
}

impl From<Pos> for Place {
    fn from(pos: Pos) -> Self {
        Self::Tile(pos)
    }
}

/// The component that holds a thing's [`Place`].
///
/// Spawn a thing with it, and after that raise [`Move`](crate::space::Move). Inserting a new one works
/// too, unannounced. Overwriting it through `&mut At` would leave the index behind.
#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[component(on_insert = PlaceIndex::enter, on_discard = PlaceIndex::leave)]
pub struct At(pub(crate) Place);

impl At {
    /// The component for a thing in `place`.
    pub fn new(place: impl Into<Place>) -> Self {
        Self(place.into())
    }

    /// Where the thing is.
    pub const fn place(&self) -> Place {
        self.0
    }
}

impl Saved for At {
    const NAME: &'static str = "core.at";
}

/// A [`Place`] as its variant and its contents, which hash and compare without a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct PlaceKey(u8, u64);

impl From<Place> for PlaceKey {
    #[inline]
    fn from(place: Place) -> Self {
        let word = |coordinate: i32| u64::from(coordinate.cast_unsigned());
        match place {
            Place::Nowhere => Self(0, 0),
            Place::Tile(pos) => Self(1, word(pos.y) << 32 | word(pos.x)),
            Place::Room(room) => Self(2, room.0.into()),
            Place::Embedded(room) => Self(3, room.0.into()),
            Place::CarriedBy(id) => Self(4, id.0.into()),
            Place::WornBy(id) => Self(5, id.0.into()),
            Place::Inside(id) => Self(6, id.0.into()),
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Occupant {
    id: Id,
    is_actor: bool,
}

/// The index of [`At`], both ways.
#[derive(Clone, Debug, Default)]
pub struct PlaceIndex {
    /// With the thing's position in `on_map`, if it is on a tile, and whether it is an actor.
    places: IdMap<(Place, u32, bool)>,
    /// Those on tiles again, in no order, to be swept faster than a query or a map can be.
    on_map: Vec<(Pos, Occupant)>,
    /// In the order of ids. What is nowhere is not listed.
    occupants: FxHashMap<PlaceKey, SmallVec<[Occupant; 2]>>,
}

impl PlaceIndex {
    #[inline]
    pub(crate) fn place(&self, id: Id) -> Option<Place> {
        self.places.get(id).map(|(place, ..)| *place)
    }

    pub(crate) fn is_actor(&self, id: Id) -> bool {
        self.places.get(id).is_some_and(|(.., is_actor)| *is_actor)
    }

    /// Every thing on a tile, with whether it is an actor. Their order must not show.
    pub(crate) fn on_map(&self) -> impl ExactSizeIterator<Item = (Id, Pos, bool)> {
        self.on_map.iter().map(|(pos, it)| (it.id, *pos, it.is_actor))
    }

    /// Those at most `radius` steps from `centre`, which is on the map. Their order must not show.
    pub fn within(&self, centre: Pos, radius: i32) -> impl Iterator<Item = (Id, Pos)> {
        // One comparison for each axis: what lies before the square wraps round to lie after it.
        let radius = radius.max(0).cast_unsigned();
        let is_within = move |at: i32, middle: i32| {
            at.wrapping_sub(middle).cast_unsigned().wrapping_add(radius) <= 2 * radius
        };
        let is_near = move |pos: &Pos| is_within(pos.x, centre.x) && is_within(pos.y, centre.y);
        self.on_map.iter().filter(move |(pos, _)| is_near(pos)).map(|(pos, it)| (it.id, *pos))
    }

    #[inline]
    pub(crate) fn occupants(&self, place: Place, actors: Option<bool>) -> impl Iterator<Item = Id> {
        let here = self.listed_at(place.into());
        here.iter()
            .filter(move |occupant| actors.is_none_or(|actors| occupant.is_actor == actors))
            .map(|occupant| occupant.id)
    }

    pub(crate) fn held_by(&self, holder: Id) -> impl Iterator<Item = Id> {
        let places = [Place::CarriedBy(holder), Place::WornBy(holder), Place::Inside(holder)];
        places.into_iter().flat_map(|place| self.occupants(place, None))
    }

    #[inline]
    fn listed_at(&self, place: PlaceKey) -> &[Occupant] {
        self.occupants.get(&place).map_or(&[], SmallVec::as_slice)
    }

    pub(crate) fn put(&mut self, id: Id, is_actor: bool, place: Place) {
        let new = Occupant { id, is_actor };
        let (old, mut at, _) = self.places.get(id).copied().unwrap_or((Place::Nowhere, 0, false));
        match (old.pos(), place.pos(), at as usize) {
            (None, None, _) => {}
            (None, Some(pos), _) => {
                at = self.on_map.len() as u32;
                self.on_map.push((pos, new));
            }
            (Some(_), Some(pos), at) => self.on_map[at] = (pos, new),
            (Some(_), None, at) => {
                self.on_map.swap_remove(at);
                let moved = self.on_map.get(at).map(|(_, moved)| moved.id);
                if let Some(listed) = moved.and_then(|moved| self.places.get_mut(moved)) {
                    listed.1 = at as u32;
                }
            }
        }
        self.places.insert(id, (place, at, is_actor));
        if old != Place::Nowhere {
            self.vacate(id, old);
        }
        if place != Place::Nowhere {
            let here = self.occupants.entry(place.into()).or_default();
            here.insert(here.partition_point(|other| other.id < id), new);
        }
    }

    fn vacate(&mut self, id: Id, place: Place) {
        if let Entry::Occupied(mut here) = self.occupants.entry(place.into()) {
            match here.get().iter().position(|occupant| occupant.id == id) {
                Some(_) if here.get().len() == 1 => _ = here.remove(),
                Some(at) => _ = here.get_mut().remove(at),
                None => {}
            }
        }
    }

    /// Follows the things whose [`At`] was overwritten in place, which no hook sees.
    pub(crate) fn catch_up(world: &mut World, things: &[(Id, bevy_ecs::entity::Entity)]) {
        let index = world.resource::<Things>().places();
        let moved = |&(id, entity): &(Id, _)| {
            let At(place) = *world.get(entity)?;
            (index.place(id) != Some(place)).then(|| (id, index.is_actor(id), place))
        };
        let moved: SmallVec<[_; 16]> = things.iter().filter_map(moved).collect();
        let index = &mut world.resource_mut::<Things>().into_inner().index_mut().places;
        moved.into_iter().for_each(|(id, is_actor, place)| index.put(id, is_actor, place));
    }

    fn of<'a>(world: &'a mut DeferredWorld) -> Option<&'a mut Self> {
        Some(&mut world.get_resource_mut::<Things>()?.into_inner().index_mut().places)
    }

    pub(crate) fn enter(mut world: DeferredWorld, context: HookContext) {
        let thing = world.entity(context.entity);
        let is_actor = thing.contains::<Actor>();
        if let (Some(&id), Some(&At(place))) = (thing.get::<Id>(), thing.get::<At>())
            && let Some(index) = Self::of(&mut world)
        {
            index.put(id, is_actor, place);
        }
    }

    /// Lists a thing again when it gains or loses its [`Actor`].
    pub(crate) fn recast<const IS_ACTOR: bool>(mut world: DeferredWorld, context: HookContext) {
        if let Some(&id) = world.get::<Id>(context.entity)
            && let Some(index) = Self::of(&mut world)
            && let Some(place) = index.place(id)
        {
            index.put(id, IS_ACTOR, place);
        }
    }

    fn leave(mut world: DeferredWorld, context: HookContext) {
        if let Some(&id) = world.get::<Id>(context.entity)
            && let Some(index) = Self::of(&mut world)
        {
            index.put(id, false, Place::Nowhere);
            index.places.remove(id);
        }
    }
}
