//! Stats: a base value, and modifiers that each say where they came from.

use bevy_ecs::prelude::Component;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::key::{Key, named};
use crate::saved::Saved;

/// The speed of an actor with none of its own.
pub(crate) const NORMAL_SPEED: i32 = 100;

named! {
    /// The name of a number that describes an actor.
    Stat
}

impl Stat {
    /// How hard it hits.
    pub const STRENGTH: Self = Self::new("strength");
    /// How nimble it is.
    pub const AGILITY: Self = Self::new("agility");
    /// How clever it is.
    pub const INTELLECT: Self = Self::new("intellect");
    /// How firm its spirit is.
    pub const WILL: Self = Self::new("will");
    /// How well it is liked.
    pub const CHARISMA: Self = Self::new("charisma");
    /// Damage taken off each blow.
    pub const ARMOUR: Self = Self::new("armour");
    /// Percentage points added to its chance to hit.
    pub const ACCURACY: Self = Self::new("accuracy");
    /// Percentage points taken off the chance to hit it.
    pub const EVASION: Self = Self::new("evasion");
    /// Its level of experience. Parts read it through [`Stats::level`].
    pub const LEVEL: Self = Self::new("level");
    /// The energy that it gathers in each segment; 100 if it has no base value.
    pub const SPEED: Self = Self::new("speed");
    /// How many tiles away it sees.
    pub const SIGHT: Self = Self::new("sight");
    /// How hard it is to see. In a field of view, the player
    /// does not see it if this exceeds their [`TRUE_SIGHT`](Self::TRUE_SIGHT).
    pub const INVISIBILITY: Self = Self::new("invisibility");
    /// How much [`INVISIBILITY`](Self::INVISIBILITY) it sees through.
    pub const TRUE_SIGHT: Self = Self::new("true_sight");
    /// Within how many steps it perceives every actor: through walls, invisible or not, and blind.
    pub const SENSE: Self = Self::new("sense");
}

/// A bonus or penalty to a stat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Modifier {
    /// What it changes.
    pub stat: Stat,
    /// By how much.
    pub amount: i32,
    /// Where it came from. A source has one modifier for each stat.
    pub source: Key,
    /// The turn at which it is gone, or `None` if it stays until it is removed.
    pub until: Option<u64>,
}

/// An actor's stats. One that was never set is 0.
///
/// ```
/// use grond_core::prelude::*;
///
/// const RING: Key = Key::new("ring");
/// let mut stats = Stats::default().with(Stat::STRENGTH, 12);
/// stats.modify(Stat::STRENGTH, 3, RING);
/// assert_eq!(stats.get(Stat::STRENGTH), 15);
/// stats.remove_modifiers(RING);
/// assert_eq!(stats.get(Stat::STRENGTH), 12);
/// ```
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct Stats {
    base: SmallVec<[(Stat, i32); 6]>,
    modifiers: Vec<Modifier>,
    #[serde(skip)]
    summary: Summary,
}

/// What follows from the rest, and saves searching it for the stats that every step asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Summary {
    speed: i32,
    /// With whether it has a base value.
    sight: (i32, bool),
    true_sight: i32,
    sense: i32,
    /// The [bit](Key::bit) of each stat that has a base value or a modifier. Most stats that rules
    /// ask for, such as invisibility, have neither.
    present: u64,
}

impl Default for Summary {
    fn default() -> Self {
        Self { speed: NORMAL_SPEED, sight: (0, false), true_sight: 0, sense: 0, present: 0 }
    }
}

#[derive(Deserialize)]
#[serde(rename = "Stats")]
struct Stored {
    base: SmallVec<[(Stat, i32); 6]>,
    modifiers: Vec<Modifier>,
}

impl From<Stored> for Stats {
    fn from(Stored { base, modifiers }: Stored) -> Self {
        let mut stats = Self { base, modifiers, summary: Summary::default() };
        stats.sum_up();
        stats
    }
}

impl Stats {
    /// These stats, with one more base value.
    #[must_use]
    pub fn with(mut self, stat: Stat, value: i32) -> Self {
        self.set(stat, value);
        self
    }

