//! Effects, written as data: the kit's, and a game's own.

mod applicable;
mod applying;
mod confusion;
mod detection;
mod launching;
mod own;
mod summoning;
mod teleporting;

use grond_engine::prelude::*;
use grond_engine::stats::Status;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use self::applicable::Applicable;
pub use self::applying::{Affected, Apply, Identify};
pub use self::confusion::{CONFUSED, Confuse, Stumble, is_hindered, stray};
pub use self::detection::{detect_items, forget_map, reveal_map};
pub use self::launching::{Landing, Launch};
pub use self::own::OwnEffect;
pub use self::summoning::{MonsterKey, Summon, room_near, summon_near};
pub use self::teleporting::Teleport;
use crate::hunger::Feed;
use crate::spelling::{check_pool, check_stats, check_status};

const DICE: Key = Key::new("core.effects");

/// Adds kinds of [`Effect`] to [`Rules`].
pub trait EffectRules {
    /// Adds a kind of effect, which the tables that are read from now on may name. It is written
    /// with the keys of `K`, or as a word alone if that is `()`. The player is told of any
    /// [`Damage`] that comes of it.
    ///
    /// ```
    /// use grond_core::dungeon::{OwnEffect, Usable};
    /// use grond_core::prelude::*;
    ///
    /// #[derive(serde::Deserialize)]
    /// struct Drain {
    ///     amount: Dice,
    ///     #[serde(default)]
    ///     wasted: i32,
    /// }
    ///
    /// fn drain(it: &OwnEffect, keys: &Drain, world: &mut Context) {
    ///     let amount = it.roll(world, keys.amount);
    ///     world.raise(it.damage(amount));
    ///     if let Some(caster) = it.source {
    ///         world.raise(Heal::new(caster, Pool::HEALTH, amount - keys.wasted));
    ///     }
    /// }
    ///
    /// #[derive(serde::Deserialize)]
    /// struct Wand {
    ///     effects: Usable,
    /// }
    ///
    /// fn build(rules: &mut Rules) -> Result<Wand, BuildError> {
    ///     rules.effect("drain", drain);
    ///     rules.table("wand.toml", r#"effects = [{ drain = { amount = "2d4" } }]"#)
    /// }
    /// ```
    fn effect<K: DeserializeOwned + Send + Sync + 'static>(
        &mut self,
        kind: &'static str,
        handler: impl Fn(&OwnEffect, &K, &mut Context) + Send + Sync + 'static,
    ) -> &mut Self;

    /// Resolves [`Confuse`]. A [`CONFUSED`] monster only stumbles about, and the player goes a
    /// random way at half of their steps.
    fn confusion(&mut self) -> &mut Self;

    /// Adds the dialogue `teleport`, which asks where a [controlled](Teleport::is_controlled)
    /// teleport leads.
    fn teleport_control(&mut self) -> &mut Self;

    /// Declares effects that the game may apply. It adds [`confusion`](Self::confusion) and
    /// [`teleport_control`](Self::teleport_control) if they need those, and has the build fail if
    /// nothing resolves a [`Summon`], an [`Identify`] or a [`Feed`] that they raise.
    /// [`items`](crate::ItemRules::items) declares its own.
    fn uses_effects<'a>(&mut self, effects: impl IntoIterator<Item = &'a Effect>) -> &mut Self;
}

impl EffectRules for Rules {
    fn effect<K: DeserializeOwned + Send + Sync + 'static>(
        &mut self,
        kind: &'static str,
        handler: impl Fn(&OwnEffect, &K, &mut Context) + Send + Sync + 'static,
    ) -> &mut Self {
        own::add_effect(self, kind, handler);
        self
    }

    fn confusion(&mut self) -> &mut Self {
        confusion::add_confusion(self);
        self
    }

    fn teleport_control(&mut self) -> &mut Self {
        teleporting::add_control(self);
        self
    }

    fn uses_effects<'a>(&mut self, effects: impl IntoIterator<Item = &'a Effect>) -> &mut Self {
        for effect in effects {
            self.event::<Affected>();
            effect.check_spelling(self);
            match effect {
                Effect::Confuse { .. } => self.confusion(),
                Effect::Summon { .. } => self.raises::<Summon>(),
                Effect::Feed { .. } => self.raises::<Feed>(),
                Effect::ControlledTeleport => self.teleport_control(),
                Effect::Identify => self.raises::<Identify>(),
                _ => continue,
            };
        }
        self
    }
}

