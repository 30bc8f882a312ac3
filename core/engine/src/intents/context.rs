//! [`Context`]: the one handle through which rules reach the world.
//!
//! This file has what concerns things, intents, events, dice and time. `space` and `stats` add
//! the methods for their own types.

use std::any::TypeId;
use std::cell::{Cell, OnceCell};
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::{Bundle, Component, Entity, EntityRef, Mut, Resource, World};
use grond_grid::chance::Stream;

use super::changes::{Revision, Writes};
use super::held::GameWorld;
use super::{Intent, Intents, Queue};
use crate::events::{Event, Events, Logged};
use crate::key::Key;
use crate::notice::Notice;
use crate::outcome::Ending;
use crate::question::Questions;
use crate::streams::Streams;
use crate::things::{Actor, Attitude, Id, Index, Missing, Name, Things};
use crate::turns::Turns;

/// A rule's handle on the world. `&Context` reads, and `&mut Context` also changes.
///
/// A handler takes one as its second parameter. A check, a painter or a bot, which is given a
/// `&World`, gets one from [`Context::of`]. It dereferences to the `World`, for whatever it has
/// no method for.
///
/// It finds the index of things, the queue of intents and the turn once, and holds them until the
/// `World` itself is borrowed mutably.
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
    /// The queue, while it is out of the [`Intents`] resource.
    queue: Option<Box<Queue>>,
    is_interrupted: Cell<Option<bool>>,
    /// Counts the writes that make a new [`Revision`].
    edits: u64,
    turn: Cell<Option<u64>>,
    /// Whether the `World` was lent out for writing, and so may hold commands.
    was_lent: bool,
    /// Whether [`Turns`] may have been written to since the scheduler last asked.
    wrote_turns: bool,
}

enum Access<'w> {
    Read { world: &'w World, index: &'w Index },
    Write(&'w mut World),
}

impl Access<'_> {
    #[inline]
    fn world_mut(&mut self) -> &mut World {
        match self {
            Self::Read { .. } => unreachable!("a `ReadContext` lends nothing mutably"),
            Self::Write(world) => world,
        }
    }

    #[inline(never)]
    fn take_queue(&mut self) -> Box<Queue> {
        self.world_mut().resource_mut::<Intents>().0.take().unwrap_or_default()
    }

    #[cold]
    fn queue_in_world(&mut self) -> &mut Queue {
        self.world_mut().resource_mut::<Intents>().into_inner().queue()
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
            Access::Write(world) => world,
        }
    }
}

impl DerefMut for Context<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut World {
        self.lend_all()
    }
}

impl GameWorld {
    /// Runs `rules` with a context that holds what the last one did.
    #[inline]
    pub(crate) fn with_context<T>(&mut self, rules: impl FnOnce(&mut Context) -> T) -> T {
        let mut context = Context {
            index: self.index.take().map(OnceCell::from).unwrap_or_default(),
            queue: self.queue.take(),
            is_interrupted: self.is_interrupted.take().into(),
            edits: self.edits,
            ..Context::of_mut(&mut self.world)
        };
        let result = rules(&mut context);
        (self.index, self.queue) = (context.index.into_inner(), context.queue);
        (self.is_interrupted, self.edits) = (context.is_interrupted.get(), context.edits);
        result
    }
}

/// What the loop that runs handlers needs.
impl<'w> Context<'w> {
    #[inline]
    fn new(access: Access<'w>) -> Self {
        let (index, queue, is_interrupted, edits, turn, was_lent, wrote_turns) = Default::default();
        Self { access, index, queue, is_interrupted, edits, turn, was_lent, wrote_turns }
    }

    /// The world, for code that changes nothing that this handle holds.
    #[inline]
    pub(crate) fn components_mut(&mut self) -> &mut World {
        self.access.world_mut()
    }

    /// The world, after giving up what these writes would make untrue.
    #[inline(always)]
    pub(super) fn lend(&mut self, writes: Writes) -> &mut World {
        self.was_lent |= writes.queue;
        self.wrote_turns |= writes.turns;
        self.edits += u64::from(writes.revision);
        self.turn.get_mut().take_if(|_| writes.turns);
        self.is_interrupted.get_mut().take_if(|_| writes.interruption);
        if writes.index {
            self.index.take();
        }
        let world = self.access.world_mut();
        if let Some(queue) = self.queue.take_if(|_| writes.queue) {
            world.resource_mut::<Intents>().0 = Some(queue);
        }
        world
    }

