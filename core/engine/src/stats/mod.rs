//! An actor's numbers: stats with modifiers, pools that drain and fill, and status effects.
//!
//! The core names the ones that parts share. A world shows them under its own names, and any
//! plug-in may add more.

pub(crate) mod effects;
mod pools;
mod values;

pub use effects::{
    Afflict, Cure, Modify, Status, StatusBegan, StatusEffect, StatusEnded, Statuses, overdue,
};
pub use pools::{Fatal, Gauge, Pool, Pools};
pub(crate) use values::NORMAL_SPEED;
pub use values::{Modifier, Stat, Stats};
