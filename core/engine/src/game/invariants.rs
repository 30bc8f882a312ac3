//! Invariants: what a plug-in promises about every state and every step of a game.
//!
//! They cost nothing in play. The checker in `testing`, behind the feature `proptest`, holds
//! generated games to them.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::fmt;

use bevy_ecs::prelude::World;

use super::Rules;
use crate::actions::Action;
use crate::errors::BuildError;
use crate::events::{Event, Events};

type OverState = Box<dyn Fn(&World) -> Result<(), String> + Send + Sync>;
type Measure<T> = Box<dyn Fn(&World) -> T + Send + Sync>;
type OverStep = Box<dyn Fn(Step) -> Result<(), String> + Send + Sync>;

/// One accepted action, with the world on either side of it.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    before: Before<'a>,
    action: &'a Action,
    after: &'a World,
}

#[derive(Clone, Copy)]
enum Before<'a> {
    AtHand(&'a World),
    OnDemand(&'a dyn Earlier),
}

/// A world that takes work to make, which is put off until it is read.
#[doc(hidden)]
pub trait Earlier {
    fn world(&self) -> &World;
}

impl<'w, F: FnOnce() -> &'w World> Earlier for LazyCell<&'w World, F> {
    fn world(&self) -> &World {
        self
    }
}

impl fmt::Debug for Step<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Step").field("action", self.action).finish_non_exhaustive()
    }
}

impl<'a> Step<'a> {
    /// The step that `action` took from one world to the other.
    pub const fn new(before: &'a World, action: &'a Action, after: &'a World) -> Self {
        Self { before: Before::AtHand(before), action, after }
    }

    /// The same, where the first world is made only if an invariant reads it.
    #[doc(hidden)]
    pub const fn lazy(before: &'a dyn Earlier, action: &'a Action, after: &'a World) -> Self {
        Self { before: Before::OnDemand(before), action, after }
    }

    /// The world in which the action was chosen. Its `Entity` values are not those of
    /// [`after`](Self::after), so match things by [`Id`](crate::things::Id). The checker is faster
    /// on the steps at which no invariant calls this.
    pub fn before(self) -> &'a World {
        match self.before {
            Before::AtHand(world) => world,
            Before::OnDemand(earlier) => earlier.world(),
        }
    }

    /// The action, in its canonical spelling.
    pub const fn action(self) -> &'a Action {
        self.action
    }

    /// What happened.
    pub fn events(self) -> &'a Events {
        self.after.resource()
    }

    /// The world when the player must next choose.
    pub const fn after(self) -> &'a World {
        self.after
    }
}

/// All that a game's plug-ins have promised.
#[derive(Default)]
pub struct Invariants {
    /// What must hold in every state, each with its name.
    pub states: Vec<(&'static str, OverState)>,
    /// What must hold of every step, each with its name.
    pub steps: Vec<(&'static str, OverStep)>,
    /// The kinds of event that play can lead to.
    pub events: BTreeSet<&'static str>,
    /// What must be true of some state, each with its name.
    pub sometimes: Vec<(&'static str, Measure<bool>)>,
    /// Numbers that rise as play gets further.
    pub progress: Vec<Measure<i64>>,
    /// Lists of commands that lead through the game.
    pub walkthroughs: Vec<Vec<Action>>,
}

impl Invariants {
    fn is_free(&self, name: &str) -> Result<(), BuildError> {
        let states = self.states.iter().map(|(name, _)| name);
        let steps = self.steps.iter().map(|(name, _)| name);
        let sometimes = self.sometimes.iter().map(|(name, _)| name);
        if states.chain(steps).chain(sometimes).any(|taken| *taken == name) {
            return Err(BuildError::Twice { what: "invariant", name: name.to_owned() });
        }
        Ok(())
    }
}

impl Rules {
    /// Adds something that is true at the start and after every step. `name` states it, and an
    /// `Err` says what was found instead. It must cope with a character who is not yet made.
    ///
    /// ```
    /// use grond_core::prelude::*;
    ///
    /// fn build(rules: &mut Rules) {
    ///     rules.invariant("the dungeon has five levels", |world| {
    ///         match world.resource::<Level>().depth() {
    ///             ..=5 => Ok(()),
    ///             depth => Err(format!("the player is on level {depth}")),
    ///         }
    ///     });
    /// }
    /// ```
    pub fn invariant(
        &mut self,
        name: &'static str,
        check: impl Fn(&World) -> Result<(), String> + Send + Sync + 'static,
    ) -> &mut Self {
        let free = self.invariants.is_free(name);
        self.invariants.states.push((name, Box::new(check)));
        self.note(free)
    }

    /// Adds something that is true of every [`Step`].
    ///
    /// ```
    /// use grond_core::prelude::*;
    ///
    /// fn build(rules: &mut Rules) {
    ///     rules.step_invariant("only stairs change the level", |step| {
    ///         let depth = |world: &World| world.resource::<Level>().depth();
    ///         match step.action().verb() {
    ///             "up" | "down" => Ok(()),
    ///             _ if depth(step.before()) == depth(step.after()) => Ok(()),
    ///             verb => Err(format!("`{verb}` led to level {}", depth(step.after()))),
    ///         }
    ///     });
    /// }
    /// ```
    pub fn step_invariant(
        &mut self,
        name: &'static str,
        check: impl Fn(Step) -> Result<(), String> + Send + Sync + 'static,
    ) -> &mut Self {
        let free = self.invariants.is_free(name);
        self.invariants.steps.push((name, Box::new(check)));
        self.note(free)
    }

    /// Adds something that must be true at least once, at the start or after some step. The checker
    /// goes on from states in which it is, and fails a run that finds none. Use it to show that an
    /// invariant was put to the test.
    ///
    /// ```
    /// use grond_core::prelude::*;
    ///
    /// fn build(rules: &mut Rules) {
    ///     rules.sometimes("the bottom is reached", |world| world.resource::<Level>().depth() == 5);
    /// }
    /// ```
    pub fn sometimes(
        &mut self,
        name: &'static str,
        holds: impl Fn(&World) -> bool + Send + Sync + 'static,
    ) -> &mut Self {
        let free = self.invariants.is_free(name);
        self.invariants.sometimes.push((name, Box::new(holds)));
        self.note(free)
    }

    /// Adds a number that rises as play gets further, such as the seals broken. The checker keeps
    /// a state for each value, and goes on most from the highest.
    pub fn progress(
        &mut self,
        measure: impl Fn(&World) -> i64 + Send + Sync + 'static,
    ) -> &mut Self {
        self.invariants.progress.push(Box::new(measure));
        self
    }

    /// Gives the checker commands that lead through the game. It fights what stands in their way,
    /// and explores from each state that they reach.
    pub fn walkthrough(&mut self, commands: impl IntoIterator<Item: AsRef<str>>) -> &mut Self {
        let commands = commands.into_iter().map(|command| Action::new(command.as_ref()));
        self.invariants.walkthroughs.push(commands.collect());
        self
    }

    /// Declares that this plug-in logs `E`, or has the core log it, so that the checker can say
    /// if it never saw one. The core declares only attacks, damage and deaths.
    pub fn event<E: Event>(&mut self) -> &mut Self {
        self.invariants.events.insert(E::KIND);
        self
    }
}
