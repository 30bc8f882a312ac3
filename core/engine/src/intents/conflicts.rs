//! Finding out that a system's parameters conflict, which Bevy tells only by a panic.

use std::any::Any;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_INITIALISING: Cell<bool> = const { Cell::new(false) };
}

fn is_conflict(payload: &dyn Any) -> bool {
    payload.downcast_ref::<String>().is_some_and(|message| message.contains("conflict"))
}

/// Runs `initialise`, and gives `None` if Bevy finds a conflict. That one panic is kept from the
/// program's panic hook; any other goes on as usual.
pub(super) fn unless_conflicting<T>(initialise: impl FnOnce() -> T) -> Option<T> {
    wrap_panic_hook();
    IS_INITIALISING.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(initialise));
    IS_INITIALISING.set(false);
    match result {
        Ok(value) => Some(value),
        Err(payload) if is_conflict(payload.as_ref()) => None,
        Err(payload) => panic::resume_unwind(payload),
    }
}

fn wrap_panic_hook() {
    static WRAPPED: Once = Once::new();
    // Where a panic aborts, its message is all that the programmer gets.
    if cfg!(panic = "unwind") && !std::thread::panicking() {
        WRAPPED.call_once(|| {
            let hook = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                if !(IS_INITIALISING.get() && is_conflict(info.payload())) {
                    hook(info);
                }
            }));
        });
    }
}
