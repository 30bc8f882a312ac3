//! What wears off: status effects, and modifiers with a duration.

use bevy_ecs::prelude::{Commands, Component, Entity, InMut, Res, ResMut, World};
use serde::{Deserialize, Serialize};

use super::{Modifier, Stat, Stats};
use crate::events::{Event, Events};
use crate::intents::{Intent, Intents};
use crate::key::{Key, named};
use crate::saved::Saved;
use crate::things::{Id, Lookup, ReadThings};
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

pub(crate) fn afflict(
    InMut(afflict): InMut<Afflict>,
    mut targets: Lookup<(Entity, Option<&mut Statuses>)>,
    mut turns: ResMut<Turns>,
    mut events: ResMut<Events>,
    mut intents: ResMut<Intents>,
    mut commands: Commands,
) {
    let Afflict { target, status, potency, .. } = *afflict;
    let Ok((entity, statuses)) = targets.get_mut(target) else { return intents.cancel() };
    let until = afflict.turns.map(|delay| turns.set_timer(delay, Timer::new(WEAR_OFF, target)));
    let effect = StatusEffect { status, potency, until };
    match statuses {
        Some(mut statuses) => match statuses.0.iter_mut().find(|old| old.status == status) {
            Some(old) => return *old = effect,
            None => statuses.0.push(effect),
        },
        None => _ = commands.entity(entity).insert(Statuses(vec![effect])),
    }
    events.log(StatusBegan { target, status });
}

pub(crate) fn cure(
    InMut(&mut Cure { target, status }): InMut<Cure>,
    mut targets: Lookup<(&mut Statuses, Option<&mut Stats>)>,
    mut events: ResMut<Events>,
    mut intents: ResMut<Intents>,
) {
    let afflicted =
        targets.get_mut(target).ok().filter(|(statuses, _)| statuses.get(status).is_some());
    let Some((mut statuses, stats)) = afflicted else { return intents.cancel() };
    statuses.0.retain(|effect| effect.status != status);
    if let Some(mut stats) = stats {
        stats.remove_modifiers(status.key());
    }
    events.log(StatusEnded { target, status });
}

pub(crate) fn modify(
    InMut(modify): InMut<Modify>,
    mut targets: Lookup<&mut Stats>,
    mut turns: ResMut<Turns>,
    mut intents: ResMut<Intents>,
) {
    let Modify { target, stat, amount, source, .. } = *modify;
    let Ok(mut stats) = targets.get_mut(target) else { return intents.cancel() };
    let until = Some(turns.set_timer(modify.turns, Timer::new(WEAR_OFF, target)));
    stats.add(Modifier { stat, amount, source, until });
}

pub(crate) fn wear_off(
    InMut(timer): InMut<Timer>,
    mut targets: Lookup<(Option<&Statuses>, Option<&mut Stats>)>,
    turns: Res<Turns>,
    mut intents: ResMut<Intents>,
) {
    let (WEAR_OFF, Ok((statuses, stats))) = (timer.name, targets.get_mut(timer.subject)) else {
        return;
    };
    if let Some(mut stats) = stats {
        stats.expire(turns.turn());
    }
    for effect in statuses.into_iter().flat_map(Statuses::iter) {
        if effect.until.is_some_and(|until| until <= turns.turn()) {
            intents.raise(Cure::new(timer.subject, effect.status));
        }
    }
}

/// The timer that ends what ran out while a thing was out of the world, if anything did.
pub fn overdue(world: &World, id: Id) -> Option<Timer> {
    let statuses = world.read(id).into_iter().flat_map(Statuses::iter).map(|it| it.until);
    let modifiers = world.read(id).into_iter().flat_map(Stats::modifiers).map(|it| it.until);
    let now = world.resource::<Turns>().turn();
    statuses.chain(modifiers).flatten().any(|until| until <= now).then(|| Timer::new(WEAR_OFF, id))
}
