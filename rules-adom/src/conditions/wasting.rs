//! The hit points that bleeding, poison and sickness take as time passes.

use grond_core::prelude::*;
use grond_core::stats::Afflict;
use grond_core::turns::Timer;

use crate::content::{Condition, Skill};
use crate::harm::cure;
use crate::skills;
use crate::stage::Stage;
use crate::words::Word;

struct Ailment {
    condition: Condition,
    /// Turns between its pangs.
    period: u64,
    /// A pang takes one hit point, and one more for each so many of the maximum.
    share: i32,
    cause: &'static str,
    sentence: &'static str,
}

const AILMENTS: [Ailment; 3] = [
    Ailment {
        condition: Condition::Bleeding,
        period: 1,
        share: 100,
        cause: "loss of blood",
        sentence: "{A} {bleed|bleeds} for {n}.",
    },
    Ailment {
        condition: Condition::Poisoned,
        period: 2,
        share: 40,
        cause: "poison",
        sentence: "Poison racks {a} for {n}.",
    },
    Ailment {
        condition: Condition::Sick,
        period: 4,
        share: 25,
        cause: "a wasting sickness",
        sentence: "Fever wastes {a} for {n}.",
    },
];

/// How far a check of Healing must succeed to end a sickness.
const RECOVERY_MARGIN: i32 = 50;

impl Ailment {
    fn named(key: Key) -> Option<&'static Self> {
        AILMENTS.iter().find(|ailment| ailment.condition.key() == key)
    }

    /// Pangs keep to the clock, so that a fresh dose does not put the next one off.
    fn await_pang(&self, sufferer: Id, turns: &mut Turns) {
        let delay = self.period - turns.turn() % self.period;
        turns.set_timer(delay as u32, Timer::new(self.condition.key(), sufferer));
    }
}

/// It is set before the core's timer for the condition's end, so that one turn has one pang.
fn set_in(InMut(afflict): InMut<Afflict>, mut turns: ResMut<Turns>) {
    if let Some(ailment) = Ailment::named(afflict.status.key()) {
        turns.cancel_timer(Timer::new(ailment.condition.key(), afflict.target));
        ailment.await_pang(afflict.target, &mut turns);
    }
}

fn pang(InMut(timer): InMut<Timer>, world: &mut World) {
    let (Some(ailment), sufferer) = (Ailment::named(timer.name), timer.subject) else { return };
    let suffers = world.is_alive(sufferer) && world.suffers(sufferer, ailment.condition);
    let Some(health) = world.gauge(sufferer, Pool::HEALTH).filter(|_| suffers) else { return };
    ailment.await_pang(sufferer, &mut world.resource_mut());
    if sufferer == Id::PLAYER && ailment.condition != Condition::Bleeding {
        let is_sick = ailment.condition == Condition::Sick;
        match skills::margin(world, Skill::Healing, if is_sick { 0 } else { -25 }) {
            Some(RECOVERY_MARGIN..) if is_sick => return cure(world, sufferer, Condition::Sick),
            Some(0..) => return,
            _ => {}
        }
    }
    let amount = 1 + health.max / ailment.share;
    world.log(Notice::new("pang", ailment.sentence).of(sufferer).amount(amount));
    let mut damage = Damage::new(sufferer, Pool::HEALTH, amount).because(ailment.cause);
    // What ails an enemy is nearly always the player's work, and they are credited with its death.
    damage.source = (world.attitude(sufferer) == Some(Attitude::Hostile)).then_some(Id::PLAYER);
    world.raise(damage);
}

pub(super) fn install(rules: &mut Rules) {
    rules.handler(Phase::Before, 100, set_in).after(pang);
}