    /// The base value plus all modifiers.
    #[inline]
    pub fn get(&self, stat: Stat) -> i32 {
        self.get_or(stat, 0)
    }

    /// A stat's value, with `default` standing in for a base value that was never set.
    #[inline]
    pub fn get_or(&self, stat: Stat, default: i32) -> i32 {
        if self.summary.present & stat.key().bit() == 0 {
            return default;
        }
        let modifiers = self.modifiers.iter().filter(|modifier| modifier.stat == stat);
        modifiers.fold(self.base(stat).unwrap_or(default), |sum, modifier| {
            sum.saturating_add(modifier.amount)
        })
    }

    /// The level as parts read it: at least 1.
    pub fn level(&self) -> i32 {
        self.get(Stat::LEVEL).max(1)
    }

    /// The value without modifiers, if it was ever set.
    #[inline]
    pub fn base(&self, stat: Stat) -> Option<i32> {
        self.base.iter().find(|(name, _)| *name == stat).map(|(_, value)| *value)
    }

    /// Sets the base value.
    pub fn set(&mut self, stat: Stat, value: i32) {
        match self.base.iter_mut().find(|(name, _)| *name == stat) {
            Some((_, base)) => *base = value,
            None => self.base.push((stat, value)),
        }
        self.note(stat);
    }

    /// Adds a lasting modifier, in place of any that `source` had on that stat.
    /// For one that wears off, raise [`Modify`](crate::stats::Modify).
    pub fn modify(&mut self, stat: Stat, amount: i32, source: Key) {
        self.add(Modifier { stat, amount, source, until: None });
    }

    /// Removes every modifier that came from `source`.
    pub fn remove_modifiers(&mut self, source: Key) {
        self.modifiers.retain(|modifier| modifier.source != source);
        self.sum_up();
    }

    /// The modifiers in force, oldest first.
    pub fn modifiers(&self) -> &[Modifier] {
        &self.modifiers
    }

    pub(crate) fn add(&mut self, new: Modifier) {
        self.modifiers.retain(|old| (old.stat, old.source) != (new.stat, new.source));
        self.modifiers.push(new);
        self.note(new.stat);
    }

    pub(crate) fn expire(&mut self, now: u64) {
        self.modifiers.retain(|modifier| modifier.until.is_none_or(|until| until > now));
        self.sum_up();
    }

    /// [`Stat::SPEED`], without a search.
    pub(crate) const fn speed(&self) -> i32 {
        self.summary.speed
    }

    /// [`Stat::SIGHT`] as [`get_or`](Self::get_or) gives it, without a search.
    #[doc(hidden)]
    pub const fn sight_or(&self, default: i32) -> i32 {
        let (sum, has_base) = self.summary.sight;
        if has_base { sum } else { default.saturating_add(sum) }
    }

    /// [`Stat::TRUE_SIGHT`] and [`Stat::SENSE`], without a search.
    #[doc(hidden)]
    pub const fn senses(&self) -> (i32, i32) {
        (self.summary.true_sight, self.summary.sense)
    }

    /// Takes a value or a modifier that was just given to `stat` into the summary.
    fn note(&mut self, stat: Stat) {
        self.summary.present |= stat.key().bit();
        self.total(stat);
    }

    fn sum_up(&mut self) {
        let named = self.base.iter().map(|it| it.0).chain(self.modifiers.iter().map(|it| it.stat));
        self.summary.present = named.fold(0, |bits, stat| bits | stat.key().bit());
        for stat in [Stat::SPEED, Stat::SIGHT, Stat::TRUE_SIGHT, Stat::SENSE] {
            self.total(stat);
        }
    }

    #[inline]
    fn total(&mut self, stat: Stat) {
        if stat == Stat::SPEED {
            self.summary.speed = self.get_or(stat, NORMAL_SPEED);
        } else if stat == Stat::SIGHT {
            self.summary.sight = (self.get(stat), self.base(stat).is_some());
        } else if stat == Stat::TRUE_SIGHT {
            self.summary.true_sight = self.get(stat);
        } else if stat == Stat::SENSE {
            self.summary.sense = self.get(stat);
        }
    }
}

impl Saved for Stats {
    const NAME: &'static str = "core.stats";
}
