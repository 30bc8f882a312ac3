//! A ready-made mind for monsters: wait, chase, strike, and run when badly hurt.

use bevy_ecs::prelude::{Component, InMut, ResMut};
use grond_engine::combat::Attack;
use grond_engine::game::Rules;
use grond_engine::intents::Intents;
use grond_engine::saved::Saved;
use grond_engine::space::{Move, Spatial};
use grond_engine::stats::{Pool, Pools, Stat, Stats};
use grond_engine::things::{Actor, Attitude, Id, Lookup};
use grond_engine::turns::MonsterTurn;
use serde::{Deserialize, Serialize};

use crate::trails::Trails;

/// How far a hunter sees, unless it has a [`Stat::SIGHT`].
const SIGHT: i32 = 8;
/// For how many of its turns a hunter keeps on after it last saw the player.
const PERSISTENCE: u8 = 10;

pub(crate) fn add_hunting(rules: &mut Rules) {
    rules.component::<Hunter>().unsaved(Trails::default()).resolve(hunt);
}

/// A monster that [hunts](crate::DungeonRules::hunting) the player. It sees 8 tiles, or its [`Stat::SIGHT`].
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hunter {
    flees_below: i32,
    /// The turns left before it loses interest.
    alert: u8,
}

impl Hunter {
    /// One that fights to the death.
    pub const fn new() -> Self {
        Self::fleeing_below(0)
    }

    /// One that runs while it has less than `percent` of its health, and fights only if cornered.
    pub const fn fleeing_below(percent: i32) -> Self {
        Self { flees_below: percent, alert: 0 }
    }

    fn is_afraid(&self, pools: Option<&Pools>) -> bool {
        pools.and_then(|pools| pools.get(Pool::HEALTH)).is_some_and(|health| {
            i64::from(health.current) * 100 < i64::from(health.max) * i64::from(self.flees_below)
        })
    }
}

impl Saved for Hunter {
    const NAME: &'static str = "core.hunter";
}

fn hunt(
    InMut(&mut MonsterTurn { actor, .. }): InMut<MonsterTurn>,
    mut hunters: Lookup<(&mut Hunter, &Actor, Option<&Pools>, Option<&Stats>)>,
    (spatial, mut trails): (Spatial, ResMut<Trails>),
    mut intents: ResMut<Intents>,
) {
    let space = spatial.space();
    let (Ok((mut hunter, it, pools, stats)), Some(from), Some(player)) =
        (hunters.get_mut(actor), space.pos(actor), space.pos(Id::PLAYER))
    else {
        return;
    };
    let sight = stats.map_or(SIGHT, |stats| stats.get_or(Stat::SIGHT, SIGHT));
    let sees = space.visible(actor, Id::PLAYER, sight.max(1));
    if it.attitude != Attitude::Hostile || !(sees || hunter.alert > 0) {
        return;
    }
    hunter.alert = if sees { PERSISTENCE } else { hunter.alert - 1 };

    let adjacent = from.distance(player) <= 1;
    let step = match (hunter.is_afraid(pools), adjacent) {
        (true, _) => trails.flee(space, from, player),
        (false, false) => trails.chase(space, from, player),
        (false, true) => None,
    };
    match step {
        Some(to) => intents.raise(Move::new(actor, to)),
        None if adjacent => intents.raise(Attack::new(actor, Id::PLAYER)),
        None => {}
    }
}
