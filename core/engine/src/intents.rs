//! Intents: how one rule asks another to act.
//!
//! An intent is a value that says what is about to happen. Its handlers are ordinary systems
//! that take it as `InMut`, and run in three [`Phase`]s. A handler never calls another: it
//! raises further intents, and these run to their end, depth first, before the next handler.
//! So an `After` handler sees all that came of `Resolve`, and nothing dies twice.

use std::any::{Any, TypeId, type_name};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use bevy_ecs::prelude::{InMut, Resource, World};
use bevy_ecs::system::BoxedSystem;
use rustc_hash::FxHashMap;

use crate::arena::{Slot, TypeArena};
use crate::errors::{BuildError, Fault};

/// How many intents one action, one monster's turn or one timer may cause.
const BUDGET: u32 = 1_000_000;
/// How long a chain of intents, each raised by the one before, may grow.
const MAX_DEPTH: u32 = 200;

/// Something that is about to happen. Any plug-in may define more.
///
/// ```
/// use grond_core::prelude::*;
///
/// struct Shout {
///     actor: Id,
/// }
/// impl Intent for Shout {}
///
/// fn shouting_hurts(InMut(shout): InMut<Shout>, mut intents: ResMut<Intents>) {
///     intents.raise(Damage::new(shout.actor, Pool::HEALTH, 1));
/// }
/// ```
pub trait Intent: Send + Sync + 'static {
    /// True for an intent that only announces something, and so needs no `Resolve` handler.
    const IS_NOTICE: bool = false;

    /// What carries it out in a game where no plug-in resolves it. With this, a library's intent
    /// can be raised in any game, and a game can still resolve it in its own way.
    fn default_resolver() -> Option<BoxedSystem<InMut<'static, Self>>>
    where
        Self: Sized,
    {
        None
    }
}

/// When a handler runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    /// May change the intent, or [cancel](Intents::cancel) it.
    Before,
    /// Carries it out. An intent has exactly one such handler.
    Resolve,
    /// Reacts to it.
    After,
}

/// Takes a raised intent out of the queue, and carries it out.
type Runner = fn(&mut Handlers, &mut World, Slot) -> Result<(), Fault>;

/// The queue that handlers raise intents into. It is empty between steps.
#[derive(Resource)]
pub struct Intents {
    /// Boxed, since Bevy makes room for 64 of each resource.
    arena: Box<TypeArena>,
    /// How many intents in the arena have yet to be taken.
    untaken: u32,
    /// What the running handler has raised.
    raised: Vec<(Runner, Slot)>,
    cancelled: bool,
    /// Rung by either method. Most handlers call neither, and the bell saves fetching this
    /// resource after each of them.
    bell: Arc<AtomicBool>,
}

impl Intents {
    /// Has `intent` carried out once this handler has returned, after those it raised earlier.
    pub fn raise<I: Intent>(&mut self, intent: I) {
        let slot = self.arena.push(Some(intent));
        self.raised.push((Handlers::run_raised::<I>, slot));
        self.untaken += 1;
        self.bell.store(true, Relaxed);
    }

    /// Stops the intent being handled: none of its later handlers runs.
    /// What this handler has raised still happens.
    pub fn cancel(&mut self) {
        self.cancelled = true;
        self.bell.store(true, Relaxed);
    }

    pub(crate) fn clear(&mut self) {
        self.arena.clear();
        self.raised.clear();
        (self.untaken, self.cancelled) = (0, false);
        self.bell.store(false, Relaxed);
    }

    fn take<I: Intent>(&mut self, slot: Slot) -> I {
        let intent = self.arena.get_mut(slot).and_then(Option::<I>::take);
        self.untaken -= 1;
        if self.untaken == 0 {
            self.arena.clear();
        }
        intent.expect("a raised intent runs once")
    }
}

/// Says whether a handler has anything to do with an intent, for far less than running it costs.
pub(crate) type Gate<I> = Box<dyn Fn(&I, &World) -> bool + Send + Sync>;

#[doc(hidden)]
pub type Run<I> = Box<dyn FnMut(&mut I, &mut World) -> Result<(), Fault> + Send + Sync>;

struct Handler<I: Intent> {
    order: (Phase, i32),
    gate: Option<Gate<I>>,
    name: String,
    run: Run<I>,
}

impl<I: Intent> Handler<I> {
    fn run(&mut self, intent: &mut I, world: &mut World) -> Result<(), Fault> {
        if self.gate.as_ref().is_some_and(|applies| !applies(intent, world)) {
            return Ok(());
        }
        (self.run)(intent, world)
    }
}

/// The handlers of one intent, in the order in which they run.
trait Chain: Any + Send + Sync {
    /// Adds the default resolver if one is needed, and checks that there is exactly one.
    fn complete(&mut self, world: &mut World) -> Result<(), BuildError>;
    fn intent(&self) -> &'static str;
}

