//! A ready-made mind for monsters: wait, chase, strike, and run when badly hurt.

use bevy_ecs::prelude::{Component, InMut, ResMut};
use serde::{Deserialize, Serialize};

use super::Trails;
use crate::deeds::Attack;
use crate::game::Rules;
use crate::intents::Intents;
use crate::persistence::Saved;
use crate::space::{Move, Spatial};
use crate::stats::{Pool, Pools, Stat, Stats};
use crate::things::{Actor, Attitude, Id, Lookup};
use crate::turns::MonsterTurn;

/// How far a hunter sees, unless it has a [`Stat::SIGHT`].
const SIGHT: i32 = 8;
/// For how many of its turns a hunter keeps on after it last saw the player.
const PERSISTENCE: u8 = 10;

impl Rules {
    /// Resolves [`MonsterTurn`]. Each hostile [`Hunter`] waits until it sees the player, and then
    /// closes in and attacks, until it has not seen them for ten turns. Other actors stand still.
    ///
    /// For a monster that does something else now and then, raise that in `Before` and cancel
    /// the turn. For minds all your own, use [`Trails`] or [`step_toward`](super::step_toward).
    pub fn hunting(&mut self) -> &mut Self {
        self.component::<Hunter>().unsaved(Trails::default()).resolve(hunt)
    }
}

/// A monster that [hunts](Rules::hunting) the player. It sees 8 tiles, or its [`Stat::SIGHT`].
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
    InMut(&mut MonsterTurn { actor }): InMut<MonsterTurn>,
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
