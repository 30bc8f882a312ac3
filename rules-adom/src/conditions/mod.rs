//! Bleeding, poison, blindness and the other conditions.

use grond_core::prelude::*;

pub(crate) fn install(_: &mut Rules) {}
