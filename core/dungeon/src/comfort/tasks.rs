//! Actions of the player's that go on for many turns, unless something disturbs them.

use bevy_ecs::component::Mutable;
use grond_engine::prelude::*;
use grond_engine::stats::Afflict;
use grond_engine::turns::PlayerTurn;

use crate::levels::Enter;

/// A resource that holds what the player keeps doing, such as a long walk.
/// [`ComfortRules::long_task`](crate::ComfortRules::long_task) gives it the player's turns.
///
/// The resource's default is no task. It is set to that when the player is attacked, hurt or given
/// a status, and when they leave the level.
pub trait LongTask: Resource<Mutability = Mutable> + Default {
    /// Whether there is a task.
    fn is_under_way(&self) -> bool;

    /// Takes one more turn, and returns what is then left to do. If it returns `None`, it must take
    /// no turn, and the player chooses again.
    fn go_on(self, world: &mut Context) -> Option<Self>;
}

pub(super) fn add_long_task<T: LongTask>(rules: &mut Rules) {
    // After all that may cost the player their turn.
    rules.handler(Phase::Before, 1_000, take_turn::<T>);
    rules.after(stop_for::<T, _>(|it: &Damage| it.target));
    rules.after(stop_for::<T, _>(|it: &Afflict| it.target));
    rules.after(stop_for::<T, _>(|it: &Attack| it.target));
    rules.after(stop_for::<T, _>(|_: &Enter| Id::PLAYER));
}

fn take_turn<T: LongTask>(_: InMut<PlayerTurn>, world: &mut Context) {
    if world.resource::<T>().is_under_way()
        && let Some(rest) = std::mem::take(&mut *world.resource_mut::<T>()).go_on(world)
    {
        *world.resource_mut() = rest;
        world.resource_mut::<Turns>().keep_busy();
        world.cancel();
    }
}

/// A handler that ends the task when an intent concerns the player.
fn stop_for<T: LongTask, I: Intent>(target: fn(&I) -> Id) -> impl Fn(InMut<I>, &mut Context) {
    move |InMut(intent), world| {
        if target(intent) == Id::PLAYER {
            *world.resource_mut() = T::default();
        }
    }
}
