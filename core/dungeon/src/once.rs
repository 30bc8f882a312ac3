//! Adding rules that several pieces of the kit need, only once.

use std::marker::PhantomData;

use grond_engine::prelude::*;

#[derive(Resource)]
struct Added<T: Send + Sync + 'static>(PhantomData<T>);

/// Whether the kit's rules for `T` have yet to be added. It says so only once for each game.
pub(crate) fn is_new<T: Send + Sync + 'static>(rules: &mut Rules) -> bool {
    let is_new = !rules.world().contains_resource::<Added<T>>();
    rules.unsaved(Added::<T>(PhantomData));
    is_new
}
