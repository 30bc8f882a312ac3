//! Comings and goings: a thing appears, moves, and is removed.
//!
//! Each is an event with the thing's id and content key, so that a graphical client can keep
//! its sprites in step from events alone.

use bevy_ecs::prelude::InMut;
use grond_grid::grid::Pos;
use serde::Serialize;
use smallvec::SmallVec;

use crate::events::{Event, Events};
use crate::intents::{Context, Intent};
use crate::text::ShortText;
use crate::things::{At, Id, Look, Name, Place};

/// Brings a thing that was just spawned into play. Raise it for each: in `After`, parts give a
/// new actor the pools and components that they need.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Introduce {
    /// The new thing.
    pub thing: Id,
}

/// Puts a thing in another place. Whether it may go there is for the one who raises this.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Move {
    /// What moves.
    pub thing: Id,
    /// Where to.
    pub to: Place,
    /// Where it was, for `After` handlers.
    pub from: Place,
}

/// Takes a thing out of the game for good, with all that it still holds.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Remove {
    /// What goes.
    pub thing: Id,
}

impl Introduce {
    /// The introduction of `thing`.
    pub const fn new(thing: Id) -> Self {
        Self { thing }
    }
}

impl Move {
    /// A move of `thing` to `to`.
    pub fn new(thing: Id, to: impl Into<Place>) -> Self {
        Self { thing, to: to.into(), from: Place::Nowhere }
    }
}

impl Remove {
    /// The removal of `thing`.
    pub const fn new(thing: Id) -> Self {
        Self { thing }
    }
}

impl Intent for Introduce {}
impl Intent for Move {}
impl Intent for Remove {}

/// A thing came onto the map, or into sight in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Appeared {
    /// Which.
    pub id: Id,
    /// Its [content key](Look::key).
    pub key: ShortText,
    /// Its tile, on a grid.
    #[serde(flatten)]
    pub at: Option<Pos>,
}

/// A thing went from one tile to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Moved {
    /// Which.
    pub id: Id,
    /// Its [content key](Look::key).
    pub key: ShortText,
    /// Where it is now.
    #[serde(flatten)]
    pub to: Pos,
}

/// A thing left the map, or went out of sight in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Removed {
    /// Which.
    pub id: Id,
    /// Its [content key](Look::key).
    pub key: ShortText,
}

impl Appeared {
    /// The thing has come into sight, on that tile or in the player's room.
    pub const fn new(id: Id, key: ShortText, at: Option<Pos>) -> Self {
        Self { id, key, at }
    }
}

impl Moved {
    /// The thing is in sight on another tile.
    pub const fn new(id: Id, key: ShortText, to: Pos) -> Self {
        Self { id, key, to }
    }
}

impl Removed {
    /// The thing is no longer in sight.
    pub const fn new(id: Id, key: ShortText) -> Self {
        Self { id, key }
    }
}

impl Event for Appeared {
    const KIND: &'static str = "appear";
}
impl Event for Moved {
    const KIND: &'static str = "move";
}
impl Event for Removed {
    const KIND: &'static str = "remove";
}

fn log_move(id: Id, key: ShortText, from: Place, to: Place, events: &mut Events) {
    match (from.pos(), to.pos()) {
        (None, None) => {}
        (None, at @ Some(_)) => _ = events.log(Appeared { id, key, at }),
        (Some(_), Some(to)) => _ = events.log(Moved { id, key, to }),
        (Some(_), None) => _ = events.log(Removed { id, key }),
    }
}

/// Logs a change of place that shows on the map, unless a field of view does that.
pub fn announce(world: &mut Context, thing: Id, from: Place, to: Place) {
    if (from.pos().is_some() || to.pos().is_some())
        && !world.index().is_watched
        && let Some(key) = world.read::<Look>(thing).map(|look| look.key.clone())
    {
        log_move(thing, key, from, to, world.events_mut());
    }
}

pub(crate) fn introduce(InMut(new): InMut<Introduce>, world: &mut Context) {
    if let Some(place) = world.place(new.thing) {
        announce(world, new.thing, Place::Nowhere, place);
    }
}

pub(crate) fn move_thing(InMut(step): InMut<Move>, world: &mut Context) {
    let Move { thing, to, .. } = *step;
    let fits = to.holder().is_none_or(|holder| world.space().can_hold(holder, thing));
    let (true, Some(at)) = (fits, world.write::<At>(thing)) else { return world.cancel() };
    step.from = std::mem::replace(&mut at.0, to);
    world.edit_index(|index| index.places.put(thing, index.places.is_actor(thing), to));
    announce(world, thing, step.from, to);
}

pub(crate) fn remove(InMut(&mut Remove { thing }): InMut<Remove>, world: &mut Context) {
    let Some(entity) = world.entity_of(thing) else { return world.cancel() };
    let held: SmallVec<[Id; 8]> = world.space().held_by(thing).collect();
    held.into_iter().for_each(|held| world.raise(Remove::new(held)));
    if let Some(place) = world.place(thing) {
        announce(world, thing, place, Place::Nowhere);
    }
    if let Some(name) = world.read::<Name>(thing).cloned() {
        world.events_mut().remember(thing, name);
    }
    world.despawn(entity);
}
