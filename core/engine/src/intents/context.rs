//! [`Context`]: the one handle through which rules reach the world.
//!
//! This file has what concerns things, intents, events, dice and time. `space` and `stats` add
//! the methods for their own types.

use std::any::TypeId;
use std::cell::{Cell, OnceCell};
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::{Bundle, Component, Entity, Mut, Resource, World};
use grond_grid::chance::Stream;

use super::dispatch::Raised;
use super::{Intent, Intents, Queue};
use crate::events::{Event, Events, Logged};
use crate::key::Key;
use crate::notice::Notice;
use crate::streams::Streams;
use crate::things::{Actor, Attitude, Id, Index, Missing, Name, Things};
use crate::turns::Turns;

/// A rule's handle on the world. `&Context` reads, and `&mut Context` also changes.
///
/// A handler takes one as its second parameter. A check, a painter or a bot, which is given a
/// `&World`, gets one from [`Context::of`]. It dereferences to the `World`, for whatever it has
/// no method for.
///
/// It finds the index of things once and holds it, until the `World` itself is borrowed mutably.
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
pub struct Context<'w> {
    access: Access<'w>,
    /// A share in the world's index of things. It is given up before anything may change that.
    index: OnceCell<Arc<Index>>,
    turn: Cell<Option<u64>>,
    /// Whether the `World` was lent out for writing, and so may hold commands.
    was_lent: bool,
}

enum Access<'w> {
    Read { world: &'w World, index: &'w Index },
    Write { world: &'w mut World, holdings: Option<&'w mut Holdings> },
}

/// What the contexts of a game keep from step to step, outside its `World`.
#[derive(Default)]
pub(crate) struct Holdings {
    queue: Queue,
    /// Whether the running handler has used the [`Intents`] resource.
    used_resource: Arc<AtomicBool>,
}

impl Holdings {
    /// The resource through which Bevy systems raise this game's intents.
    pub(crate) fn intents(&self) -> Intents {
        Intents { queue: Box::default(), is_used: self.used_resource.clone() }
    }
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
        match &self.access {
            Access::Read { world, .. } => world,
            Access::Write { world, .. } => world,
        }
    }
}

impl DerefMut for Context<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut World {
        self.index.take();
        self.was_lent = true;
        self.world_with_same_things()
    }
}

/// What the loop that runs handlers needs.
impl<'w> Context<'w> {
    #[inline]
    fn new(access: Access<'w>) -> Self {
        let (index, turn) = Default::default();
        Self { access, index, turn, was_lent: false }
    }

    /// The handle that a game's handlers get.
    #[inline]
    pub(crate) fn of_game(world: &'w mut World, holdings: &'w mut Holdings) -> Self {
        Self::new(Access::Write { world, holdings: Some(holdings) })
    }

    #[inline]
    fn holdings(&self) -> Option<&Holdings> {
        match &self.access {
            Access::Read { .. } => None,
            Access::Write { holdings, .. } => holdings.as_deref(),
        }
    }

    /// The world, for a change that touches nothing that this handle has found.
    #[inline]
    fn parts(&mut self) -> (&mut World, Option<&mut Holdings>) {
        match &mut self.access {
            Access::Read { .. } => unreachable!("a `ReadContext` lends nothing mutably"),
            Access::Write { world, holdings } => (world, holdings.as_deref_mut()),
        }
    }

    /// The world, for code that may change components in place, and nothing else.
    #[inline]
    pub(crate) fn components_mut(&mut self) -> &mut World {
        self.parts().0
    }

    /// The world, for code that spawns and removes nothing.
    #[inline]
    pub(super) fn world_with_same_things(&mut self) -> &mut World {
        self.turn.set(None);
        self.parts().0
    }

    #[inline]
    pub(super) fn apply_commands(&mut self) {
        if self.was_lent {
            self.flush();
            self.was_lent = false;
        }
    }

    /// Whether the handler that has just run raised or cancelled anything.
    #[inline]
    pub(super) fn has_consequences(&self) -> bool {
        self.holdings().is_some_and(|Holdings { queue, used_resource, .. }| {
            !queue.raised.is_empty() || queue.cancelled || used_resource.load(Relaxed)
        })
    }

