//! Effects written as data, and the items that are used up to have them.

use bevy_ecs::system::{BoxedSystem, IntoSystem};
use grond_engine::prelude::*;
use grond_engine::stats::{Afflict, Cure, Modify, Status};
use grond_engine::text::{ShortText, capitalised};
use serde::{Deserialize, Serialize};

use crate::carrying::{carried, offer_carried};

const DICE: Key = Key::new("core.effects");
/// The source of every effect's modifier, so that two on one stat do not add up.
const SOURCE: Key = Key::new("core.effect");

pub(crate) fn add_using_items(rules: &mut Rules) {
    let verb = Verb::new("use", check_use).taking("ITEM", offer_carried);
    rules
        .component::<Usable>()
        .event::<Affected>()
        .verb(verb.help("Use up something that you carry."))
        .resolve(use_up);
}

/// Something that befalls an actor. Raise [`Apply`] to have it happen.
///
/// ```
/// use grond_core::document::Source;
/// use grond_core::dungeon::Effect;
///
/// #[derive(serde::Deserialize)]
/// struct Potion {
///     effects: Vec<Effect>,
/// }
///
/// let potion: Potion = Source::new("potion.toml", r#"effects = [
///     { heal = { amount = "2d6" } },
///     { damage = { pool = "power", amount = "1d4" } },
///     { grow = { amount = "1" } },
///     { status = { name = "dizzy", turns = 5 } },
///     { cure = { name = "poisoned" } },
///     { modifier = { stat = "strength", amount = "1d3", turns = 20 } },
/// ]"#).deserialize()?;
/// assert_eq!(potion.effects.len(), 6);
/// # Ok::<(), grond_core::document::DocumentError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Effect {
    /// Raises [`Heal`].
    #[non_exhaustive]
    Heal {
        /// Health, unless another is written.
        #[serde(default = "health")]
        pool: Pool,
        /// The points given back.
        amount: Dice,
    },
    /// Raises [`Damage`].
    #[non_exhaustive]
    Damage {
        /// Health, unless another is written.
        #[serde(default = "health")]
        pool: Pool,
        /// The points taken.
        amount: Dice,
    },
    /// Raises [`Grow`].
    #[non_exhaustive]
    Grow {
        /// Health, unless another is written.
        #[serde(default = "health")]
        pool: Pool,
        /// What is added to its maximum.
        amount: Dice,
    },
    /// Raises [`Afflict`].
    #[non_exhaustive]
    Status {
        /// The status. Its name is read as an adjective: "You are dizzy."
        name: Status,
        /// How long it lasts. With none, it stays until it is cured.
        turns: Option<u32>,
    },
    /// Raises [`Cure`].
    #[non_exhaustive]
    Cure {
        /// The status.
        name: Status,
    },
    /// Raises [`Modify`]. It replaces what an earlier effect did to that stat.
    #[non_exhaustive]
    Modifier {
        /// The stat.
        stat: Stat,
        /// What is added to it.
        amount: Dice,
        /// How long it lasts.
        turns: u32,
    },
}

impl Effect {
    /// Gives points back to a pool.
    pub const fn heal(pool: Pool, amount: Dice) -> Self {
        Self::Heal { pool, amount }
    }

    /// Takes points from a pool.
    pub const fn damage(pool: Pool, amount: Dice) -> Self {
        Self::Damage { pool, amount }
    }

    /// Moves a pool's maximum.
    pub const fn grow(pool: Pool, amount: Dice) -> Self {
        Self::Grow { pool, amount }
    }

    /// Gives a status, for some turns or until it is cured.
    pub const fn status(name: Status, turns: Option<u32>) -> Self {
        Self::Status { name, turns }
    }

    /// Ends a status.
    pub const fn cure(name: Status) -> Self {
        Self::Cure { name }
    }

    /// Changes a stat for some turns.
    pub const fn modifier(stat: Stat, amount: Dice, turns: u32) -> Self {
        Self::Modifier { stat, amount, turns }
    }
}

const fn health() -> Pool {
    Pool::HEALTH
}

/// Rolls an effect's dice, and raises what it stands for. It passes over the dead.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Apply {
    /// What happens.
    pub effect: Effect,
    /// To whom.
    pub target: Id,
    /// Who did it.
    pub source: Option<Id>,
    /// What did it, if no actor did.
    pub cause: Option<ShortText>,
}

impl Apply {
    /// An effect that nobody is blamed for.
    pub const fn new(effect: Effect, target: Id) -> Self {
        Self { effect, target, source: None, cause: None }
    }

