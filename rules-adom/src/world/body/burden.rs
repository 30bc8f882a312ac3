//! The weight that the player carries. The manual names the levels; the numbers are ours.

use grond_core::items::load;

use super::summing::{DERIVED, attribute_with};
use crate::prelude::*;

pub(super) const COINS_PER_STONE: i32 = 100;

/// The least loads, in stones, at which one is burdened, strained, very strained and overburdened.
pub(crate) fn thresholds(strength: i32, carrying: i32) -> [i32; 4] {
    let first = scaled(250 + 75 * strength, carrying).max(2);
    [first, first * 3 / 2, first * 2, first * 3]
}

/// What the player carries, in stones, with their gold.
pub(crate) fn carried(world: &Context) -> i64 {
    load(world, Id::PLAYER) + i64::from(world.resource::<Purse>().0 / COINS_PER_STONE)
}

/// What a burden adds to speed, to DV and to hit, and in percent to appetite.
const fn effects(burden: Burden) -> [i32; 4] {
    match burden {
        Burden::Unburdened => [0, 0, 0, 0],
        Burden::Burdened => [-5, -1, 0, 10],
        Burden::Strained => [-10, -3, -2, 25],
        Burden::VeryStrained => [-20, -6, -4, 50],
        Burden::Overburdened => [-40, -9, -6, 100],
    }
}

fn weigh(InMut(Refresh(modifiers)): InMut<Refresh>, world: &mut Context) {
    let strength = attribute_with(world, modifiers, Attribute::Strength);
    let (limits, load) = (thresholds(strength, modifiers.get(Bonus::Carrying)), carried(world));
    let burden = Burden::ALL[limits.iter().filter(|limit| load >= i64::from(**limit)).count()];
    let bonuses = [Bonus::Speed, Bonus::Dv, Bonus::Hit, Bonus::Appetite];
    bonuses
        .into_iter()
        .zip(effects(burden))
        .for_each(|(bonus, amount)| modifiers.add(bonus, amount));
    if std::mem::replace(&mut *world.resource_mut(), burden) != burden {
        let sentence = match burden {
            Burden::Unburdened => "You move freely again.",
            Burden::Burdened => "You are burdened by your load.",
            Burden::Strained => "You are strained by your load.",
            Burden::VeryStrained => "You are very strained by your load.",
            Burden::Overburdened => "You cannot take a step under your load! Drop something.",
        };
        world.say("burden", sentence);
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.handler(Phase::Before, DERIVED, weigh);
}
