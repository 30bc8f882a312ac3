//! Intents: how one rule asks another to act.
//!
//! An intent is a value that says what is about to happen. Its handlers are ordinary systems
//! that take it as `InMut`, and run in three [`Phase`]s. A handler never calls another: it
//! raises further intents, and these run to their end, depth first, before the next handler.
//! So an `After` handler sees all that came of `Resolve`, and nothing dies twice.

use std::any::{Any, TypeId, type_name};

use bevy_ecs::prelude::{InMut, Resource, World};
use bevy_ecs::system::BoxedSystem;
use rustc_hash::FxHashMap;

use crate::game::{BuildError, Fault};
use crate::lanes::{Lanes, Slot};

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

type Runner = fn(&mut Handlers, &mut World, Slot) -> Result<(), Fault>;

/// The queue that handlers raise intents into. It is empty between steps.
#[derive(Resource, Default)]
pub struct Intents {
    lanes: Lanes,
    queue: Vec<(Runner, Slot)>,
    cancelled: bool,
}

impl Intents {
    /// Has `intent` carried out once this handler has returned, after those it raised earlier.
    pub fn raise<I: Intent>(&mut self, intent: I) {
        let slot = self.lanes.push(Some(intent));
        self.queue.push((Handlers::run_queued::<I>, slot));
    }

    /// Stops the intent being handled: none of its later handlers runs.
    /// What this handler has raised still happens.
    pub fn cancel(&mut self) {
        self.cancelled = true;
    }

    pub(crate) fn clear(&mut self) {
        self.lanes.clear();
        self.queue.clear();
        self.cancelled = false;
    }
}

struct Handler<I: Intent> {
    order: (Phase, i32),
    system: BoxedSystem<InMut<'static, I>, ()>,
}

/// The handlers of one intent, in the order in which they run.
trait Chain: Any + Send + Sync {
    fn verify(&self) -> Result<(), BuildError>;
    fn intent(&self) -> &'static str;
}

impl<I: Intent> Chain for Vec<Handler<I>> {
    fn verify(&self) -> Result<(), BuildError> {
        let owners = self.iter().filter(|handler| handler.order.0 == Phase::Resolve);
        let owners: Vec<_> = owners.map(|owner| owner.system.name().to_string()).collect();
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

/// Every intent's handlers, and the loop that runs them.
#[derive(Default)]
pub(crate) struct Handlers {
    chains: FxHashMap<TypeId, Box<dyn Chain>>,
    spent: u32,
    depth: u32,
}

impl Handlers {
    /// Notes that `I` will be raised, so that it is an error if nothing resolves it.
    pub(crate) fn expect<I: Intent>(&mut self) {
        self.chains.entry(TypeId::of::<I>()).or_insert_with(|| Box::new(Vec::<Handler<I>>::new()));
    }

    pub(crate) fn add<I: Intent>(
        &mut self,
        order: (Phase, i32),
        system: BoxedSystem<InMut<'static, I>, ()>,
    ) {
        self.expect::<I>();
        let chain = self.chain::<I>().expect("the chain was just made");
        let at = chain.partition_point(|handler| handler.order <= order);
        chain.insert(at, Handler { order, system });
    }

    pub(crate) fn verify(&self) -> Result<(), BuildError> {
        let mut chains: Vec<_> = self.chains.values().collect();
        chains.sort_by_key(|chain| chain.intent());
        chains.into_iter().try_for_each(|chain| chain.verify())
    }

    /// Carries out `intent` and all that follows from it.
    pub(crate) fn run<I: Intent>(&mut self, world: &mut World, intent: I) -> Result<(), Fault> {
        (self.spent, self.depth) = (0, 0);
        let result = self.dispatch(world, intent, 0);
        if self.spent > 1 || result.is_err() {
            world.resource_mut::<Intents>().clear();
        }
        result
    }

    fn run_queued<I: Intent>(&mut self, world: &mut World, slot: Slot) -> Result<(), Fault> {
        let mut intents = world.resource_mut::<Intents>();
        let intent = intents.lanes.get_mut(slot).and_then(Option::<I>::take);
        let queued = intents.queue.len();
        self.dispatch(world, intent.expect("a queued intent runs once"), queued)
    }

    /// Runs the intent's handlers. The first `queued` entries of the queue are not theirs.
    fn dispatch<I: Intent>(
        &mut self,
        world: &mut World,
        mut intent: I,
        queued: usize,
    ) -> Result<(), Fault> {
        self.spent += 1;
        if self.spent > BUDGET || self.depth > MAX_DEPTH {
            return Err(Fault::Endless { intent: type_name::<I>() });
        }
        for next in 0.. {
            let Some(chain) = self.chain::<I>() else {
                return if I::IS_NOTICE {
                    Ok(())
                } else {
                    Err(Fault::Unhandled { intent: type_name::<I>() })
                };
            };
            let last = next + 1 >= chain.len();
            let Some(Handler { system, .. }) = chain.get_mut(next) else { break };
            if let Err(error) = system.run(&mut intent, world) {
                // Bevy would keep the handler's commands for its next run, maybe in another game.
                system.apply_deferred(world);
                let reason = error.to_string().trim_end().to_owned();
                return Err(Fault::Failed { system: system.name().to_string(), reason });
            }
            if self.follow_up(world, queued)? || last {
                break;
            }
        }
        Ok(())
    }

    /// Runs what a handler raised, and says whether it cancelled its own intent.
    fn follow_up(&mut self, world: &mut World, queued: usize) -> Result<bool, Fault> {
        let mut intents = world.resource_mut::<Intents>();
        let cancelled = std::mem::take(&mut intents.cancelled);
        let raised = queued..intents.queue.len();
        if !raised.is_empty() {
            self.depth += 1;
            for entry in raised {
                let (run, slot) = world.resource::<Intents>().queue[entry];
                run(self, world, slot)?;
            }
            self.depth -= 1;
            world.resource_mut::<Intents>().queue.truncate(queued);
        }
        Ok(cancelled)
    }

    fn chain<I: Intent>(&mut self) -> Option<&mut Vec<Handler<I>>> {
        let chain: &mut dyn Any = self.chains.get_mut(&TypeId::of::<I>())?.as_mut();
        chain.downcast_mut()
    }
}
