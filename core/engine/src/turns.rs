//! Time: whose turn it is, what an action costs, and timers.
//!
//! A world picks a [`TurnOrder`]. Its rules are the same under either: they handle
//! [`MonsterTurn`], [`TurnPassed`] and [`Timer`], and may [charge](Turns::charge) for an action.

use std::collections::{BTreeMap, VecDeque};

use bevy_ecs::prelude::Resource;
use serde::{Deserialize, Serialize};

use crate::key::Key;
use crate::saved::Saved;
use crate::things::Id;

/// The energy that an actor needs to act, and that an ordinary action costs.
///
/// ADOM manual, "Speed".
pub const ACTION_COST: i32 = 1000;

/// How turns are dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum TurnOrder {
    /// In rounds: the player, then every other actor in the order of their ids.
    #[default]
    Fixed,
    /// By energy. A turn has ten segments. In each, every actor gains its
    /// [speed](crate::stats::Stat::SPEED), which counts as at least 1, and those that then hold
    /// [`ACTION_COST`] act once, in the order of their ids.
    Energy,
}

/// The player's turn has come. Cancel it in `Before`, and the player loses it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PlayerTurn;

/// Another actor's turn has come. The world plug-in resolves it, by raising what the actor does.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct MonsterTurn {
    /// Whose turn it is.
    pub actor: Id,
}

/// A game turn is over, and the next is about to begin. Timers have fired already.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TurnPassed;

/// The step is over, and a frame may be drawn. It is for telling what the player now sees.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct StepEnded;

/// A reminder, raised as an intent when its time comes. Handlers tell theirs by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Timer {
    /// What it is for.
    pub name: Key,
    /// The thing that it concerns, which may be gone by then.
    pub subject: Id,
}

impl Timer {
    /// A timer called `name` about `subject`.
    pub const fn new(name: Key, subject: Id) -> Self {
        Self { name, subject }
    }
}

/// The game's clock.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
pub struct Turns {
    step: u64,
    pub(crate) turn: u64,
    /// The segments of this turn that have begun.
    pub(crate) segment: u8,
    /// Who has yet to act in this segment.
    pub(crate) ready: VecDeque<Id>,
    pub(crate) awaits_player: bool,
    pub(crate) skips_others: bool,
    /// By the turn at which they are due, and within it in the order in which they were set.
    timers: BTreeMap<u64, VecDeque<Timer>>,
    /// What the action under way costs. No action is under way between steps.
    #[serde(skip)]
    pub(crate) cost: i32,
    /// Whether the turn under way goes on a task of the player's choosing.
    #[serde(skip)]
    pub(crate) is_busy: bool,
}

impl Turns {
    /// How many actions have been accepted.
    pub const fn step(&self) -> u64 {
        self.step
    }

    /// How many game turns have passed.
    pub const fn turn(&self) -> u64 {
        self.turn
    }

    /// What the action under way costs, so far.
    pub const fn cost(&self) -> i32 {
        self.cost
    }

    /// Sets what the action under way costs. At 0 the player keeps the turn. In fixed order,
    /// any other cost is one turn.
    pub fn charge(&mut self, energy: i32) {
        self.cost = energy.max(0);
    }

    /// Says that the [`PlayerTurn`] which a handler cancels goes on a task of the player's own
    /// choosing, such as a long rest.
    ///
    /// A step ends once the player has had no say for 100 turns. This starts that count again,
    /// though no step lasts beyond 100,000 turns.
    pub const fn keep_busy(&mut self) {
        self.is_busy = true;
    }

    /// In fixed order, lets this round end without the other actors' turns.
    /// Under energy it does nothing.
    pub fn skip_others(&mut self) {
        self.skips_others = true;
    }

    /// Raises `timer` when `delay` turns have passed, at least 1, and returns that turn.
    /// Timers that fall due together fire in the order in which they were set.
    pub fn set_timer(&mut self, delay: u32, timer: Timer) -> u64 {
        let due = self.turn.saturating_add(u64::from(delay.max(1)));
        self.timers.entry(due).or_default().push_back(timer);
        due
    }

    /// Forgets every pending timer that equals `timer`.
    pub fn cancel_timer(&mut self, timer: Timer) {
        self.timers.retain(|_, timers| {
            timers.retain(|pending| *pending != timer);
            !timers.is_empty()
        });
    }

    /// Gives the things that it refers to new ids, and forgets those that have none.
    #[doc(hidden)]
    pub fn renumber(&mut self, new_id: impl Fn(Id) -> Option<Id>) {
        self.ready = self.ready.iter().copied().filter_map(&new_id).collect();
        self.timers.retain(|_, timers| {
            timers.retain_mut(|timer| new_id(timer.subject).map(|id| timer.subject = id).is_some());
            !timers.is_empty()
        });
    }

    pub(crate) fn begin_step(&mut self, cost: i32) {
        self.step = self.step.saturating_add(1);
        self.cost = cost;
    }

    pub(crate) fn take_due_timer(&mut self) -> Option<Timer> {
        let mut due = self.timers.first_entry().filter(|due| *due.key() <= self.turn)?;
        let timer = due.get_mut().pop_front();
        if due.get().is_empty() {
            due.remove();
        }
        timer
    }
}

impl Clone for Turns {
    fn clone(&self) -> Self {
        Self { ready: self.ready.clone(), timers: self.timers.clone(), ..*self }
    }

    /// Keeps the queue's buffer, so that the steps after a reset or a restore need not allocate.
    fn clone_from(&mut self, source: &Self) {
        let mut ready = std::mem::take(&mut self.ready);
        ready.clone_from(&source.ready);
        *self = Self { ready, timers: source.timers.clone(), ..*source };
    }
}

impl Saved for Turns {
    const NAME: &'static str = "core.turns";
}
