//! Every intent's handlers, and the loop that runs them.

use std::any::{Any, type_name};

use bevy_ecs::prelude::World;

use super::handler::Handler;
use super::{Context, Intent, Phase};
use crate::arena::Slot;
use crate::errors::{BuildError, Fault};
use crate::type_map::TypeMap;

/// How many intents one action, one monster's turn or one timer may cause.
const BUDGET: u32 = 1_000_000;
/// How long a chain of intents, each raised by the one before, may grow.
const MAX_DEPTH: u32 = 200;

/// The fault is boxed so that success is one word.
type Outcome = Result<(), Box<Fault>>;

/// An intent that waits in a queue.
#[derive(Clone, Copy)]
pub(super) struct Raised {
    /// Takes it out of the queue, and carries it out.
    run: fn(&mut Handlers, &mut Context, Slot) -> Outcome,
    slot: Slot,
}

impl Raised {
    pub(super) fn new<I: Intent>(slot: Slot) -> Self {
        let run = |handlers: &mut Handlers, world: &mut Context, slot| {
            let mut intent: I = world.queue().take(slot);
            let earlier = world.queue().raised.len();
            handlers.dispatch(world, &mut intent, earlier)
        };
        Self { run, slot }
    }
}

/// The handlers of one intent, each after its phase and priority, in the order in which they run.
type Chain<I> = Vec<((Phase, i32), Handler<I>)>;

/// A [`Chain`] with the type of its intent hidden.
trait AnyChain: Any + Send + Sync {
    /// Adds the default resolver if one is needed, and checks that there is exactly one.
    fn complete(&mut self, world: &mut World) -> Result<(), BuildError>;
    fn intent(&self) -> &'static str;
    /// The name of each handler, and whether it has run.
    fn handlers(&self) -> Vec<(&str, bool)>;
}

impl<I: Intent> AnyChain for Chain<I> {
    fn complete(&mut self, world: &mut World) -> Result<(), BuildError> {
        let at = self.partition_point(|((phase, _), _)| *phase < Phase::Resolve);
        if self.get(at).is_none_or(|((phase, _), _)| *phase != Phase::Resolve)
            && let Some(resolver) = I::default_resolver()
        {
            self.insert(at, ((Phase::Resolve, 0), (resolver.0)(world)?));
        }
        let owners = self.iter().filter(|((phase, _), _)| *phase == Phase::Resolve);
        let owners: Vec<_> = owners.map(|(_, owner)| owner.name.clone()).collect();
        match (owners.len(), I::RESOLVED_BY) {
            (0, _) if I::IS_NOTICE => Ok(()),
            (1, _) => Ok(()),
            (0, Some(piece)) => Err(BuildError::Content(format!(
                "nothing resolves `{}`; call `rules.{piece}`, or give it a Resolve handler",
                self.intent()
            ))),
            _ => Err(BuildError::Owners { intent: self.intent(), owners }),
        }
    }

    fn intent(&self) -> &'static str {
        type_name::<I>()
    }

    fn handlers(&self) -> Vec<(&str, bool)> {
        self.iter().map(|(_, handler)| (handler.name.as_str(), handler.has_run)).collect()
    }
}

#[derive(Default)]
pub(crate) struct Handlers {
    chains: TypeMap<Box<dyn AnyChain>>,
    spent: u32,
    depth: u32,
    /// A bit for the position of each chain whose intent was dispatched since this was last taken.
    pub(crate) dispatched: [u64; 8],
}

impl Handlers {
    /// Notes that `I` will be raised, so that it is an error if nothing resolves it. Returns the
    /// position of its chain.
    pub(crate) fn expect<I: Intent>(&mut self) -> usize {
        self.chains.position_or_insert::<I>(|| Box::new(Chain::<I>::new()))
    }

    fn chain<I: Intent>(&mut self, position: usize) -> &mut Chain<I> {
        let chain = self.chains.get_mut(position).map(|chain| chain.as_mut() as &mut dyn Any);
        chain.and_then(|chain| chain.downcast_mut()).expect("a chain is filed under its intent")
    }

    pub(crate) fn add<I: Intent>(&mut self, order: (Phase, i32), handler: Handler<I>) {
        let position = self.expect::<I>();
        let chain = self.chain(position);
        chain.insert(chain.partition_point(|(other, _)| *other <= order), (order, handler));
    }

    pub(crate) fn complete(&mut self, world: &mut World) -> Result<(), BuildError> {
        let mut chains: Vec<_> = self.chains.values_mut().collect();
        chains.sort_by_key(|chain| chain.intent());
        chains.into_iter().try_for_each(|chain| chain.complete(world))
    }

    /// Each handler's intent and name, and whether it has run.
    pub(crate) fn census(&self) -> impl Iterator<Item = (&'static str, &str, bool)> {
        (0..).map_while(|position| self.chains.get(position)).flat_map(|chain| {
            chain.handlers().into_iter().map(|(name, has_run)| (chain.intent(), name, has_run))
        })
    }

    /// Carries out `intent` and all that follows from it.
    #[inline]
    pub(crate) fn run<I: Intent>(
        &mut self,
        world: &mut Context,
        mut intent: I,
    ) -> Result<(), Fault> {
        (self.spent, self.depth) = (0, 0);
        world.hold_queue();
        self.dispatch(world, &mut intent, 0).map_err(|fault| {
            world.drop_raised();
            *fault
        })
    }

    /// Runs the intent's handlers, and after each what it raised. The queue has so many `earlier`
    /// entries, which are not theirs.
    fn dispatch<I: Intent>(
        &mut self,
        world: &mut Context,
        intent: &mut I,
        earlier: usize,
    ) -> Outcome {
        self.spent += 1;
        if self.spent > BUDGET || self.depth > MAX_DEPTH {
            return Err(Box::new(Fault::Endless { intent: type_name::<I>() }));
        }
        let position = match self.chains.find::<I>() {
            Some((position, _)) => position,
            None if I::IS_NOTICE => return Ok(()),
            None => self.admit::<I>(world)?,
        };
        self.dispatched[position / 64 % 8] |= 1 << (position % 64);
        let mut next = 0;
        loop {
            let chain = self.chain::<I>(position);
            loop {
                let Some((_, handler)) = chain.get_mut(next) else { return Ok(()) };
                next += 1;
                handler.has_run |= (handler.run)(intent, world)?;
                let queue = world.queue();
                if queue.raised.len() > earlier || queue.cancelled {
                    break;
                }
            }
            let was_last = next == chain.len();
            if self.follow_up(world, earlier)? || was_last {
                return Ok(());
            }
        }
    }

    /// Makes a chain for an intent that no plug-in declared, if it has a default resolver.
    #[cold]
    fn admit<I: Intent>(&mut self, world: &mut Context) -> Result<usize, Box<Fault>> {
        let mut chain = Chain::<I>::new();
        chain.complete(world).map_err(|_| Fault::Unhandled { intent: type_name::<I>() })?;
        world.reclaim();
        Ok(self.chains.position_or_insert::<I>(|| Box::new(chain)))
    }

    /// Runs what was raised after the `earlier` ones, and says whether the handler that raised it
    /// cancelled its own intent.
    fn follow_up(&mut self, world: &mut Context, earlier: usize) -> Result<bool, Box<Fault>> {
        let cancelled = std::mem::take(&mut world.queue().cancelled);
        self.depth += 1;
        for entry in earlier..world.queue().raised.len() {
            let Raised { run, slot } = world.queue().raised[entry];
            run(self, world, slot)?;
        }
        self.depth -= 1;
        world.queue().raised.truncate(earlier);
        Ok(cancelled)
    }
}
