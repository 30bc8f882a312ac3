//! Gods, and the corruption of Chaos.

use grond_core::prelude::*;

pub(crate) fn install(_: &mut Rules) {}
