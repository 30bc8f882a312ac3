//! One clock for the rules that have work only now and then, so that most turns run none of them.

use crate::prelude::*;

/// The turns between two ticks.
const PERIOD: u64 = 10;

/// This turn has passed. It is raised each tenth turn, and each turn in the wilderness, where one
/// takes hours.
pub(crate) struct ClockTick(u64);

intents!(notices: ClockTick);

impl ClockTick {
    /// Whether it is the tick of each `period`th turn, which must be a multiple of ten.
    pub(crate) const fn marks(&self, period: u64) -> bool {
        self.0.is_multiple_of(period)
    }
}

fn tick(_: InMut<TurnPassed>, world: &mut Context) {
    if world.turn().is_multiple_of(PERIOD) || world.resource::<Locale>().wilderness {
        world.raise(ClockTick(world.turn()));
    }
}

pub(crate) fn install(rules: &mut Rules) {
    rules.after(tick);
}
