//! Things: the entities of a game, their stable ids, names and looks.
//!
//! Bevy's `Entity` values and query order change when a game is loaded. So every thing has an
//! [`Id`]; saved data, intents and events refer to things by it; and wherever order shows, it
//! is the order of ids.

mod id_map;
mod place;

use std::fmt;
use std::sync::Arc;

use bevy_ecs::component::Mutable;
use bevy_ecs::lifecycle::HookContext;
use bevy_ecs::prelude::{Component, Entity, Query, Res, Resource, World};
use bevy_ecs::query::{IterQueryData, ROQueryItem};
use bevy_ecs::system::SystemParam;
use bevy_ecs::world::DeferredWorld;
pub use place::{At, Place, PlaceIndex, RoomId};
use serde::{Deserialize, Serialize};

use self::id_map::IdMap;
use crate::glyph::Glyph;
use crate::saved::Saved;
use crate::text::ShortText;

/// What a thing is known by, in this game and in every save of it.
#[derive(
    Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[component(immutable, on_insert = Things::enter, on_discard = Things::leave)]
#[serde(transparent)]
pub struct Id(u32);

impl Id {
    /// The player's character. The world plug-in spawns it.
    pub const PLAYER: Self = Self(1);

    /// The id of the thing at that position in a game's content. The world
    /// [reserves](Ids::reserve) these before it issues any.
    pub const fn nth(index: usize) -> Self {
        Self((index as u32).saturating_add(Self::PLAYER.0 + 1))
    }

    /// The reverse of [`nth`](Self::nth). The player has no such position.
    pub fn index(self) -> Option<usize> {
        self.0.checked_sub(Self::PLAYER.0 + 1).map(|index| index as usize)
    }

    /// The number that frontends show.
    pub const fn get(self) -> u32 {
        self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Reads `#12`, or `12`.
impl std::str::FromStr for Id {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.strip_prefix('#').unwrap_or(text).parse().map(Self)
    }
}

/// The source of new [`Id`]s. None is given out twice in a game.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ids {
    issued: u32,
}

impl Ids {
    /// Keeps the first `count` ids for content, which names them with [`Id::nth`].
    pub fn reserve(&mut self, count: usize) {
        self.issued = self.issued.max(count as u32);
    }

    /// An id for a new thing.
    pub fn issue(&mut self) -> Id {
        self.issued = self.issued.saturating_add(1);
        Id(self.issued.saturating_add(Id::PLAYER.0))
    }
}

/// The index from [`Id`] to `Entity`. It follows spawns and despawns by itself.
#[derive(Resource, Debug, Default)]
pub struct Things(Arc<Index>);

/// All that a `Context` holds: things by id and by place. It follows from
/// the state, and is never saved or hashed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Index {
    entities: IdMap<Entity>,
    pub(crate) places: PlaceIndex,
    /// Whether a field of view logs the comings and goings on the map, as the player sees them.
    pub(crate) is_watched: bool,
}

impl Index {
    #[inline]
    pub(crate) fn entity(&self, id: Id) -> Option<Entity> {
        self.entities.get(id).copied()
    }
}

impl Things {
    /// The entity that has this id now.
    #[inline]
    pub fn entity(&self, id: Id) -> Option<Entity> {
        self.0.entity(id)
    }

    pub(crate) fn count(&self) -> usize {
        self.0.entities.len()
    }

    /// Every thing, in the order of ids.
    pub fn in_order(&self) -> Vec<(Id, Entity)> {
        let mut all = Vec::with_capacity(self.count());
        self.0.entities.iter().for_each(|thing| all.push(thing));
        all.sort_unstable_by_key(|(id, _)| *id);
        all
    }

    /// The index of things by place.
    #[doc(hidden)]
    #[inline]
    pub fn places(&self) -> &PlaceIndex {
        &self.0.places
    }

    #[inline]
    pub(crate) fn index(&self) -> &Index {
        &self.0
    }

    /// The index, to hold while the world is borrowed mutably. A share that is still held when
    /// the index changes is left with the old one, at the price of a copy.
    pub(crate) fn share(&self) -> Arc<Index> {
        self.0.clone()
    }

    pub(crate) fn index_mut(&mut self) -> &mut Index {
        Arc::make_mut(&mut self.0)
    }

    fn enter(mut world: DeferredWorld, context: HookContext) {
        let entity = context.entity;
        if let Some(&id) = world.get(entity)
            && let Some(mut things) = world.get_resource_mut::<Self>()
        {
            things.index_mut().entities.insert(id, entity);
        }
        // It may have had its place before it had an id.
        PlaceIndex::enter(world, context);
    }

    fn leave(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
        if let Some(&id) = world.get::<Id>(entity)
            && let Some(mut things) = world.get_resource_mut::<Self>()
        {
            things.index_mut().entities.remove(id);
        }
    }
}

/// Reaches a thing's component through the `World`, for a single read. A
/// [`Context`](crate::intents::Context) is faster for several.
pub trait ReadThings {
    /// The thing's `C`, if the thing exists and has one.
    fn read<C: Component>(&self, id: Id) -> Option<&C>;