/// Something that befalls an actor. Raise [`Apply`] to have it happen, or [`Launch`] to aim it.
/// [`EffectRules::effect`] adds more kinds.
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
///     "teleport", "map", "detect_items", "identify",
///     { confuse = { turns = 8 } },
///     { summon = { name = "wolf", count = "1d3", friendly = true } },
/// ]"#).deserialize()?;
/// assert_eq!(potion.effects.len(), 12);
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
    /// Raises [`Afflict`](grond_engine::stats::Afflict).
    #[non_exhaustive]
    Status {
        /// The status. Its name is read as an adjective: "You are dizzy."
        name: Status,
        /// How long it lasts. With none, it stays until it is cured.
        turns: Option<u32>,
    },
    /// Raises [`Cure`](grond_engine::stats::Cure).
    #[non_exhaustive]
    Cure {
        /// The status.
        name: Status,
    },
    /// Raises [`Modify`](grond_engine::stats::Modify). It replaces what an earlier effect did to that stat.
    #[non_exhaustive]
    Modifier {
        /// The stat.
        stat: Stat,
        /// What is added to it.
        amount: Dice,
        /// How long it lasts.
        turns: u32,
    },
    /// Raises [`Teleport`], to anywhere on the level.
    Teleport,
    /// [Shows](reveal_map) the player the level's ground.
    Map,
    /// [Shows](detect_items) the player the level's items.
    DetectItems,
    /// Raises [`Identify`].
    Identify,
    /// Raises [`Confuse`].
    #[non_exhaustive]
    Confuse {
        /// How long it lasts.
        turns: u32,
    },
    /// Raises [`Summon`] for each monster that there is [room](room_near) for near the target.
    #[non_exhaustive]
    Summon {
        /// Their kind.
        name: MonsterKey,
        /// One, unless it is written.
        #[serde(default = "one")]
        count: Dice,
        /// Whether they take their summoner's side. If not, they are hostile.
        #[serde(default)]
        friendly: bool,
    },
    /// Raises [`Feed`](crate::Feed), for the player alone.
    #[non_exhaustive]
    Feed {
        /// The points of food.
        amount: Dice,
    },
    /// Raises a [controlled](Teleport::is_controlled) [`Teleport`].
    ControlledTeleport,
    /// Has the player [forget](forget_map) the level.
    ForgetMap,
    /// One of a game's [own kinds](EffectRules::effect), and which of those that its tables have
    /// of that kind, in the order in which they were read.
    #[serde(rename(serialize = "own", deserialize = "*"))]
    #[non_exhaustive]
    Own(Key, u32),
}

impl Effect {
    /// The words for the kinds that the kit has.
    const KINDS: [&str; 15] = [
        "heal",
        "damage",
        "grow",
        "status",
        "cure",
        "modifier",
        "teleport",
        "map",
        "detect_items",
        "identify",
        "confuse",
        "summon",
        "feed",
        "controlled_teleport",
        "forget_map",
    ];

    fn check_spelling(&self, rules: &mut Rules) {
        match self {
            Self::Heal { pool, .. } | Self::Damage { pool, .. } | Self::Grow { pool, .. } => {
                check_pool(rules, *pool);
            }
            Self::Status { name, .. } | Self::Cure { name } => check_status(rules, *name),
            Self::Modifier { stat, .. } => check_stats(rules, [stat]),
            _ => {}
        }
    }

    /// Whether its target may take it for an attack. A status or a game's own kind may be one.
    pub fn is_harmful(&self) -> bool {
        match self {
            Self::Grow { amount, .. } | Self::Modifier { amount, .. } | Self::Feed { amount } => {
                amount.min() < 0
            }
            Self::Summon { friendly, .. } => !friendly,
            Self::Heal { .. } | Self::Cure { .. } => false,
            Self::Map | Self::DetectItems | Self::Identify => false,
            Self::Damage { .. } | Self::Status { .. } | Self::Confuse { .. } => true,
            Self::Teleport | Self::ControlledTeleport | Self::ForgetMap | Self::Own(..) => true,
        }
    }

    /// Confuses for some turns.
    pub const fn confuse(turns: u32) -> Self {
        Self::Confuse { turns }
    }

    /// Calls monsters of a kind.
    pub const fn summon(name: MonsterKey, count: Dice, friendly: bool) -> Self {
        Self::Summon { name, count, friendly }
    }

    /// Adds points to the player's stomach.
    pub const fn feed(amount: Dice) -> Self {
        Self::Feed { amount }
    }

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

fn one() -> Dice {
    Dice::constant(1)
}
