//! A ready-made mind for monsters: wait, chase, strike, and run when badly hurt.

use grond_engine::prelude::*;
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

fn hunt(InMut(&mut MonsterTurn { actor, .. }): InMut<MonsterTurn>, world: &mut Context) {
    let (Some(hunter), Some(from), Some(player)) =
        (world.read::<Hunter>(actor), world.pos(actor), world.pos(Id::PLAYER))
    else {
        return;
    };
    let sight = world.read::<Stats>(actor).map_or(SIGHT, |stats| stats.get_or(Stat::SIGHT, SIGHT));
    let sees = world.space().visible(actor, Id::PLAYER, sight.max(1));
    if !(sees || hunter.alert > 0) || world.attitude(actor) != Some(Attitude::Hostile) {
        return;
    }
    let (is_afraid, adjacent) = (hunter.is_afraid(world.read(actor)), from.distance(player) <= 1);
    let alert = if sees { PERSISTENCE } else { hunter.alert - 1 };
    world.edit(actor, |hunter: &mut Hunter| hunter.alert = alert);

    let mut step = None;
    if is_afraid || !adjacent {
        let mut trails = std::mem::take(&mut *world.resource_mut::<Trails>());
        let find = if is_afraid { Trails::flee } else { Trails::chase };
        step = find(&mut trails, world.space(), from, player);
        *world.resource_mut() = trails;
    }
    match step {
        Some(to) => world.raise(Move::new(actor, to)),
        None if adjacent => world.raise(Attack::new(actor, Id::PLAYER)),
        None => {}
    }
}
