//! Growing hungry, and starving. The manual gives no numbers.

use grond_core::dungeon::{self, HungerChanged, HungerState};

use crate::character::Hunger;
use crate::prelude::*;

/// The most that a stomach holds.
const FULL: i32 = 6_000;
/// Each so many points below nothing cost a 25th of the hit points.
const PANG: i32 = 10;

/// The points that one with this appetite uses in that turn: on average one, and at least a tenth.
pub(super) fn digested(turn: u64, appetite: i32) -> i32 {
    let (rate, turn) = ((100 + appetite).max(10), (turn % 100) as i32);
    (turn + 1) * rate / 100 - turn * rate / 100
}

fn feel(InMut(change): InMut<HungerChanged>, world: &mut Context) {
    let sentence = match world.resource::<Stomach>().hunger() {
        Hunger::Starving => "You are starving!",
        Hunger::VeryHungry => "You are very hungry.",
        Hunger::Hungry => "You are hungry.",
        Hunger::Fed if change.is_fuller => "You are no longer hungry.",
        Hunger::Fed => "You no longer feel full.",
        Hunger::Satiated => "You are satiated.",
        Hunger::Bloated => "You are bloated.",
    };
    world.say("hunger", sentence);
    world.raise(Refresh::default());
}

/// ADOM manual, "Speed": a full stomach slows, and so does starving.
fn add_hunger(InMut(Refresh(modifiers)): InMut<Refresh>, stomach: Res<Stomach>) {
    let (speed, dv) = match stomach.hunger() {
        Hunger::Starving => (-15, -3),
        Hunger::VeryHungry => (-5, -1),
        Hunger::Hungry | Hunger::Fed => (0, 0),
        Hunger::Satiated => (-3, 0),
        Hunger::Bloated => (-10, -1),
    };
    modifiers.add(Bonus::Speed, speed);
    modifiers.add(Bonus::Dv, dv);
}

pub(super) fn install(rules: &mut Rules) {
    let mut hunger = dungeon::Hunger::new(FULL, Hunger::BELOW.map(HungerState::new).into());
    hunger.pang = PANG;
    hunger.appetite = |world| digested(world.turn(), world.bonus(Bonus::Appetite));
    hunger.nutrition = |world, points| scaled(points, world.bonus(Bonus::Nutrition));
    rules.digestion(hunger).after(feel).before(add_hunger);
}
