//! Default resolvers that are written with a [`Context`].

use bevy_ecs::system::{BoxedSystem, IntoSystem};
use grond_engine::prelude::*;

pub(crate) type Resolver<I> = Option<BoxedSystem<InMut<'static, I>>>;

/// A handler, as [`Intent::default_resolver`] returns one.
pub(crate) fn resolver<I: Intent>(
    handler: impl Fn(&mut I, &mut Context) + Send + Sync + 'static,
) -> Resolver<I> {
    let system = move |InMut(intent): InMut<I>, world: &mut World| {
        handler(intent, &mut Context::of_mut(world));
    };
    Some(Box::new(IntoSystem::into_system(system)))
}
