//! Pools: points that are lost and regained, up to a maximum.

use bevy_ecs::prelude::Component;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::key::named;
use crate::saved::Saved;

named! {
    /// The name of a pool.
    Pool
}

impl Pool {
    /// What blows take away.
    pub const HEALTH: Self = Self::new("health");
    /// What spells of the mind draw on.
    pub const POWER: Self = Self::new("power");
    /// What prayers draw on.
    pub const SPIRIT: Self = Self::new("spirit");
}

/// When the loss of a pool kills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Fatal {
    /// It does not: the pool stops at 0.
    Never,
    /// At 0 or less.
    AtZero,
    /// Below 0.
    BelowZero,
}

/// The state of one pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gauge {
    /// The points left.
    pub current: i32,
    /// The most that it holds.
    pub max: i32,
    /// When its loss kills.
    pub fatal: Fatal,
}

impl Gauge {
    /// Whether so much is lost that the owner dies.
    pub const fn is_spent(&self) -> bool {
        match self.fatal {
            Fatal::Never => false,
            Fatal::AtZero => self.current <= 0,
            Fatal::BelowZero => self.current < 0,
        }
    }

    /// The points that healing could restore.
    pub const fn missing(&self) -> i32 {
        self.max.saturating_sub(self.current)
    }

    /// Takes points away, and says how many went.
    pub(crate) fn drain(&mut self, amount: i32) -> i32 {
        let most = if self.fatal == Fatal::Never { self.current } else { i32::MAX };
        let lost = amount.min(most).max(0);
        self.current = self.current.saturating_sub(lost);
        lost
    }

    /// Gives points back, and says how many came.
    pub(crate) fn fill(&mut self, amount: i32) -> i32 {
        let gained = amount.min(self.missing()).max(0);
        self.current += gained;
        gained
    }

    /// Moves the maximum, never below 1. A rise brings its points with it.
    pub(crate) fn grow(&mut self, amount: i32) {
        self.max = self.max.saturating_add(amount).max(1);
        self.current = self.current.saturating_add(amount.max(0)).min(self.max);
    }
}

/// An actor's pools. They change only through [`Damage`](crate::combat::Damage), [`Heal`](crate::combat::Heal),
/// [`Spend`](crate::combat::Spend) and [`Grow`](crate::combat::Grow), so every plug-in can react.
///
/// ```
/// use grond_core::prelude::*;
///
/// let pools = Pools::default().with(Pool::HEALTH, 10, Fatal::AtZero);
/// assert_eq!(pools.current(Pool::HEALTH), 10);
/// assert_eq!(pools.get(Pool::POWER), None);
/// ```
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pools(SmallVec<[(Pool, Gauge); 3]>);

impl Pools {
    /// These pools, with one more that is full.
    #[must_use]
    pub fn with(mut self, pool: Pool, max: i32, fatal: Fatal) -> Self {
        self.provide(pool, max, fatal);
        self
    }

    /// Adds a full pool, unless it is there already. A part calls this for the pools it needs.
    pub fn provide(&mut self, pool: Pool, max: i32, fatal: Fatal) {
        if self.get(pool).is_none() {
            self.0.push((pool, Gauge { current: max, max, fatal }));
        }
    }

    /// The pool, if the actor has it.
    #[inline]
    pub fn get(&self, pool: Pool) -> Option<Gauge> {
        self.0.iter().find(|(name, _)| *name == pool).map(|(_, gauge)| *gauge)
    }

    /// The points left in a pool; 0 if the actor lacks it.
    #[inline]
    pub fn current(&self, pool: Pool) -> i32 {
        self.get(pool).map_or(0, |gauge| gauge.current)
    }

    /// Every pool, in the order in which they were given.
    pub fn iter(&self) -> impl Iterator<Item = (Pool, Gauge)> {
        self.0.iter().copied()
    }

    pub(crate) fn get_mut(&mut self, pool: Pool) -> Option<&mut Gauge> {
        self.0.iter_mut().find(|(name, _)| *name == pool).map(|(_, gauge)| gauge)
    }
}

impl Saved for Pools {
    const NAME: &'static str = "core.pools";
}