    /// The thing's component for writing, if the thing exists and has one.
    fn write<C: Component<Mutability = Mutable>>(&mut self, id: Id) -> Option<&mut C>;
}

impl ReadThings for World {
    fn read<C: Component>(&self, id: Id) -> Option<&C> {
        self.get(self.get_resource::<Things>()?.entity(id)?)
    }

    fn write<C: Component<Mutability = Mutable>>(&mut self, id: Id) -> Option<&mut C> {
        Some(self.get_mut::<C>(self.get_resource::<Things>()?.entity(id)?)?.into_inner())
    }
}

/// A `Query` that is asked by [`Id`].
///
/// ```
/// use grond_core::prelude::*;
///
/// fn strong_blows(InMut(damage): InMut<Damage>, stats: Lookup<&Stats>) -> Result {
///     if let Some(source) = damage.source {
///         damage.amount += stats.get(source)?.get(Stat::STRENGTH) / 10;
///     }
///     Ok(())
/// }
/// ```
#[derive(SystemParam)]
pub struct Lookup<'w, 's, D: IterQueryData + 'static> {
    things: Res<'w, Things>,
    query: Query<'w, 's, D>,
}

impl<'s, D: IterQueryData + 'static> Lookup<'_, 's, D> {
    /// The thing's components, to read.
    pub fn get(&self, id: Id) -> Result<ROQueryItem<'_, 's, D>, Missing> {
        let found = self.things.entity(id).and_then(|entity| self.query.get(entity).ok());
        found.ok_or(Missing::of::<D>(id))
    }

    /// The thing's components, to change.
    pub fn get_mut(&mut self, id: Id) -> Result<D::Item<'_, 's>, Missing> {
        let found = self.things.entity(id).and_then(|entity| self.query.get_mut(entity).ok());
        found.ok_or(Missing::of::<D>(id))
    }
}

/// A thing is gone, or lacks the components that a rule asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("thing {id} is gone, or has no `{wanted}`")]
pub struct Missing {
    id: Id,
    wanted: &'static str,
}

impl Missing {
    pub(crate) fn of<D>(id: Id) -> Self {
        Self { id, wanted: std::any::type_name::<D>() }
    }
}

/// What a thing is called.
#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name {
    text: ShortText,
    proper: bool,
}

impl Name {
    /// A name that takes an article: "the orc".
    pub fn common(text: &str) -> Self {
        Self { text: text.into(), proper: false }
    }

    /// A name that stands alone: "Ada".
    pub fn proper(text: &str) -> Self {
        Self { text: text.into(), proper: true }
    }

    /// Changes the words, and keeps whether they take an article.
    pub fn change(&mut self, text: &str) {
        self.text = text.into();
    }

    /// The bare name.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The name as it stands in a sentence: "the orc", or "Ada".
    pub fn definite(&self) -> String {
        let article = if self.proper { "" } else { "the " };
        format!("{article}{}", self.text)
    }
}

/// How a thing is drawn: a glyph for terminals, and a content key for a client with sprites.
#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    /// The content key, which things of one kind share.
    pub key: ShortText,
    /// What a terminal draws.
    pub glyph: Glyph,
}

impl Look {
    /// Things of one kind share a `key`, such as `"flyer"`.
    pub fn new(key: &str, glyph: Glyph) -> Self {
        Self { key: key.into(), glyph }
    }

    /// The content key.
    pub fn key(&self) -> &str {
        &self.key
    }
}

/// How an actor stands towards the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Attitude {
    /// An enemy.
    Hostile,
    /// Takes no side.
    Neutral,
    /// An ally, or the player.
    Friendly,
}

/// A thing that takes turns. On a grid it fills its tile.
#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[component(on_add = PlaceIndex::recast::<true>, on_remove = PlaceIndex::recast::<false>)]
pub struct Actor {
    /// How it stands towards the player.
    pub attitude: Attitude,
    pub(crate) alive: bool,
    pub(crate) energy: i32,
}

impl Actor {
    /// A living actor with no energy gathered yet.
    pub const fn new(attitude: Attitude) -> Self {
        Self { attitude, alive: true, energy: 0 }
    }

    /// Brings it back from the dead. Its pools are as death left them, so heal it too.
    pub const fn revive(&mut self) {
        self.alive = true;
    }

    /// False once it has died. The dead take no turns, and no further damage.
    pub const fn is_alive(&self) -> bool {
        self.alive
    }
}

/// A thing that lies about, or is carried.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Item;

impl Saved for Ids {
    const NAME: &'static str = "core.ids";
}
impl Saved for Name {
    const NAME: &'static str = "core.name";
}
impl Saved for Look {
    const NAME: &'static str = "core.look";
}
impl Saved for Actor {
    const NAME: &'static str = "core.actor";
}
impl Saved for Item {
    const NAME: &'static str = "core.item";
}
