//! The lock on the last target. ADOM manual, Appendix B, `Auto_Lock_Nearest`.

use grond_core::dungeon::Targeting;

use crate::prelude::*;

/// The creature that the player last aimed at.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Locked(Id);

saved!(Locked = "locked");

pub(super) const TARGETING: Targeting = Targeting {
    preferred: |world| world.read::<Locked>(Id::PLAYER).map(|locked| locked.0),
    starts_on_nearest: |world| world.resource::<Options>().auto_lock_nearest,
    remember: |world, target| world.attach(Id::PLAYER, Locked(target)),
};
