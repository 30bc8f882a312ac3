//! Handlers that act only under a condition.

use grond_core::prelude::*;

/// A handler that runs `handler` if `applies` says so when its turn comes.
pub(crate) fn only_if<I: Intent>(
    applies: impl Fn(&I, &Context) -> bool,
    handler: impl Fn(InMut<I>, &mut Context),
) -> impl Fn(InMut<I>, &mut Context) {
    move |intent, world| {
        if applies(&intent, world) {
            handler(intent, world);
        }
    }
}
