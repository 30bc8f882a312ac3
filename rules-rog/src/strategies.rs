//! proptest strategies for ROG's creatures.
//!
//! ```
//! use grond_core::testing::proptest::prelude::*;
//! use grond_rog::strategies::species;
//!
//! proptest!(|(species in species(), level in 1..100)| {
//!     prop_assert!(species.points(level) <= species.points(level + 10));
//! });
//! ```

use grond_core::stats::{Pools, Stats};
use grond_core::testing::proptest::prelude::*;
use grond_core::testing::proptest::sample::select;

use crate::world::{Species, creature};

/// The components of an unhurt character of up to level 40, to put on the player in a scene.
pub fn character() -> impl Strategy<Value = (Pools, Stats)> {
    (1..=40, [1..=150, 1..=150, 1..=150]).prop_map(|(level, points)| creature(level, points))
}

/// One of the regular species.
pub fn species() -> impl Strategy<Value = &'static Species> {
    select(Vec::from_iter(Species::all()))
}
