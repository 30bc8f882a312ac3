//! The skills that make, mend and judge things.

use grond_core::prelude::*;

pub(crate) fn install(_: &mut Rules) {}
