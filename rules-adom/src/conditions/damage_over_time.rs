//! The hit points that bleeding, poison and sickness take as time passes.

use grond_core::stats::{Afflict, Cure};
use grond_core::turns::Timer;

use crate::harm::{Blame, cure};
use crate::prelude::*;
use crate::skills;
use crate::words::Set;

/// The ailments of a creature that are the player's doing.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Blamed(Set<Condition>);

saved!(Blamed = "blamed");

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

fn blame(InMut(&mut Blame(sufferer, condition)): InMut<Blame>, world: &mut Context) {
    if Ailment::named(condition.key()).is_some() && world.suffers(sufferer, condition) {
        let mut blamed = world.read::<Blamed>(sufferer).copied().unwrap_or_default();
        blamed.0.insert(condition);
        world.attach(sufferer, blamed);
    }
}

fn absolve(InMut(cure): InMut<Cure>, mut blamed: Lookup<&mut Blamed>) {
    if let (Ok(mut blamed), Some(it)) = (blamed.get_mut(cure.target), Condition::of(cure.status)) {
        blamed.0.remove(it);
    }
}

fn pang(InMut(timer): InMut<Timer>, world: &mut Context) {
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
    // One who has forgiven the blow, or been calmed since, takes no new offence at each pang.
    let is_blamed = world.read::<Blamed>(sufferer).is_some_and(|it| it.0.has(ailment.condition));
    let is_enemy = world.attitude(sufferer) == Some(Attitude::Hostile);
    damage.source = (is_blamed && is_enemy).then_some(Id::PLAYER);
    world.raise(damage);
}

pub(super) fn install(rules: &mut Rules) {
    rules.handler(Phase::Before, 100, set_in).after(pang);
    rules.component::<Blamed>().resolve(blame).after(absolve);
}
