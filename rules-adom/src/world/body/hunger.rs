//! Growing hungry, and starving. The manual gives no numbers.

use crate::character::{Feed, Hunger};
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

fn digest(_: InMut<TurnPassed>, world: &mut Context) {
    let used = digested(world.turn(), world.bonus(Bonus::Appetite));
    let mut stomach = world.resource_mut::<Stomach>();
    let after = Stomach(stomach.0.saturating_sub(used));
    // Most turns change nothing but the number.
    if after.0 >= 0 && after.hunger() == stomach.hunger() {
        *stomach = after;
    } else {
        world.raise(Feed(-used));
    }
}

fn feed(InMut(&mut Feed(amount)): InMut<Feed>, world: &mut Context) {
    let old = *world.resource::<Stomach>();
    let new = Stomach(match amount {
        1.. => old.0.max(0).saturating_add(scaled(amount, world.bonus(Bonus::Nutrition))).min(FULL),
        _ => old.0.saturating_add(amount).max(-FULL),
    });
    *world.resource_mut() = new;
    if new.hunger() != old.hunger() {
        let sentence = match new.hunger() {
            Hunger::Starving => "You are starving!",
            Hunger::VeryHungry => "You are very hungry.",
            Hunger::Hungry => "You are hungry.",
            Hunger::Fed if amount > 0 => "You are no longer hungry.",
            Hunger::Fed => "You no longer feel full.",
            Hunger::Satiated => "You are satiated.",
            Hunger::Bloated => "You are bloated.",
        };
        world.say("hunger", sentence);
        world.raise(Refresh::default());
    }
    let pangs = old.0.min(0) / PANG - new.0.min(0) / PANG;
    if let Some(health) = world.gauge(Id::PLAYER, Pool::HEALTH).filter(|_| pangs > 0) {
        let amount = pangs.saturating_mul(1 + health.max / 25);
        world.log(Notice::new("starve", "Hunger wastes you for {n}.").amount(amount));
        world.raise(Damage::new(Id::PLAYER, Pool::HEALTH, amount).because("starvation"));
    }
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
    rules.after(digest).resolve(feed).before(add_hunger);
    rules.invariant("a stomach holds no more than it can", |world| {
        match world.resource::<Stomach>().0 {
            ..=FULL => Ok(()),
            points => Err(format!("it holds {points}")),
        }
    });
}
