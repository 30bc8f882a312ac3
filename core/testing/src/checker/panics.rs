//! Catching panics without printing them, since shrinking repeats one hundreds of times.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use super::laws::{Breach, Checked, NO_PANIC};

thread_local! {
    static CATCHING: Cell<bool> = const { Cell::new(false) };
    static LAST_PLACE: Cell<Option<String>> = const { Cell::new(None) };
}

/// Runs `work`, and turns a panic into a breach. Panics on other threads print as before.
pub(super) fn caught<T>(work: impl FnOnce() -> Checked<T>) -> Checked<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |info| match CATCHING.get() {
            true => LAST_PLACE.set(info.location().map(ToString::to_string)),
            false => earlier(info),
        }));
    });
    let was_catching = CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    CATCHING.set(was_catching);
    result.unwrap_or_else(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        let place = LAST_PLACE.take().map(|place| format!(", at {place}")).unwrap_or_default();
        Err(Breach::new(NO_PANIC, format!("{}{place}", text.replace('\n', " "))))
    })
}
