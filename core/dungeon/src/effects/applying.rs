//! Carrying out one effect on one actor, and telling of it.

use grond_engine::combat::Damaged;
use grond_engine::intents::Resolver;
use grond_engine::prelude::*;
use grond_engine::stats::{Afflict, Cure, Modify};
use grond_engine::text::{ShortText, capitalised};
use serde::Serialize;

use super::{
    Applicable, Confuse, DICE, Effect, OwnEffect, Summon, Teleport, detect_items, forget_map, own,
    reveal_map, summon_near,
};
use crate::dialogue::Then;
use crate::hunger::Feed;

/// The source of every effect's modifier, so that two on one stat do not add up.
const SOURCE: Key = Key::new("core.effect");

/// Rolls an effect's dice, and raises what it stands for. It passes over the dead.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Apply<E: Applicable = Effect> {
    /// What happens.
    pub effect: E,
    /// To whom.
    pub target: Id,
    /// Who did it.
    pub source: Option<Id>,
    /// What did it, if no actor did.
    pub cause: Option<E::Cause>,
    /// How strong it is. The kit's effects have only one strength.
    pub potency: E::Potency,
}

impl<E: Applicable> Apply<E> {
    /// An effect that nobody is blamed for.
    pub fn new(effect: E, target: Id) -> Self {
        Self { effect, target, source: None, cause: None, potency: Default::default() }
    }

    /// Names the actor who brings the effect about.
    #[must_use]
    pub fn by(self, source: Id) -> Self {
        Self { source: Some(source), ..self }
    }
}

impl Apply {
    /// Sets the cause of death to record if it kills.
    #[must_use]
    pub fn because(self, cause: &str) -> Self {
        Self { cause: Some(cause.into()), ..self }
    }
}

impl<E: Applicable> Intent for Apply<E> {
    fn default_resolver() -> Option<Resolver<Self>> {
        Some(Resolver::new(|InMut(it): InMut<Self>, world: &mut Context| {
            if world.is_alive(it.target) { E::apply(it, world) } else { world.cancel() }
        }))
    }
}

/// The player may pick an item, and learn its kind.
/// [`identification`](crate::ItemRules::identification) resolves it.
#[derive(Clone, Copy, Debug)]
pub struct Identify;

impl Intent for Identify {
    const RESOLVED_BY: Option<&str> = Some("identification");
}

/// An effect befell an actor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Affected {
    /// Whom.
    pub target: Id,
    /// What.
    pub effect: Effect,
    /// What its dice showed, or 0 if it has none. Healing counts only the points that were missing,
    /// and damage only those that were lost.
    pub amount: i32,
}

impl Event for Affected {
    const KIND: &'static str = "effect";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let Self { target, effect, amount } = *self;
        let does = |as_you, as_other| narrator.does(target, as_you, as_other);
        let change = |what: String| {
            let way = if amount < 0 { "falls" } else { "rises" };
            let whose = capitalised(&narrator.whose(target));
            format!("{whose} {what} {way} by {}.", amount.unsigned_abs())
        };
        Some(match effect {
            Effect::Heal { .. } if amount <= 0 => format!("{} no better.", does("feel", "feels")),
            Effect::Heal { pool, .. } => format!("{} {amount} {pool}.", does("regain", "regains")),
            Effect::Damage { .. } if amount <= 0 => format!("{} unharmed.", does("are", "is")),
            Effect::Damage { pool, .. } => format!("{} {amount} {pool}.", does("lose", "loses")),
            Effect::Grow { pool, .. } => change(format!("greatest {pool}")),
            Effect::Status { name, .. } => format!("{} {name}.", does("are", "is")),
            Effect::Cure { name } => format!("{} not {name} now.", does("are", "is")),
            Effect::Modifier { stat, .. } => change(stat.to_string()),
            Effect::Confuse { .. } => format!("{} confused.", does("are", "is")),
            _ => return None,
        })
    }

    fn colour(&self) -> Colour {
        let hurts = matches!(self.effect, Effect::Damage { .. }) && self.amount > 0;
        if hurts && self.target == Id::PLAYER { Colour::HARM } else { Colour::Plain }
    }

    fn concerns(&self) -> impl IntoIterator<Item = Id> {
        [self.target]
    }
}

