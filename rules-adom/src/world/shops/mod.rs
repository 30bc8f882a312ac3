//! Shops.

use grond_core::prelude::*;

pub(crate) fn install(_: &mut Rules) {}