impl<I: Intent> Chain for Vec<Handler<I>> {
    fn complete(&mut self, world: &mut World) -> Result<(), BuildError> {
        let at = self.partition_point(|handler| handler.order.0 < Phase::Resolve);
        if self.get(at).is_none_or(|handler| handler.order.0 != Phase::Resolve)
            && let Some(mut system) = I::default_resolver()
        {
            system.initialize(world);
            let name = system.name().to_string();
            let run = Box::new(move |intent: &mut I, world: &mut World| {
                system.run(intent, world).map_err(|error| {
                    system.apply_deferred(world);
                    let reason = error.to_string().trim_end().to_owned();
                    Fault::Failed { system: system.name().to_string(), reason }
                })
            });
            self.insert(at, Handler { order: (Phase::Resolve, 0), gate: None, name, run });
        }
        let owners = self.iter().filter(|handler| handler.order.0 == Phase::Resolve);
        let owners: Vec<_> = owners.map(|owner| owner.name.clone()).collect();
        match owners.len() {
            0 if I::IS_NOTICE => Ok(()),
            1 => Ok(()),
            _ => Err(BuildError::Owners { intent: self.intent(), owners }),
        }
    }

    fn intent(&self) -> &'static str {
        type_name::<I>()
    }
}

type Chains = FxHashMap<TypeId, Box<dyn Chain>>;

fn chain<I: Intent>(chains: &mut Chains) -> Option<&mut Vec<Handler<I>>> {
    let chain: &mut dyn Any = chains.get_mut(&TypeId::of::<I>())?.as_mut();
    chain.downcast_mut()
}

/// Every intent's handlers, and the loop that runs them.
#[derive(Default)]
pub(crate) struct Handlers {
    chains: Chains,
    bell: Arc<AtomicBool>,
    /// What was raised by each handler whose consequences are under way, outermost first.
    pending: Vec<(Runner, Slot)>,
    spent: u32,
    depth: u32,
}

impl Handlers {
    /// The resource through which these handlers raise intents.
    pub(crate) fn queue(&self) -> Intents {
        let (arena, raised) = Default::default();
        Intents { arena, untaken: 0, raised, cancelled: false, bell: self.bell.clone() }
    }

    /// Notes that `I` will be raised, so that it is an error if nothing resolves it.
    pub(crate) fn expect<I: Intent>(&mut self) {
        self.chains.entry(TypeId::of::<I>()).or_insert_with(|| Box::new(Vec::<Handler<I>>::new()));
    }

    pub(crate) fn add<I: Intent>(
        &mut self,
        order: (Phase, i32),
        gate: Option<Gate<I>>,
        (name, run): (String, Run<I>),
    ) {
        self.expect::<I>();
        let chain = chain::<I>(&mut self.chains).expect("the chain was just made");
        let at = chain.partition_point(|handler| handler.order <= order);
        chain.insert(at, Handler { order, gate, name, run });
    }

    pub(crate) fn complete(&mut self, world: &mut World) -> Result<(), BuildError> {
        let mut chains: Vec<_> = self.chains.values_mut().collect();
        chains.sort_by_key(|chain| chain.intent());
        chains.into_iter().try_for_each(|chain| chain.complete(world))
    }

    /// Carries out `intent` and all that follows from it.
    pub(crate) fn run<I: Intent>(&mut self, world: &mut World, mut intent: I) -> Result<(), Fault> {
        (self.spent, self.depth) = (0, 0);
        self.pending.clear();
        self.dispatch(world, &mut intent).inspect_err(|_| world.resource_mut::<Intents>().clear())
    }

    fn run_raised<I: Intent>(&mut self, world: &mut World, slot: Slot) -> Result<(), Fault> {
        let mut intent: I = world.resource_mut::<Intents>().take(slot);
        self.dispatch(world, &mut intent)
    }

    /// Runs the intent's handlers, and after each what it raised.
    fn dispatch<I: Intent>(&mut self, world: &mut World, intent: &mut I) -> Result<(), Fault> {
        self.spent += 1;
        if self.spent > BUDGET || self.depth > MAX_DEPTH {
            return Err(Fault::Endless { intent: type_name::<I>() });
        }
        let mut next = 0;
        while let Some(chain) = chain::<I>(&mut self.chains) {
            loop {
                let Some(handler) = chain.get_mut(next) else { return Ok(()) };
                next += 1;
                handler.run(intent, world)?;
                if self.bell.load(Relaxed) {
                    break;
                }
            }
            let was_last = next == chain.len();
            if self.follow_up(world)? || was_last {
                return Ok(());
            }
        }
        if I::IS_NOTICE { Ok(()) } else { self.dispatch_unexpected(world, intent) }
    }

    /// Runs an intent that no plug-in declared, if it has a default resolver.
    #[cold]
    fn dispatch_unexpected<I: Intent>(
        &mut self,
        world: &mut World,
        intent: &mut I,
    ) -> Result<(), Fault> {
        let mut chain = Vec::<Handler<I>>::new();
        chain.complete(world).map_err(|_| Fault::Unhandled { intent: type_name::<I>() })?;
        self.chains.insert(TypeId::of::<I>(), Box::new(chain));
        self.dispatch(world, intent)
    }

    /// Runs what a handler raised, and says whether it cancelled its own intent.
    fn follow_up(&mut self, world: &mut World) -> Result<bool, Fault> {
        self.bell.store(false, Relaxed);
        let intents = world.resource_mut::<Intents>().into_inner();
        let cancelled = std::mem::take(&mut intents.cancelled);
        let first = self.pending.len();
        self.pending.append(&mut intents.raised);
        self.depth += 1;
        for entry in first..self.pending.len() {
            let (run, slot) = self.pending[entry];
            run(self, world, slot)?;
        }
        self.depth -= 1;
        self.pending.truncate(first);
        Ok(cancelled)
    }
}
