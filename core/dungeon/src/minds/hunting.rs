//! A ready-made mind for monsters: wait, chase, strike, and run when badly hurt.

use grond_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::trails::Trails;

/// How far a hunter sees, unless it has a [`Stat::SIGHT`].
const SIGHT: i32 = 8;
/// For how many of its turns a hunter keeps on after it last saw the player.
const PERSISTENCE: u8 = 10;

#[derive(Resource)]
struct HasHunting;

pub(crate) fn add_hunting(rules: &mut Rules) {
    if rules.world().contains_resource::<HasHunting>() {
        return;
    }
    rules.unsaved(HasHunting).component::<Hunter>().unsaved(Trails::default()).resolve(hunt);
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

    /// Whether it is after the player.
    pub const fn is_alert(&self) -> bool {
        self.alert > 0
    }

    /// Sets it after the player, as seeing them does.
    pub const fn rouse(&mut self) {
        self.alert = PERSISTENCE;
    }

    /// Counts a turn in which it has not seen the player.
    pub(super) const fn tire(&mut self) {
        self.alert = self.alert.saturating_sub(1);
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

/// How far a monster sees: at least 1.
pub(super) fn sight_of(world: &Context, actor: Id) -> i32 {
    world.read::<Stats>(actor).map_or(SIGHT, |stats| stats.get_or(Stat::SIGHT, SIGHT)).max(1)
}

fn hunt(InMut(&mut MonsterTurn { actor, .. }): InMut<MonsterTurn>, world: &mut Context) {
    let Some(hunter) = world.read::<Hunter>(actor) else { return };
    let sees = world.space().visible(actor, Id::PLAYER, sight_of(world, actor));
    let is_on_map = world.pos(actor).and(world.pos(Id::PLAYER)).is_some();
    if (sees || hunter.is_alert()) && is_on_map && world.attitude(actor) == Some(Attitude::Hostile)
    {
        world.edit(actor, if sees { Hunter::rouse } else { Hunter::tire });
        step_after(world, actor, Id::PLAYER, true);
    }
}

/// Has an actor close in on another. If that is a foe, it strikes when it is beside it, and runs
/// from it when it is afraid.
pub(super) fn step_after(world: &mut Context, actor: Id, other: Id, is_foe: bool) {
    let (Some(from), Some(goal)) = (world.pos(actor), world.pos(other)) else { return };
    let is_afraid =
        is_foe && world.read(actor).is_some_and(|it: &Hunter| it.is_afraid(world.read(actor)));
    let (adjacent, mut step) = (from.distance(goal) <= 1, None);
    if is_afraid || !adjacent {
        let mut trails = std::mem::take(&mut *world.resource_mut::<Trails>());
        let find = if is_afraid { Trails::flee } else { Trails::chase };
        step = find(&mut trails, world.space(), from, goal);
        *world.resource_mut() = trails;
    }
    match step {
        Some(to) => world.raise(Move::new(actor, to)),
        None if adjacent && is_foe => world.raise(Attack::new(actor, other)),
        None => {}
    }
}