impl Applicable for Effect {
    type Cause = ShortText;
    type Potency = ();

    fn apply(it: &Apply, world: &mut Context) {
        apply(it, world);
    }
}

fn apply(apply: &Apply, world: &mut Context) {
    let Apply { effect, target, source, .. } = *apply;
    let lacks_pool = matches!(effect, Effect::Damage { pool, .. } | Effect::Grow { pool, .. }
        if world.gauge(target, pool).is_none());
    if lacks_pool {
        return world.cancel();
    }
    let rolled = match effect {
        Effect::Heal { amount, .. }
        | Effect::Damage { amount, .. }
        | Effect::Grow { amount, .. }
        | Effect::Feed { amount }
        | Effect::Modifier { amount, .. }
        | Effect::Summon { count: amount, .. } => amount.roll(world.dice(DICE)),
        _ => 0,
    };
    let mut amount = rolled;
    match effect {
        Effect::Heal { pool, .. } => {
            amount = rolled.min(world.gauge(target, pool).map_or(0, |it| it.missing())).max(0);
            world.raise(Heal::new(target, pool, rolled));
        }
        Effect::Damage { pool, .. } => {
            let mut damage = Damage::new(target, pool, rolled.max(0));
            (damage.source, damage.cause) = (source, apply.cause.clone());
            return hurt(world, effect, damage);
        }
        Effect::Grow { pool, .. } => world.raise(Grow::new(target, pool, amount)),
        Effect::Status { name, turns } => {
            let mut afflict = Afflict::new(target, name);
            afflict.turns = turns;
            world.raise(afflict);
        }
        Effect::Cure { name } => world.raise(Cure::new(target, name)),
        Effect::Modifier { stat, turns, .. } => {
            world.raise(Modify::new(target, stat, amount, SOURCE, turns));
        }
        Effect::Teleport => world.raise(Teleport::new(target)),
        Effect::ControlledTeleport => world.raise(Teleport::new(target).controlled(true)),
        Effect::Map | Effect::DetectItems | Effect::Identify if target != Id::PLAYER => {}
        Effect::Feed { .. } | Effect::ForgetMap if target != Id::PLAYER => {}
        Effect::ForgetMap => forget_map(world),
        Effect::Feed { .. } => world.raise(Feed(amount)),
        Effect::Map => reveal_map(world, None),
        Effect::DetectItems => detect_items(world, None),
        Effect::Identify => world.raise(Identify),
        Effect::Confuse { turns } => world.raise(Confuse::new(target, turns)),
        Effect::Summon { name, friendly, .. } => {
            let side = world.attitude(source.unwrap_or(target)).filter(|_| friendly);
            let side = side.unwrap_or(Attitude::Hostile);
            summon_near(world, target, amount, side, move |world, pos| {
                world.raise(Summon::new(name, pos, side));
            });
        }
        Effect::Own(kind, number) => world.raise(OwnEffect::new(kind, number, apply)),
    }
    world.log(Affected { target, effect, amount });
}

/// Raises damage, and tells what was lost once armour and the like have had their say. The telling
/// comes before that of any death.
fn hurt(world: &mut Context, effect: Effect, damage: Damage) {
    let (target, pool) = (damage.target, damage.pool);
    let told = world.log(Affected { target, effect, amount: damage.amount });
    let earlier = world.resource::<Events>().of::<Damaged>().count();
    own::set_told(world, true);
    world.raise(damage);
    world.raise(Then::new(move |world| {
        own::set_told(world, false);
        let since = world.resource::<Events>().of::<Damaged>().skip(earlier);
        let lost =
            since.filter(|it| (it.target, it.pool) == (target, pool)).map(|it| it.amount).next();
        world.events_mut().complete(&told, |told| told.amount = lost.unwrap_or(0));
    }));
}
