//! Where things are, and who can reach or see whom.
//!
//! Parts find their targets through [`Space`], and so need not know what shape the world has.

pub(crate) mod movement;
pub(crate) mod spawn;

use bevy_ecs::prelude::{Bundle, Res, World};
use bevy_ecs::system::SystemParam;
use grond_grid::grid;
use grond_grid::grid::{Direction, Pos, Tile};
pub use movement::{Appeared, Introduce, Move, Moved, Remove, Removed, announce};
use smallvec::SmallVec;
pub use spawn::Spawn;

use crate::intents::Context;
pub use crate::level::Level;
use crate::things::{At, Id, Ids, Index, Place, Things};

/// Answers questions about places. [`Context::space`] gives one, and so does [`Spatial`] in a
/// Bevy system.
#[derive(Clone, Copy)]
pub struct Space<'a> {
    level: &'a Level,
    pub(crate) index: &'a Index,
}

/// The system parameter that gives a [`Space`].
#[derive(SystemParam)]
pub struct Spatial<'w> {
    level: Res<'w, Level>,
    things: Res<'w, Things>,
}

impl Spatial<'_> {
    /// The space as it is now.
    pub fn space(&self) -> Space<'_> {
        Space::new(&self.level, &self.things)
    }
}

impl<'a> Space<'a> {
    /// The space of a game's world.
    pub fn of(world: &'a World) -> Self {
        Self::new(world.resource(), world.resource())
    }

    /// The space of a level and an index that are at hand.
    #[doc(hidden)]
    #[inline]
    pub fn new(level: &'a Level, things: &'a Things) -> Self {
        Self { level, index: things.index() }
    }

    /// The level that the player is on.
    pub const fn level(self) -> &'a Level {
        self.level
    }

    /// Where a thing is.
    #[inline]
    pub fn place(self, id: Id) -> Option<Place> {
        self.index.places.place(id)
    }

    /// The tile that a thing is on.
    #[inline]
    pub fn pos(self, id: Id) -> Option<Pos> {
        self.place(id)?.pos()
    }

    /// The actors in a place, in the order of their ids.
    pub fn actors_at(self, place: impl Into<Place>) -> impl Iterator<Item = Id> + 'a {
        self.index.places.occupants(place.into(), Some(true))
    }

    /// The other things in a place, in the order of their ids.
    pub fn items_at(self, place: impl Into<Place>) -> impl Iterator<Item = Id> + 'a {
        self.index.places.occupants(place.into(), Some(false))
    }

    /// Both together, in the order of their ids.
    pub fn things_at(self, place: impl Into<Place>) -> impl Iterator<Item = Id> + 'a {
        self.index.places.occupants(place.into(), None)
    }

    fn share_a_room(self, a: Id, b: Id) -> bool {
        self.place(a).is_some_and(|place| place.room().is_some() && self.place(b) == Some(place))
    }

    /// Whether an actor could step onto the tile now.
    pub fn is_free(self, pos: Pos) -> bool {
        self.level.is_walkable(pos) && self.actors_at(pos).next().is_none()
    }

    /// Whether two things are near enough for a blow: one step apart, or in one room.
    pub fn adjacent(self, a: Id, b: Id) -> bool {
        matches!((self.pos(a), self.pos(b)), (Some(a), Some(b)) if a.distance(b) <= 1)
            || self.share_a_room(a, b)
    }

    /// Whether two things are at most `range` steps apart, with nothing between to block sight.
    /// In one room, they always are.
    pub fn visible(self, a: Id, b: Id, range: i32) -> bool {
        let (Some(a), Some(b)) = (self.pos(a), self.pos(b)) else { return self.share_a_room(a, b) };
        a.distance(b) <= range && grid::sees(a, b, |pos| self.level.is_clear(pos))
    }

    /// The first actor in a straight line from `from`, unless a wall comes first.
    pub fn first_along(self, from: Id, direction: Direction) -> Option<Id> {
        let next = |pos: &Pos| {
            Some(pos.step(direction)).filter(|next| next != pos && self.level.is_clear(*next))
        };
        std::iter::successors(self.pos(from), next)
            .skip(1)
            .find_map(|pos| self.actors_at(pos).next())
    }

    /// The other actors at most `radius` steps from `centre`, or in its room, in the order of
    /// their ids.
    pub fn within(self, centre: Id, radius: i32) -> impl Iterator<Item = Id> + use<> {
        let mut found = SmallVec::<[Id; 8]>::new();
        if let Some(middle) = self.pos(centre) {
            let span = |middle: i32, size: i32| {
                middle.saturating_sub(radius).max(0)
                    ..middle.saturating_add(radius).min(size - 1) + 1
            };
            let columns = span(middle.x, self.level.tiles.width());
            let rows = span(middle.y, self.level.tiles.height());
            let all = self.index.places.on_map();
            // Asking about a tile costs as much as passing over several things.
            if all.len() / 8 < columns.len() * rows.len() {
                let is_near = |pos: Pos| columns.contains(&pos.x) && rows.contains(&pos.y);
                let near =
                    all.filter(|&(id, pos, is_actor)| is_actor && id != centre && is_near(pos));
                found.extend(near.map(|(id, ..)| id));
            } else {
                for pos in rows.flat_map(|y| columns.clone().map(move |x| Pos::new(x, y))) {
                    found.extend(self.actors_at(pos).filter(|id| *id != centre));
                }
            }
        }
        if let Some(room) = self.place(centre).and_then(Place::room) {
            found.extend(self.actors_at(room).filter(|id| *id != centre));
        }
        found.sort_unstable();
        found.into_iter()
    }
}

impl Context<'_> {
    /// Where things are, and who can reach or see whom.
    #[inline]
    pub fn space(&self) -> Space<'_> {
        Space { level: self.resource(), index: self.index() }
    }

    /// Where a thing is, if it exists and has a place.
    #[inline]
    pub fn place(&self, thing: Id) -> Option<Place> {
        self.index().places.place(thing)
    }

    /// The tile that a thing is on.
    #[inline]
    pub fn pos(&self, thing: Id) -> Option<Pos> {
        self.place(thing)?.pos()
    }

    /// The things in a place that are no actors, in the order of their ids.
    #[inline]
    pub fn items_at(&self, place: impl Into<Place>) -> impl Iterator<Item = Id> {
        self.index().places.occupants(place.into(), Some(false))
    }

    /// Whether any thing is in a place.
    #[inline]
    pub fn is_occupied(&self, place: impl Into<Place>) -> bool {
        self.index().places.occupants(place.into(), None).next().is_some()
    }

    /// The actor on a tile; of several, the one with the lowest id.
    pub fn actor_at(&self, pos: Pos) -> Option<Id> {
        self.index().places.occupants(pos.into(), Some(true)).next()
    }

    /// The ground at `pos`. Off the map, it is a wall.
    #[inline]
    pub fn tile(&self, pos: Pos) -> Tile {
        self.resource::<Level>().tiles.get(pos).copied().unwrap_or(Tile::Wall)
    }

    /// Changes the ground at `pos`, if that is on the map.
    pub fn set_tile(&mut self, pos: Pos, tile: Tile) {
        if let Some(old) = self.resource_mut::<Level>().tiles.get_mut(pos) {
            *old = tile;
        }
    }

    /// Spawns a thing at once, and raises its [`Introduce`].
    pub fn make(&mut self, place: impl Into<Place>, bundle: impl Bundle) -> Id {
        let id = self.resource_mut::<Ids>().issue();
        self.spawn((id, At::new(place), bundle));
        self.raise(Introduce::new(id));
        id
    }
}
