//! An actor's numbers: stats with modifiers, pools that drain and fill, and status effects.
//!
//! The core names the ones that parts share. A world shows them under its own names, and any
//! plug-in may add more.

mod effects;
mod harm;
mod pools;
mod values;

pub(crate) use effects::overdue;
pub use effects::{
    Afflict, Cure, Modify, Status, StatusBegan, StatusEffect, StatusEnded, Statuses,
};
pub use harm::{Damage, Damaged, Die, Died, Grow, Heal, Healed, Spend};
pub use pools::{Fatal, Gauge, Pool, Pools};
pub(crate) use values::NORMAL_SPEED;
pub use values::{Modifier, Stat, Stats};

use crate::game::Rules;

pub(crate) fn install(rules: &mut Rules) {
    rules.component::<Stats>().component::<Pools>().component::<Statuses>();
    effects::install(rules);
    harm::install(rules);
}
