//! The two forms that a handler may have.

use std::any::type_name;

use bevy_ecs::prelude::{InMut, IntoSystem, Result, System, World};

use super::changes::Writes;
use super::conflicts::unless_conflicting;
use super::{Context, Intent};
use crate::errors::{BuildError, Fault};

/// A function that can handle the intent `I`. It returns `()` or `Result`, and is either
///
/// - `fn(InMut<I>, &mut Context)`, which costs least to run, or
/// - a Bevy system whose input is `InMut<I>`.
///
/// `Marker` only tells the forms apart, and is always inferred.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a handler",
    note = "write `fn(InMut<YourIntent>, &mut Context)`, or a system whose input is `InMut<YourIntent>`"
)]
pub trait IntoHandler<I: Intent, Marker> {
    #[doc(hidden)]
    fn into_handler(self, world: &mut World) -> Result<Handler<I>, BuildError>;
}

/// A handler of either form, ready to run.
pub struct Handler<I> {
    pub(super) name: String,
    pub(super) run: Run<I>,
    pub(super) has_run: bool,
}

/// It gives false if the handler was skipped.
type Run<I> = Box<dyn FnMut(&mut I, &mut Context) -> Result<bool, Box<Fault>> + Send + Sync>;

/// A handler of either form, as [`Intent::default_resolver`] returns it.
pub struct Resolver<I>(pub(super) Prepare<I>);

type Prepare<I> = Box<dyn FnOnce(&mut World) -> Result<Handler<I>, BuildError>>;

impl<I: Intent> Resolver<I> {
    /// The resolver that runs `handler`.
    pub fn new<M>(handler: impl IntoHandler<I, M> + 'static) -> Self {
        Self(Box::new(|world| handler.into_handler(world)))
    }
}

/// Marks the handlers that take a [`Context`].
pub struct WithContext;

/// Marks the handlers that are Bevy systems.
pub struct AsSystem;

#[cold]
fn failed(system: &str, error: &dyn ToString) -> Box<Fault> {
    let reason = error.to_string().trim_end().to_owned();
    Box::new(Fault::Failed { system: system.to_owned(), reason })
}

impl<I: Intent> Handler<I> {
    fn new(
        name: &str,
        run: impl FnMut(&mut I, &mut Context) -> Result<bool, Box<Fault>> + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.to_owned(), run: Box::new(run), has_run: false }
    }

    /// The handler, skipped whenever `applies` says no.
    pub(crate) fn only_if(
        mut self,
        applies: impl Fn(&I, &World) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self::new(&self.name, move |intent, world| {
            if applies(intent, world) { (self.run)(intent, world) } else { Ok(false) }
        })
    }

    fn of_system(
        mut system: impl System<In = InMut<'static, I>, Out = ()>,
        world: &mut World,
    ) -> Result<Self, BuildError> {
        let name = system.name().to_string();
        let access = unless_conflicting(|| system.initialize(world))
            .ok_or_else(|| BuildError::Parameters { handler: name.clone() })?;
        let may_spawn = access.is_exclusive() || system.has_deferred();
        let writes = Writes::of_system(access.to_filtered_access_set().combined_access(), world);
        let writes = if may_spawn { Writes::ALL } else { writes };
        Ok(Self::new(&name, move |intent, context| {
            let world = context.lend(writes);
            let result = system.run(intent, world).map_err(|error| {
                // Bevy would keep the handler's commands for its next run, maybe in another game.
                system.apply_deferred(world);
                failed(&system.name().to_string(), &error)
            });
            context.reclaim();
            result.map(|()| true)
        }))
    }
}

impl<I: Intent, F> IntoHandler<I, (WithContext, ())> for F
where
    F: Fn(InMut<I>, &mut Context) + Send + Sync + 'static,
{
    fn into_handler(self, _: &mut World) -> Result<Handler<I>, BuildError> {
        Ok(Handler::new(type_name::<F>(), move |intent, world| {
            self(InMut(intent), world);
            world.reclaim();
            Ok(true)
        }))
    }
}

impl<I: Intent, F> IntoHandler<I, (WithContext, Result)> for F
where
    F: Fn(InMut<I>, &mut Context) -> Result + Send + Sync + 'static,
{
    fn into_handler(self, _: &mut World) -> Result<Handler<I>, BuildError> {
        Ok(Handler::new(type_name::<F>(), move |intent, world| {
            let result = self(InMut(intent), world);
            world.reclaim();
            result.map(|()| true).map_err(|error| failed(type_name::<F>(), &error))
        }))
    }
}

impl<I: Intent, M, S: IntoSystem<InMut<'static, I>, (), M>> IntoHandler<I, (AsSystem, M)> for S {
    fn into_handler(self, world: &mut World) -> Result<Handler<I>, BuildError> {
        Handler::of_system(IntoSystem::into_system(self), world)
    }
}
