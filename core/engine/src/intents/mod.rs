//! Intents: how one rule asks another to act.
//!
//! An intent is a value that says what is about to happen. Its handlers take it as `InMut`,
//! reach the world through a [`Context`], and run in three [`Phase`]s.
//!
//! A handler never calls another: it
//! raises further intents, and these run to their end, depth first, before the next handler.
//! So an `After` handler sees all that came of `Resolve`, and nothing dies twice.

mod changes;
mod conflicts;
mod context;
mod dispatch;
mod handler;
mod held;

use bevy_ecs::prelude::Resource;
pub use changes::Revision;
pub use context::{Context, ReadContext};
pub(crate) use dispatch::Handlers;
pub use handler::{IntoHandler, Resolver};
pub(crate) use held::GameWorld;

use self::dispatch::Raised;
use crate::arena::{Slot, TypeArena};
use crate::turns::{MonsterTurn, PlayerTurn, StepEnded, Timer, TurnPassed};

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
/// fn shouting_hurts(InMut(shout): InMut<Shout>, world: &mut Context) {
///     world.raise(Damage::new(shout.actor, Pool::HEALTH, 1));
/// }
/// ```
pub trait Intent: Send + Sync + 'static {
    /// True for an intent that only announces something, and so needs no `Resolve` handler.
    const IS_NOTICE: bool = false;

    /// The method of [`Rules`](crate::game::Rules) that usually resolves it, if there is one. The error
    /// for a game that lacks a `Resolve` handler names it.
    const RESOLVED_BY: Option<&'static str> = None;

    /// What carries it out in a game where no plug-in resolves it. With this, a library's intent
    /// can be raised in any game, and a game can still resolve it in its own way.
    fn default_resolver() -> Option<Resolver<Self>>
    where
        Self: Sized,
    {
        None
    }
}

impl Intent for PlayerTurn {}
impl Intent for MonsterTurn {}
impl Intent for TurnPassed {
    const IS_NOTICE: bool = true;
}
impl Intent for StepEnded {
    const IS_NOTICE: bool = true;
}
impl Intent for Timer {
    const IS_NOTICE: bool = true;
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

/// The resource through which a Bevy system raises intents. It is empty between steps.
#[derive(Resource, Default)]
pub struct Intents(Option<Box<Queue>>);

impl Intents {
    /// Has `intent` carried out once this handler has returned, after those it raised earlier.
    pub fn raise<I: Intent>(&mut self, intent: I) {
        self.queue().push(intent);
    }

    /// Stops the intent being handled: none of its later handlers runs.
    /// What this handler has raised still happens.
    pub fn cancel(&mut self) {
        self.queue().cancelled = true;
    }

    /// A [`Context`] takes the queue out while handlers run, and puts it back for Bevy systems.
    fn queue(&mut self) -> &mut Queue {
        self.0.get_or_insert_default()
    }
}

/// Intents that have been raised and have yet to run.
#[derive(Default)]
struct Queue {
    arena: TypeArena,
    /// What was raised by each handler whose consequences are under way, outermost first.
    raised: Vec<Raised>,
    /// Whether the running handler has cancelled its intent.
    cancelled: bool,
    /// How many intents in the arena have yet to be taken.
    untaken: u32,
}

impl Queue {
    #[inline]
    fn push<I: Intent>(&mut self, intent: I) {
        let slot = self.arena.push(Some(intent));
        self.raised.push(Raised::new::<I>(slot));
        self.untaken += 1;
    }

    #[inline]
    fn take<I: Intent>(&mut self, slot: Slot) -> I {
        let intent = self.arena.get_mut(slot).and_then(Option::<I>::take);
        self.untaken -= 1;
        if self.untaken == 0 {
            self.arena.clear();
        }
        intent.expect("a raised intent runs once")
    }

    fn clear(&mut self) {
        self.arena.clear();
        self.raised.clear();
        (self.untaken, self.cancelled) = (0, false);
    }
}
