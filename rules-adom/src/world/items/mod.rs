//! The player's things: wearing, carrying and using them.

use grond_core::prelude::*;

pub(crate) fn install(_: &mut Rules) {}