    /// Names the actor who brings the effect about.
    #[must_use]
    pub fn by(self, source: Id) -> Self {
        Self { source: Some(source), ..self }
    }

    /// Sets the cause of death to record if it kills.
    #[must_use]
    pub fn because(self, cause: &str) -> Self {
        Self { cause: Some(cause.into()), ..self }
    }
}

/// An item that is [used up](crate::DungeonRules::using_items) to have these effects on its user, in order.
/// It is written as their list.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Usable(pub Vec<Effect>);

impl Saved for Usable {
    const NAME: &'static str = "core.usable";
}

/// An actor uses up an item that is [`Usable`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Use {
    /// Who.
    pub actor: Id,
    /// What.
    pub item: Id,
}

impl Use {
    /// The use of `item` by `actor`.
    pub const fn new(actor: Id, item: Id) -> Self {
        Self { actor, item }
    }
}

impl Intent for Apply {
    fn default_resolver() -> Option<BoxedSystem<InMut<'static, Self>>> {
        Some(Box::new(IntoSystem::into_system(apply)))
    }
}

impl Intent for Use {}

/// An effect befell an actor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Affected {
    /// Whom.
    pub target: Id,
    /// What.
    pub effect: Effect,
    /// What its dice showed, or 0 if it has none. Healing counts only the points that were missing.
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
            Effect::Damage { pool, .. } => format!("{} {amount} {pool}.", does("lose", "loses")),
            Effect::Grow { pool, .. } => change(format!("greatest {pool}")),
            Effect::Status { name, .. } => format!("{} {name}.", does("are", "is")),
            Effect::Cure { name } => format!("{} not {name} now.", does("are", "is")),
            Effect::Modifier { stat, .. } => change(stat.to_string()),
        })
    }

    fn concerns(&self) -> impl IntoIterator<Item = Id> {
        [self.target]
    }
}

fn apply(
    InMut(apply): InMut<Apply>,
    actors: Lookup<(&Actor, Option<&Pools>)>,
    mut streams: ResMut<Streams>,
    mut events: ResMut<Events>,
    mut intents: ResMut<Intents>,
) {
    let Apply { effect, target, source, .. } = *apply;
    let Some((_, pools)) = actors.get(target).ok().filter(|(actor, _)| actor.is_alive()) else {
        return intents.cancel();
    };
    if let Effect::Damage { pool, .. } | Effect::Grow { pool, .. } = effect
        && pools.and_then(|pools| pools.get(pool)).is_none()
    {
        return intents.cancel();
    }
    let mut roll = |dice: Dice| dice.roll(streams.get(DICE));
    let amount = match effect {
        Effect::Heal { pool, amount } => {
            let (amount, gauge) = (roll(amount), pools.and_then(|pools| pools.get(pool)));
            intents.raise(Heal::new(target, pool, amount));
            amount.min(gauge.map_or(0, |gauge| gauge.missing())).max(0)
        }
        Effect::Damage { pool, amount } => {
            let mut damage = Damage::new(target, pool, roll(amount).max(0));
            (damage.source, damage.cause) = (source, apply.cause.clone());
            let amount = damage.amount;
            intents.raise(damage);
            amount
        }
        Effect::Grow { pool, amount } => {
            let amount = roll(amount);
            intents.raise(Grow::new(target, pool, amount));
            amount
        }
        Effect::Status { name, turns } => {
            let mut afflict = Afflict::new(target, name);
            afflict.turns = turns;
            intents.raise(afflict);
            0
        }
        Effect::Cure { name } => {
            intents.raise(Cure::new(target, name));
            0
        }
        Effect::Modifier { stat, amount, turns } => {
            let amount = roll(amount);
            intents.raise(Modify::new(target, stat, amount, SOURCE, turns));
            amount
        }
    };
    events.log(Affected { target, effect, amount });
}

fn check_use(world: &World, action: &Action) -> Result<Use, Refusal> {
    let item = carried(world, action)?;
    world.read::<Usable>(item).ok_or(Refusal::new("You can think of no use for that."))?;
    Ok(Use::new(Id::PLAYER, item))
}

fn use_up(InMut(&mut Use { actor, item }): InMut<Use>, world: &mut Context) {
    let Some(Usable(effects)) = world.read(item).cloned() else { return world.cancel() };
    let cause: Option<ShortText> = world.read::<Name>(item).map(|name| name.as_str().into());
    world.log(Notice::new("use", "{A} {use|uses} {b}.").of(actor).and(item));
    world.raise(Remove::new(item));
    for effect in effects {
        world.raise(Apply { cause: cause.clone(), ..Apply::new(effect, actor) });
    }
}
