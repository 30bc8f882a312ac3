//! Damage, healing and death: how pools change in play.
//!
//! Each of these is cancelled if its target is dead or gone, or lacks the pool. An earlier
//! consequence of the same action may have seen to that.

use bevy_ecs::prelude::InMut;
use serde::Serialize;

use super::Attacked;
use crate::ending::{Finish, Outcome};
use crate::events::{Event, Logged, Narrator};
use crate::glyph::Colour;
use crate::intents::{Context, Intent};
use crate::stats::{Gauge, Pool, Pools};
use crate::text::ShortText;
use crate::things::{Actor, Id, Name};

/// Takes points from a pool, and raises [`Die`] if that is fatal.
#[derive(Debug)]
#[non_exhaustive]
pub struct Damage {
    /// Who is hurt.
    pub target: Id,
    /// Where.
    pub pool: Pool,
    /// By how much. `After` handlers find here what was really lost.
    pub amount: i32,
    /// Who did it.
    pub source: Option<Id>,
    /// What did it, if no actor did.
    pub cause: Option<ShortText>,
    blow: Option<Logged<Attacked>>,
}

impl Damage {
    /// Damage that nobody is blamed for.
    pub const fn new(target: Id, pool: Pool, amount: i32) -> Self {
        Self { target, pool, amount, source: None, cause: None, blow: None }
    }

    /// Names the actor who does the damage.
    #[must_use]
    pub fn by(self, source: Id) -> Self {
        Self { source: Some(source), ..self }
    }

    /// Sets the cause of death to record if it kills.
    #[must_use]
    pub fn because(self, cause: &str) -> Self {
        Self { cause: Some(cause.into()), ..self }
    }

    pub(crate) fn of_blow(self, blow: Logged<Attacked>) -> Self {
        Self { blow: Some(blow), ..self }
    }
}

/// Declares an intent that moves one pool of one actor by an amount.
macro_rules! pool_intent {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        #[non_exhaustive]
        pub struct $name {
            /// Whose pool.
            pub target: Id,
            /// Which pool.
            pub pool: Pool,
            /// How many points.
            pub amount: i32,
        }

        impl $name {
            /// The intent for `amount` points of `target`'s `pool`.
            pub const fn new(target: Id, pool: Pool, amount: i32) -> Self {
                Self { target, pool, amount }
            }
        }

        impl Intent for $name {}
    };
}

pool_intent! {
    /// Gives points back to a pool, up to its maximum. `After` handlers find in `amount` what
    /// was really gained.
    Heal
}
pool_intent! {
    /// Pays a cost from a pool. It is no injury, and takes no more than leaves the payer alive.
    /// `After` handlers find in `amount` what was really paid.
    Spend
}
pool_intent! {
    /// Moves a pool's maximum, never below 1. A rise brings its points with it.
    Grow
}

/// A death. The core marks the actor dead, and ends the game if it is the player.
/// What becomes of the body is for the world's `After` handler.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Die {
    /// Who dies.
    pub actor: Id,
    /// Who did it.
    pub killer: Option<Id>,
    /// What did it, if no actor did.
    pub cause: Option<ShortText>,
}

impl Die {
    /// A death that comes of something other than damage.
    pub fn because(actor: Id, cause: &str) -> Self {
        Self { actor, killer: None, cause: Some(cause.into()) }
    }
}

impl Intent for Damage {}
impl Intent for Die {}

/// A pool lost points to damage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Damaged {
    /// Who was hurt.
    pub target: Id,
    /// Where.
    pub pool: Pool,
    /// The points lost.
    pub amount: i32,
    /// Who did it.
    pub source: Option<Id>,
}

impl Event for Damaged {
    const KIND: &'static str = "damage";

    fn colour(&self) -> Colour {
        if self.target == Id::PLAYER { Colour::HARM } else { Colour::Plain }
    }

    fn concerns(&self) -> impl IntoIterator<Item = Id> {
        [self.target]
    }
}

/// A pool regained points.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Healed {
    /// Who was healed.
    pub target: Id,
    /// Where.
    pub pool: Pool,
    /// The points regained.
    pub amount: i32,
}

impl Event for Healed {
    const KIND: &'static str = "heal";

    fn concerns(&self) -> impl IntoIterator<Item = Id> {
        [self.target]
    }
}

/// An actor died.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Died {
    /// Who died.
    pub actor: Id,
    /// Who did it.
    pub killer: Option<Id>,
}

impl Event for Died {
    const KIND: &'static str = "death";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        Some(format!("{}!", narrator.does(self.actor, "die", "dies")))
    }

    fn colour(&self) -> Colour {
        if self.actor == Id::PLAYER { Colour::HARM } else { Colour::Plain }
    }

    fn concerns(&self) -> impl IntoIterator<Item = Id> {
        [self.actor]
    }
}

fn living_gauge<'a>(world: &'a mut Context, target: Id, pool: Pool) -> Option<&'a mut Gauge> {
    world.is_alive(target).then(|| world.write::<Pools>(target))??.get_mut(pool)
}

pub(crate) fn damage(InMut(damage): InMut<Damage>, world: &mut Context) {
    let Damage { target, pool, source, .. } = *damage;
    let Some(gauge) = living_gauge(world, target, pool) else { return world.cancel() };
    let amount = gauge.drain(damage.amount);
    damage.amount = amount;
    if gauge.is_spent() {
        world.raise(Die { actor: target, killer: source, cause: damage.cause.clone() });
    }
    let events = world.events_mut();
    if let Some(blow) = &damage.blow {
        events.complete(blow, |attacked| attacked.damage = amount);
    }
    if amount > 0 {
        events.log(Damaged { target, pool, amount, source });
    }
}

pub(crate) fn heal(InMut(heal): InMut<Heal>, world: &mut Context) {
    let Heal { target, pool, amount } = *heal;
    let Some(gauge) = living_gauge(world, target, pool) else { return world.cancel() };
    heal.amount = gauge.fill(amount);
    if heal.amount > 0 {
        world.log(Healed { target, pool, amount: heal.amount });
    }
}

pub(crate) fn spend(InMut(spend): InMut<Spend>, world: &mut Context) {
    let Some(gauge) = living_gauge(world, spend.target, spend.pool) else { return world.cancel() };
    let kept = i32::from(Gauge { current: 0, ..*gauge }.is_spent());
    spend.amount = gauge.drain(spend.amount.min(gauge.current.saturating_sub(kept)));
}

pub(crate) fn grow(InMut(grow): InMut<Grow>, world: &mut Context) {
    let Some(gauge) = living_gauge(world, grow.target, grow.pool) else { return world.cancel() };
    gauge.grow(grow.amount);
}

pub(crate) fn die(InMut(death): InMut<Die>, world: &mut Context) {
    let Some(actor) = world.write::<Actor>(death.actor).filter(|actor| actor.alive) else {
        return world.cancel();
    };
    actor.alive = false;
    world.log(Died { actor: death.actor, killer: death.killer });
    if death.actor == Id::PLAYER {
        let killer = || Some(world.read::<Name>(death.killer?)?.as_str().into());
        let cause = death.cause.clone().or_else(killer);
        world.raise(Finish { outcome: Outcome::Died, cause });
    }
}
