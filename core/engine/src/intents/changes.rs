//! What a [`Context`](super::Context) notes of writes, so that what has not changed is not read again.

use std::any::TypeId;

use bevy_ecs::prelude::World;
use bevy_ecs::query::Access;

use super::Intents;
use crate::level::Level;
use crate::outcome::Ending;
use crate::question::Questions;
use crate::stat::Stats;
use crate::things::{Actor, Look, Things};
use crate::turns::Turns;

/// Differs from one that a handler of the same game took earlier if, since then, a thing may have
/// come or gone, or the `Level` or a thing's `Actor`, `Look` or `Stats` may have changed. A `Move`
/// alone does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(pub(super) u64);

/// What a write to some types means for a [`Context`](super::Context).
#[derive(Clone, Copy)]
pub(super) struct Writes {
    pub(super) queue: bool,
    pub(super) index: bool,
    pub(super) turns: bool,
    pub(super) interruption: bool,
    pub(super) revision: bool,
}

impl Writes {
    pub(super) const ALL: Self =
        Self { queue: true, index: true, turns: true, interruption: true, revision: true };

    #[inline(always)]
    pub(super) fn to(types: &[TypeId]) -> Self {
        #[inline(always)]
        fn has<T: 'static>(types: &[TypeId]) -> bool {
            types.contains(&TypeId::of::<T>())
        }
        Self {
            queue: has::<Intents>(types),
            index: has::<Things>(types),
            turns: has::<Turns>(types),
            interruption: has::<Ending>(types) || has::<Questions>(types),
            revision: has::<Actor>(types)
                || has::<Look>(types)
                || has::<Stats>(types)
                || has::<Level>(types),
        }
    }

    /// What a Bevy system with this access may write to.
    pub(super) fn of_system(access: &Access, world: &World) -> Self {
        let Some(written) = access.writes().as_finite_set() else { return Self::ALL };
        let types = written.iter().filter_map(|id| world.components().get_info(id)?.type_id());
        Self::to(&types.collect::<Vec<_>>())
    }
}
