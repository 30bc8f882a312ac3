//! Body, Mind and Soul, which every creature has.
//!
//! Each is one of the core's pools. The core's stats follow their current points, so that any
//! game's combat and magic find the numbers that they expect.

use grond_core::prelude::*;
use grond_core::stats::Healed;
use smallvec::SmallVec;

/// One of the three: its names, its pool, and the core's stats that follow it.
pub(super) struct Aspect {
    pub(super) key: &'static str,
    pub(super) label: &'static str,
    pub(super) pool: Pool,
    pub(super) stats: &'static [Stat],
}

pub(super) const ASPECTS: [Aspect; 3] = [
    Aspect {
        key: "body",
        label: "Body",
        pool: Pool::HEALTH,
        stats: &[Stat::STRENGTH, Stat::AGILITY],
    },
    Aspect { key: "mind", label: "Mind", pool: Pool::POWER, stats: &[Stat::INTELLECT] },
    Aspect { key: "soul", label: "Soul", pool: Pool::SPIRIT, stats: &[Stat::WILL, Stat::CHARISMA] },
];

/// The numbers of a creature with these points of Body, Mind and Soul.
pub(crate) fn creature(level: i32, points: [i32; 3]) -> (Pools, Stats) {
    let (mut pools, mut stats) = (Pools::default(), Stats::default().with(Stat::LEVEL, level));
    for (aspect, points) in ASPECTS.iter().zip(points) {
        // ROG manual: a creature dies when any stat goes negative.
        pools.provide(aspect.pool, points, Fatal::BelowZero);
        aspect.stats.iter().for_each(|&stat| stats.set(stat, points));
    }
    (pools, stats)
}

/// A handler that brings the stats up to date with the pool that an intent has changed.
fn follow<I: Intent>(changed: fn(&I) -> (Id, Pool)) -> impl Fn(InMut<I>, &mut Context) {
    move |InMut(intent), world| {
        let (id, pool) = changed(intent);
        if let Some(aspect) = ASPECTS.iter().find(|aspect| aspect.pool == pool)
            && let Some(points) = world.read::<Pools>(id).map(|pools| pools.current(pool))
            && let Some(stats) = world.write::<Stats>(id)
        {
            aspect.stats.iter().for_each(|&stat| stats.set(stat, points));
        }
    }
}

/// ROG manual: a round opens with the player regaining a point of each stat that is below its
/// maximum. Monsters regain nothing.
fn regenerate(_: InMut<TurnPassed>, world: &mut Context) -> Result {
    let mut low = SmallVec::<[Pool; 3]>::new();
    let pools = world.require::<Pools>(Id::PLAYER)?.iter();
    pools.filter(|(_, gauge)| gauge.missing() > 0).for_each(|(pool, _)| low.push(pool));
    for pool in low {
        world.raise(Heal::new(Id::PLAYER, pool, 1));
    }
    Ok(())
}

pub(super) fn install(rules: &mut Rules) {
    rules.event::<Healed>();
    rules
        .after(regenerate)
        .after(follow(|damage: &Damage| (damage.target, damage.pool)))
        .after(follow(|heal: &Heal| (heal.target, heal.pool)))
        .after(follow(|spend: &Spend| (spend.target, spend.pool)))
        .after(follow(|grow: &Grow| (grow.target, grow.pool)));
}
