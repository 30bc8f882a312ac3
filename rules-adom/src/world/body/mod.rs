//! The player's body: its numbers, its hunger and load, and its recovery.

mod summing;

use grond_core::prelude::*;

pub(crate) fn install(rules: &mut Rules) {
    summing::install(rules);
}
