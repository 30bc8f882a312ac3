//! [`Context`]: the one handle through which rules reach the world.
//!
//! This file has what concerns things, intents, events, dice and time. `space` and `stats` add
//! the methods for their own types.

use std::ops::{Deref, DerefMut};

use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::{Bundle, Component, Entity, World};
use grond_grid::chance::Stream;

use crate::events::{Event, Events, Logged};
use crate::intents::{Intent, Intents};
use crate::key::Key;
use crate::notice::Notice;
use crate::streams::Streams;
use crate::things::{Actor, Attitude, Id, Name, Things};
use crate::turns::Turns;

/// A rule's handle on the world. `&Context` reads, and `&mut Context` also changes.
///
/// A handler takes one as its second parameter. A check, a painter or a bot, which is given a
/// `&World`, gets one from [`Context::of`]. It dereferences to the `World`, for resources and
/// whatever else it has no method for.
///
/// ```
/// use grond_core::prelude::*;
///
/// struct Shout;
/// impl Intent for Shout {}
///
/// fn check_shout(world: &World, _: &Action) -> Result<Shout, Refusal> {
///     match Context::of(world).stat(Id::PLAYER, Stat::STRENGTH) {
///         ..5 => Err(Refusal::new("You are too weak.")),
///         _ => Ok(Shout),
///     }
/// }
///
/// fn shout(_: InMut<Shout>, world: &mut Context) {
///     world.say("shout", "The walls ring.");
///     world.raise(Damage::new(Id::PLAYER, Pool::HEALTH, 1));
/// }
///
/// fn build(rules: &mut Rules) {
///     rules.verb(Verb::new("shout", check_shout)).resolve(shout);
/// }
/// ```
pub struct Context<'w>(Access<'w>);

enum Access<'w> {
    Read { world: &'w World, things: &'w Things },
    Write { world: &'w mut World },
}

/// A [`Context`] that is only ever lent for reading. [`Context::of`] makes one.
pub struct ReadContext<'w>(Context<'w>);

impl<'w> Deref for ReadContext<'w> {
    type Target = Context<'w>;

    #[inline]
    fn deref(&self) -> &Context<'w> {
        &self.0
    }
}

impl Deref for Context<'_> {
    type Target = World;

    #[inline]
    fn deref(&self) -> &World {
        match &self.0 {
            Access::Read { world, .. } => world,
            Access::Write { world, .. } => world,
        }
    }
}

impl DerefMut for Context<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut World {
        match &mut self.0 {
            Access::Read { .. } => unreachable!("a `ReadContext` lends nothing mutably"),
            Access::Write { world, .. } => world,
        }
    }
}

impl<'w> Context<'w> {
    /// A handle that reads a game's world. Make it once, and pass it to the functions you call.
    #[inline]
    pub fn of(world: &'w World) -> ReadContext<'w> {
        ReadContext(Self(Access::Read { world, things: world.resource() }))
    }

    /// A handle that changes a game's world, for code that is given a `&mut World`.
    pub fn of_mut(world: &'w mut World) -> Self {
        Self(Access::Write { world })
    }

    #[inline]
    fn entity_of(&self, thing: Id) -> Option<Entity> {
        match &self.0 {
            Access::Read { things, .. } => things.entity(thing),
            Access::Write { world } => world.resource::<Things>().entity(thing),
        }
    }

    /// The thing's `C`, if the thing exists and has one.
    #[inline]
    pub fn read<C: Component>(&self, thing: Id) -> Option<&C> {
        World::get(self, self.entity_of(thing)?)
    }

    /// The thing's `C` for writing, if the thing exists and has one.
    #[inline]
    pub fn write<C: Component<Mutability = Mutable>>(&mut self, thing: Id) -> Option<&mut C> {
        let entity = self.entity_of(thing)?;
        Some(World::get_mut::<C>(self, entity)?.into_inner())
    }

    /// Changes the thing's `C`, if the thing exists and has one.
    pub fn edit<C: Component<Mutability = Mutable>>(
        &mut self,
        thing: Id,
        change: impl FnOnce(&mut C),
    ) {
        if let Some(component) = self.write(thing) {
            change(component);
        }
    }

    /// Gives a thing more components, if it exists.
    pub fn attach(&mut self, thing: Id, bundle: impl Bundle) {
        if let Some(entity) = self.entity_of(thing) {
            self.entity_mut(entity).insert(bundle);
        }
    }

    /// Takes components off a thing, if it exists.
    pub fn detach<B: Bundle>(&mut self, thing: Id) {
        if let Some(entity) = self.entity_of(thing) {
            self.entity_mut(entity).remove::<B>();
        }
    }

    /// The thing's bare name, or `""` if it has none.
    pub fn name(&self, thing: Id) -> &str {
        self.read(thing).map_or("", Name::as_str)
    }

    /// Whether the thing is an actor that has not died.
    pub fn is_alive(&self, actor: Id) -> bool {
        self.read(actor).is_some_and(Actor::is_alive)
    }

    /// How an actor, alive or dead, stands towards the player.
    pub fn attitude(&self, actor: Id) -> Option<Attitude> {
        self.read::<Actor>(actor).map(|actor| actor.attitude)
    }

    /// Has `intent` carried out once the running handler has returned, after those it raised
    /// earlier.
    pub fn raise(&mut self, intent: impl Intent) {
        self.resource_mut::<Intents>().raise(intent);
    }

    /// Stops the intent being handled: none of its later handlers runs. What the running handler
    /// has raised still happens.
    pub fn cancel(&mut self) {
        self.resource_mut::<Intents>().cancel();
    }

    /// This step's log of events, for writing.
    pub fn events_mut(&mut self) -> &mut Events {
        self.resource_mut::<Events>().into_inner()
    }

    /// Adds an event to this step's log.
    pub fn log<E: Event>(&mut self, event: E) -> Logged<E> {
        self.events_mut().log(event)
    }

    /// Logs a [`Notice`] that concerns no thing.
    pub fn say(&mut self, what: &'static str, sentence: &'static str) {
        self.log(Notice::new(what, sentence));
    }

    /// Logs why the player's action has come to nothing, and marks it [foiled](Events::foil).
    pub fn foil(&mut self, event: impl Event) {
        self.log(event);
        self.events_mut().foil();
    }

    /// The stream of dice of that name, where the last draw left it.
    pub fn dice(&mut self, stream: Key) -> &mut Stream {
        self.resource_mut::<Streams>().into_inner().get(stream)
    }

    /// How many game turns have passed.
    pub fn turn(&self) -> u64 {
        self.resource::<Turns>().turn()
    }

    /// Sets what the action under way costs, as [`Turns::charge`] does.
    pub fn charge(&mut self, energy: i32) {
        self.resource_mut::<Turns>().charge(energy);
    }
}
