//! The two forms that a handler may have.

use std::any::type_name;

use bevy_ecs::prelude::{InMut, IntoSystem, Result, System, World};

use crate::context::Context;
use crate::errors::Fault;
use crate::intents::{Intent, Run};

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
    /// The handler's name, and what runs it.
    #[doc(hidden)]
    fn into_handler(self, world: &mut World) -> (String, Run<I>);
}

/// Marks the handlers that take a [`Context`].
#[doc(hidden)]
pub struct WithContext;

/// Marks the handlers that are Bevy systems.
#[doc(hidden)]
pub struct AsSystem;

fn failed(system: &str, error: &dyn ToString) -> Fault {
    Fault::Failed { system: system.to_owned(), reason: error.to_string().trim_end().to_owned() }
}

impl<I: Intent, F> IntoHandler<I, (WithContext, ())> for F
where
    F: Fn(InMut<I>, &mut Context) + Send + Sync + 'static,
{
    fn into_handler(self, _: &mut World) -> (String, Run<I>) {
        let run = move |intent: &mut I, world: &mut World| {
            self(InMut(intent), &mut Context::of_mut(world));
            Ok(())
        };
        (type_name::<F>().to_owned(), Box::new(run))
    }
}

impl<I: Intent, F> IntoHandler<I, (WithContext, Result)> for F
where
    F: Fn(InMut<I>, &mut Context) -> Result + Send + Sync + 'static,
{
    fn into_handler(self, _: &mut World) -> (String, Run<I>) {
        let run = move |intent: &mut I, world: &mut World| {
            self(InMut(intent), &mut Context::of_mut(world))
                .map_err(|error| failed(type_name::<F>(), &error))
        };
        (type_name::<F>().to_owned(), Box::new(run))
    }
}

impl<I: Intent, M, S: IntoSystem<InMut<'static, I>, (), M>> IntoHandler<I, (AsSystem, M)> for S {
    fn into_handler(self, world: &mut World) -> (String, Run<I>) {
        let mut system = IntoSystem::into_system(self);
        system.initialize(world);
        let name = system.name().to_string();
        let run = move |intent: &mut I, world: &mut World| {
            system.run(intent, world).map_err(|error| {
                // Bevy would keep the handler's commands for its next run, maybe in another game.
                system.apply_deferred(world);
                failed(&system.name().to_string(), &error)
            })
        };
        (name, Box::new(run))
    }
}
