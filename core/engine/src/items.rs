//! Items: their weight, what holds them, what opens, and what hits.
//!
//! Where an item is, be it the floor, a pack or a chest, is its [`Place`](crate::things::Place).

use bevy_ecs::prelude::{Component, World};
use serde::{Deserialize, Serialize};

use crate::intents::Context;
use crate::key::Key;
use crate::saved::Saved;
use crate::space::Space;
use crate::things::Id;

/// How many holders may lie one within another around a thing. A [move](crate::space::Move)
/// that would go deeper, or put a thing inside itself, does not happen.
pub const MAX_NESTING: usize = 65;

/// What a thing weighs when it is empty. A negative weight lightens its bearer's load.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weight(pub i32);

/// A door, a lid or a cork.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Latch {
    /// Whether it is open.
    pub open: bool,
    /// Whether it has yet to be found. A hidden door passes for a wall.
    pub hidden: bool,
}

impl Latch {
    /// One that is open or shut, and hidden or not.
    pub const fn new(open: bool, hidden: bool) -> Self {
        Self { open, hidden }
    }
}

/// What a blow is struck with. On an actor, it is that actor's claws or fists.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Weapon {
    /// How many dice of damage it does.
    pub dice: i32,
    /// How many sides each has.
    pub sides: i32,
    /// How much it helps to hit, in percentage points.
    pub odds: i32,
    /// The skill that it calls for, such as `sword`.
    pub class: Option<Key>,
    /// Whether it is proof against wear and breaking.
    pub unbreakable: bool,
}

impl Weapon {
    /// A weapon of no class that does `dice` d `sides`.
    pub const fn new(dice: i32, sides: i32) -> Self {
        Self { dice, sides, odds: 0, class: None, unbreakable: false }
    }

    /// The most that its dice can show.
    pub const fn most(&self) -> i32 {
        self.dice.saturating_mul(self.sides)
    }
}

/// What a thing weighs with all that is in it. It is summed on demand, so it is never stale.
pub fn weight(world: &World, thing: Id) -> i64 {
    Context::of(world).weight(thing)
}

/// The weight of all that a thing carries, wears or holds inside.
pub fn load(world: &World, holder: Id) -> i64 {
    let world = Context::of(world);
    world.held_by(holder).map(|thing| world.weight(thing)).sum()
}

impl Context<'_> {
    fn weight(&self, thing: Id) -> i64 {
        let own = self.read::<Weight>(thing).map_or(0, |weight| i64::from(weight.0));
        self.held_by(thing).fold(own, |sum, inner| sum + self.weight(inner))
    }

    /// The things that `holder` directly carries, wears or has inside.
    pub fn held_by(&self, holder: Id) -> impl Iterator<Item = Id> {
        self.index().places.held_by(holder)
    }
}

impl<'a> Space<'a> {
    /// The things that `holder` directly carries, wears or has inside.
    pub fn held_by(self, holder: Id) -> impl Iterator<Item = Id> + 'a {
        self.index.places.held_by(holder)
    }

    /// What holds `thing`, then what holds that, and so on outwards.
    pub fn holders(self, thing: Id) -> impl Iterator<Item = Id> + 'a {
        std::iter::successors(Some(thing), move |id| self.place(*id)?.holder())
            .skip(1)
            .take(MAX_NESTING + 1)
    }

    /// Whether `thing` can go into `holder`, which must be somewhere, without a circle and within [`MAX_NESTING`].
    pub fn can_hold(self, holder: Id, thing: Id) -> bool {
        let around = || std::iter::once(holder).chain(self.holders(holder));
        self.place(holder).is_some()
            && around().all(|outer| outer != thing)
            && around().count() + self.depth_within(thing) <= MAX_NESTING
    }

    fn depth_within(self, thing: Id) -> usize {
        self.held_by(thing).map(|inner| 1 + self.depth_within(inner)).max().unwrap_or(0)
    }
}

impl Saved for Weight {
    const NAME: &'static str = "core.weight";
}
impl Saved for Latch {
    const NAME: &'static str = "core.latch";
}
impl Saved for Weapon {
    const NAME: &'static str = "core.weapon";
}
