//! What a [`Context`](super::Context) notes of writes, so that what has not changed is not read again.

use std::any::TypeId;

use bevy_ecs::change_detection::Tick;
use bevy_ecs::prelude::World;
use bevy_ecs::query::Access;

use super::Intents;
use crate::level::Level;
use crate::stat::Stats;
use crate::things::{Actor, Look};

/// Differs from an earlier one if, since then, a thing may have come or gone, or the `Level` or a
/// thing's `Actor`, `Look` or `Stats` may have changed. A `Move` alone does not count. Two that
/// were taken in different steps always differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(pub(super) Tick, pub(super) u32);

/// What code that borrows the `World` may do, besides writing to other resources and components.
#[derive(Clone, Copy)]
pub(super) struct Loan {
    /// Raise intents.
    pub(super) queue: bool,
    /// Make a new [`Revision`].
    pub(super) revises: bool,
}

impl Loan {
    /// What a Bevy system with this access may do.
    pub(super) fn to(access: &Access, world: &mut World) -> Self {
        let intents = world.register_component::<Intents>();
        let mut written =
            world.components().iter_registered().filter(|(id, _)| access.has_write(*id));
        let revises = written.any(|(_, it)| it.type_id().is_some_and(is_revised));
        Self { queue: access.has_read(intents), revises }
    }
}

/// Whether a [`Revision`] covers this component or resource.
#[inline(always)]
pub(super) fn is_revised(id: TypeId) -> bool {
    [TypeId::of::<Actor>(), TypeId::of::<Look>(), TypeId::of::<Stats>(), TypeId::of::<Level>()]
        .contains(&id)
}

/// What rules may have written to since the scheduler last asked, which it must read again.
#[derive(Clone, Copy, Default)]
pub(crate) struct Written {
    pub(crate) turns: bool,
    /// Any resource but the turns, the dice, the events and the index.
    pub(crate) others: bool,
}