    #[inline(never)]
    fn lend_all(&mut self) -> &mut World {
        self.lend(Writes::ALL)
    }

    /// Whether the game is over, or waits for an answer.
    #[inline]
    pub(crate) fn is_interrupted(&self) -> bool {
        let is_so = self.is_interrupted.get().unwrap_or_else(|| {
            self.resource::<Ending>().outcome().is_some()
                || self.resource::<Questions>().open().is_some()
        });
        self.is_interrupted.set(Some(is_so));
        is_so
    }

    /// Takes the queue out of the world. Borrowing the world mutably puts it back.
    #[inline]
    pub(super) fn hold_queue(&mut self) {
        if self.queue.is_none() {
            self.queue = Some(self.access.take_queue());
        }
    }

    /// Applies the commands that a handler left in the world, and takes the queue back.
    #[inline]
    pub(super) fn reclaim(&mut self) {
        if self.was_lent {
            self.reclaim_loan();
        }
    }

    #[inline(never)]
    fn reclaim_loan(&mut self) {
        self.was_lent = false;
        self.access.world_mut().flush();
        self.hold_queue();
    }

    #[inline]
    pub(super) fn queue(&mut self) -> &mut Queue {
        match &mut self.queue {
            Some(queue) => queue,
            None => self.access.queue_in_world(),
        }
    }

    /// Forgets every intent that has yet to run.
    pub(crate) fn drop_raised(&mut self) {
        self.queue().clear();
    }

    /// Whether [`Turns`] may have been written to since the last call.
    #[inline]
    pub(crate) fn take_wrote_turns(&mut self) -> bool {
        std::mem::take(&mut self.wrote_turns)
    }

    /// Changes the index of things, and keeps hold of it.
    #[inline]
    pub(crate) fn edit_index(&mut self, change: impl FnOnce(&mut Index)) {
        let things = self.resource_mut::<Things>().into_inner();
        change(things.index_mut());
        self.index = things.share().into();
    }

    /// Tells the handle a turn that the scheduler has just begun.
    pub(crate) fn begin_turn(&mut self, turn: u64) {
        self.turn.set(Some(turn));
    }

    /// The index of things and their places.
    #[inline(always)]
    pub(crate) fn index(&self) -> &Index {
        match &self.access {
            Access::Read { index, .. } => index,
            Access::Write(world) => self.index.get_or_init(|| world.resource::<Things>().share()),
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
        Self::new(Access::Write(world))
    }

    /// A resource, for writing.
    ///
    /// # Panics
    ///
    /// If the world has no such resource.
    #[inline]
    #[track_caller]
    pub fn resource_mut<R: Resource<Mutability = Mutable>>(&mut self) -> Mut<'_, R> {
        self.lend(Writes::to(&[TypeId::of::<R>()])).resource_mut()
    }

    /// The entity that has this id now.
    #[inline]
    pub fn entity_of(&self, thing: Id) -> Option<Entity> {
        self.index().entity(thing)
    }

    /// The thing, to read several of its components with one search.
    #[inline]
    pub fn thing(&self, thing: Id) -> Option<EntityRef<'_>> {
        self.get_entity(self.entity_of(thing)?).ok()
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
        Some(self.lend(Writes::to(&[TypeId::of::<C>()])).get_mut::<C>(entity)?.into_inner())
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
        self.queue().push(intent);
    }

    /// Stops the intent being handled: none of its later handlers runs. What the running handler
    /// has raised still happens.
    pub fn cancel(&mut self) {
        self.queue().cancelled = true;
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

    /// A mark of how things look now. While it stays the same, they need not be looked at again.
    pub const fn revision(&self) -> Revision {
        Revision(self.edits)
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
        self.wrote_turns = true;
        self.access.world_mut().resource_mut::<Turns>().charge(energy);
    }
}