    /// Hands over what the last handler raised, and says whether it cancelled its intent.
    #[inline]
    pub(super) fn collect_raised(&mut self, into: &mut Vec<Raised>) -> bool {
        let (world, Some(holdings)) = self.parts() else { return false };
        let mut cancelled = holdings.queue.collect(into);
        if holdings.used_resource.load(Relaxed) {
            holdings.used_resource.store(false, Relaxed);
            cancelled |= world.resource_mut::<Intents>().queue.collect(into);
        }
        cancelled
    }

    #[inline]
    pub(super) fn take_raised<I: Intent>(&mut self, raised: Raised) -> I {
        match self.parts() {
            (_, Some(holdings)) if !raised.is_in_world => holdings.queue.take(raised.slot),
            (world, _) => world.resource_mut::<Intents>().queue.take(raised.slot),
        }
    }

    /// Forgets every intent that has yet to run.
    pub(crate) fn drop_raised(&mut self) {
        let (world, holdings) = self.parts();
        world.resource_mut::<Intents>().queue.clear();
        if let Some(holdings) = holdings {
            holdings.queue.clear();
            holdings.used_resource.store(false, Relaxed);
        }
    }

    /// The index of things and their places.
    #[inline(always)]
    pub(crate) fn index(&self) -> &Index {
        match &self.access {
            Access::Read { index, .. } => index,
            Access::Write { world, .. } => {
                self.index.get_or_init(|| world.resource::<Things>().share())
            }
        }
    }
}

impl<'w> Context<'w> {
    /// A handle that reads a game's world. Make it once, and pass it to the functions you call.
    #[inline]
    pub fn of(world: &'w World) -> ReadContext<'w> {
        ReadContext(Self::new(Access::Read { world, index: world.resource::<Things>().index() }))
    }

    /// A handle that changes a game's world, for code that is given a `&mut World`.
    pub fn of_mut(world: &'w mut World) -> Self {
        Self::new(Access::Write { world, holdings: None })
    }

    /// A resource, for writing.
    ///
    /// # Panics
    ///
    /// If the world has no such resource.
    #[inline]
    #[track_caller]
    pub fn resource_mut<R: Resource<Mutability = Mutable>>(&mut self) -> Mut<'_, R> {
        if TypeId::of::<R>() == TypeId::of::<Turns>() {
            self.turn.set(None);
        }
        if TypeId::of::<R>() == TypeId::of::<Things>() {
            self.index.take();
        }
        self.parts().0.resource_mut()
    }

    /// The entity that has this id now.
    #[inline]
    pub fn entity_of(&self, thing: Id) -> Option<Entity> {
        self.index().entity(thing)
    }

    /// The thing's `C`, or an error that a handler can return.
    #[inline]
    pub fn require<C: Component>(&self, thing: Id) -> Result<&C, Missing> {
        self.read(thing).ok_or(Missing::of::<C>(thing))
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
        Some(self.components_mut().get_mut::<C>(entity)?.into_inner())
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
    #[inline]
    pub fn raise(&mut self, intent: impl Intent) {
        match self.parts() {
            // Once a handler has used the resource, the rest must follow it there, to keep order.
            (_, Some(holdings)) if !holdings.used_resource.load(Relaxed) => {
                holdings.queue.push(intent, false);
            }
            (world, _) => world.resource_mut::<Intents>().raise(intent),
        }
    }

    /// Stops the intent being handled: none of its later handlers runs. What the running handler
    /// has raised still happens.
    pub fn cancel(&mut self) {
        match self.parts() {
            (_, Some(holdings)) => holdings.queue.cancelled = true,
            (world, None) => world.resource_mut::<Intents>().cancel(),
        }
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
    #[inline]
    pub fn turn(&self) -> u64 {
        let turn = self.turn.get().unwrap_or_else(|| World::resource::<Turns>(self).turn());
        self.turn.set(Some(turn));
        turn
    }

    /// Sets what the action under way costs, as [`Turns::charge`] does.
    pub fn charge(&mut self, energy: i32) {
        self.parts().0.resource_mut::<Turns>().charge(energy);
    }
}
