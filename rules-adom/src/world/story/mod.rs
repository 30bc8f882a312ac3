//! The story: quests, messengers and the Chaos gate.

mod gate;
mod messengers;
mod quests;
#[cfg(test)]
mod tests;

use grond_core::prelude::*;

pub(crate) use self::gate::Fate;
pub(crate) use self::quests::Quests;

pub(crate) fn install(rules: &mut Rules) {
    gate::install(rules);
    messengers::install(rules);
    quests::install(rules);
}
