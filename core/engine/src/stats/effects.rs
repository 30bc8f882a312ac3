//! What wears off: status effects, and modifiers with a duration.

use bevy_ecs::prelude::{Component, InMut, World};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Modifier, Stat, Stats};
use crate::events::Event;
use crate::intents::{Context, Intent};
use crate::key::{Key, named};
use crate::saved::Saved;
use crate::things::{Id, ReadThings};
use crate::turns::{Timer, Turns};

/// The timer that ends whatever is due on its subject.
const WEAR_OFF: Key = Key::new("core.wear_off");

named! {
    /// The name of a condition, such as poison or sleep. What it does is up to its plug-in.
    Status
}

/// A status that an actor is under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StatusEffect {
    /// Which.
    pub status: Status,
    /// How strong it is.
    pub potency: i32,
    /// The turn at which it ends, or `None` if it stays until it is cured.
    pub until: Option<u64>,
}

/// The statuses that an actor is under. The core adds this component with the first.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statuses(Vec<StatusEffect>);

impl Statuses {
    /// The effect, if the actor is under it.
    pub fn get(&self, status: Status) -> Option<StatusEffect> {
        self.iter().find(|effect| effect.status == status)
    }

    /// Every effect, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = StatusEffect> {
        self.0.iter().copied()
    }
}

impl Saved for Statuses {
    const NAME: &'static str = "core.statuses";
}

/// Puts an actor under a status. If it is already, the new potency and duration replace the old.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Afflict {
    /// Who.
    pub target: Id,
    /// With what.
    pub status: Status,
    /// How strongly.
    pub potency: i32,
    /// For how many turns, or `None` until it is cured.
    pub turns: Option<u32>,
}

impl Afflict {
    /// A status of potency 1 that stays until it is cured.
    pub const fn new(target: Id, status: Status) -> Self {
        Self { target, status, potency: 1, turns: None }
    }

    /// Makes the status end when that many turns have passed.
    #[must_use]
    pub const fn lasting(self, turns: u32) -> Self {
        Self { turns: Some(turns), ..self }
    }

    /// Sets the strength of the status.
    #[must_use]
    pub const fn with_potency(self, potency: i32) -> Self {
        Self { potency, ..self }
    }
}

/// Ends a status, and removes the modifiers that have its name as their source.
/// The core raises this too, when the status's time is up.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Cure {
    /// Who.
    pub target: Id,
    /// Of what.
    pub status: Status,
}

impl Cure {
    /// The end of `target`'s `status`.
    pub const fn new(target: Id, status: Status) -> Self {
        Self { target, status }
    }
}

/// Changes a stat for a number of turns, in place of what the same source did to it before.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Modify {
    /// Whose stat.
    pub target: Id,
    /// Which stat.
    pub stat: Stat,
    /// By how much.
    pub amount: i32,
    /// Where the change comes from.
    pub source: Key,
    /// How many turns pass before it is gone.
    pub turns: u32,
}

impl Modify {
    /// A change of `amount` from `source`, lasting `turns`.
    pub const fn new(target: Id, stat: Stat, amount: i32, source: Key, turns: u32) -> Self {
        Self { target, stat, amount, source, turns }
    }
}

impl Intent for Afflict {}
impl Intent for Cure {}
impl Intent for Modify {}

/// An actor came under a status.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StatusBegan {
    /// Who.
    pub target: Id,
    /// Which.
    pub status: Status,
}

impl Event for StatusBegan {
    const KIND: &'static str = "status_begin";

    fn concerns(&self) -> impl IntoIterator<Item = Id> {
        [self.target]
    }
}

/// A status wore off, or was cured.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StatusEnded {
    /// Whose.
    pub target: Id,
    /// Which.
    pub status: Status,
}

impl Event for StatusEnded {
    const KIND: &'static str = "status_end";

    fn concerns(&self) -> impl IntoIterator<Item = Id> {
        [self.target]
    }
}

fn wear_off_after(world: &mut Context, turns: u32, target: Id) -> u64 {
    world.resource_mut::<Turns>().set_timer(turns, Timer::new(WEAR_OFF, target))
}

pub(crate) fn afflict(InMut(afflict): InMut<Afflict>, world: &mut Context) {
    let Afflict { target, status, potency, turns } = *afflict;
    if world.entity_of(target).is_none() {
        return world.cancel();
    }
    let until = turns.map(|turns| wear_off_after(world, turns, target));
    let effect = StatusEffect { status, potency, until };
    match world.write::<Statuses>(target) {
        Some(statuses) => match statuses.0.iter_mut().find(|old| old.status == status) {
            Some(old) => return *old = effect,
            None => statuses.0.push(effect),
        },
        None => world.attach(target, Statuses(vec![effect])),
    }
    world.log(StatusBegan { target, status });
}

pub(crate) fn cure(InMut(&mut Cure { target, status }): InMut<Cure>, world: &mut Context) {
    let afflicted = world.write::<Statuses>(target).filter(|all| all.get(status).is_some());
    let Some(statuses) = afflicted else { return world.cancel() };
    statuses.0.retain(|effect| effect.status != status);
    world.edit(target, |stats: &mut Stats| stats.remove_modifiers(status.key()));
    world.log(StatusEnded { target, status });
}

pub(crate) fn modify(InMut(modify): InMut<Modify>, world: &mut Context) {
    let Modify { target, stat, amount, source, turns } = *modify;
    if world.read::<Stats>(target).is_none() {
        return world.cancel();
    }
    let until = Some(wear_off_after(world, turns, target));
    world.edit(target, |stats: &mut Stats| stats.add(Modifier { stat, amount, source, until }));
}

pub(crate) fn wear_off(InMut(&mut Timer { name, subject }): InMut<Timer>, world: &mut Context) {
    if name != WEAR_OFF {
        return;
    }
    let now = world.turn();
    world.edit(subject, |stats: &mut Stats| stats.expire(now));
    let effects = world.read(subject).into_iter().flat_map(Statuses::iter);
    let ended: SmallVec<[_; 4]> =
        effects.filter(|effect| effect.until.is_some_and(|until| until <= now)).collect();
    ended.into_iter().for_each(|effect| world.raise(Cure::new(subject, effect.status)));
}

/// The timer that ends what ran out while a thing was out of the world, if anything did.
pub fn overdue(world: &World, id: Id) -> Option<Timer> {
    let statuses = world.read(id).into_iter().flat_map(Statuses::iter).map(|it| it.until);
    let modifiers = world.read(id).into_iter().flat_map(Stats::modifiers).map(|it| it.until);
    let now = world.resource::<Turns>().turn();
    statuses.chain(modifiers).flatten().any(|until| until <= now).then(|| Timer::new(WEAR_OFF, id))
}
