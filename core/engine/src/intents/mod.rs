//! Intents: how one rule asks another to act.
//!
//! An intent is a value that says what is about to happen. Its handlers take it as `InMut`,
//! reach the world through a [`Context`], and run in three [`Phase`]s.
//!
//! A handler never calls another: it
//! raises further intents, and these run to their end, depth first, before the next handler.
//! So an `After` handler sees all that came of `Resolve`, and nothing dies twice.

mod conflicts;
mod context;
mod dispatch;
mod handler;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use bevy_ecs::prelude::{InMut, Resource};
use bevy_ecs::system::BoxedSystem;
pub(crate) use context::Holdings;
pub use context::{Context, ReadContext};
pub(crate) use dispatch::Handlers;
pub use handler::IntoHandler;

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

    /// What carries it out in a game where no plug-in resolves it. With this, a library's intent
    /// can be raised in any game, and a game can still resolve it in its own way.
    fn default_resolver() -> Option<BoxedSystem<InMut<'static, Self>>>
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
pub struct Intents {
    /// Boxed, since Bevy makes room for 64 of each resource.
    queue: Box<Queue>,
    /// Set by either method, and shared with the [`Context`]. Most handlers call neither, and the
    /// flag saves fetching this resource after each of them.
    is_used: Arc<AtomicBool>,
}

impl Intents {
    /// Has `intent` carried out once this handler has returned, after those it raised earlier.
    pub fn raise<I: Intent>(&mut self, intent: I) {
        self.queue.push(intent, true);
        self.is_used.store(true, Relaxed);
    }

    /// Stops the intent being handled: none of its later handlers runs.
    /// What this handler has raised still happens.
    pub fn cancel(&mut self) {
        self.queue.cancelled = true;
        self.is_used.store(true, Relaxed);
    }
}

/// Intents that have been raised and have yet to run.
#[derive(Default)]
struct Queue {
    arena: TypeArena,
    /// How many intents in the arena have yet to be taken.
    untaken: u32,
    /// What the running handler has raised.
    raised: Vec<Raised>,
    cancelled: bool,
}

impl Queue {
    fn push<I: Intent>(&mut self, intent: I, is_in_world: bool) {
        let slot = self.arena.push(Some(intent));
        self.raised.push(Raised::new::<I>(slot, is_in_world));
        self.untaken += 1;
    }

    fn take<I: Intent>(&mut self, slot: Slot) -> I {
        let intent = self.arena.get_mut(slot).and_then(Option::<I>::take);
        self.untaken -= 1;
        if self.untaken == 0 {
            self.arena.clear();
        }
        intent.expect("a raised intent runs once")
    }

    /// Hands over what the last handler raised, and says whether it cancelled its intent.
    #[inline]
    fn collect(&mut self, into: &mut Vec<Raised>) -> bool {
        self.raised.iter().for_each(|raised| into.push(*raised));
        self.raised.clear();
        std::mem::take(&mut self.cancelled)
    }

    fn clear(&mut self) {
        self.arena.clear();
        self.raised.clear();
        (self.untaken, self.cancelled) = (0, false);
    }
}
