//! The part of the most hit points and power points that follows the attributes. Ours.

use crate::prelude::*;

/// What the attributes now add to the two maxima. The rest is from birth and levels, whichever
/// game's progression gave them.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
struct Vigour([i32; 2]);

saved!(Vigour = "vigour");

const POOLS: [Pool; 2] = [Pool::HEALTH, Pool::POWER];

/// The maximum of a pool that has `own` points from birth and levels, and is ruled by an attribute
/// of this `score`.
pub(super) fn maximum(own: i32, score: i32, level: i32, percent: i32) -> i32 {
    let gift = score / 2 + (score - 10).saturating_mul(level - 1) / 4;
    scaled(own.saturating_add(gift).max(own / 2), percent).max(1)
}

fn follow<const POOL: usize>(_: InMut<Refresh>, world: &mut Context) {
    let pool = POOLS[POOL];
    let Some(gauge) = world.gauge(Id::PLAYER, pool).filter(|_| world.is_alive(Id::PLAYER)) else {
        return;
    };
    let (ruler, percent) = match pool {
        Pool::HEALTH => (Attribute::Toughness, 0),
        _ => (Attribute::Mana, world.bonus(Bonus::Power)),
    };
    let own = gauge.max.saturating_sub(world.resource::<Vigour>().0[POOL]);
    let most = maximum(own, world.attribute(ruler), world.level(Id::PLAYER), percent);
    let change = most - gauge.max;
    if change != 0 {
        world.resource_mut::<Vigour>().0[POOL] = most.saturating_sub(own);
        world.raise(Grow::new(Id::PLAYER, pool, change));
    }
    // Or putting a girdle on and off would heal.
    if change > 0 && gauge.missing() > 0 {
        world.raise(Spend::new(Id::PLAYER, pool, change));
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<Vigour>().after(follow::<0>).after(follow::<1>);
}
