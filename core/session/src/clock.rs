//! The time, and numbers that differ from run to run. In a browser, `std` has neither.

use std::hash::{BuildHasher, RandomState};
use std::time::SystemTime;

/// The time. Unlike [`SystemTime::now`], it works in a browser too.
pub fn now() -> SystemTime {
    #[cfg(target_family = "wasm")]
    return std::time::UNIX_EPOCH + std::time::Duration::from_millis(js_sys::Date::now() as u64);
    #[cfg(not(target_family = "wasm"))]
    SystemTime::now()
}

/// A number that differs from call to call.
pub fn fresh_id() -> u64 {
    #[cfg(target_family = "wasm")]
    let seed = (now(), js_sys::Math::random().to_bits());
    #[cfg(not(target_family = "wasm"))]
    let seed = now();
    RandomState::new().hash_one(seed)
}

/// A seed that differs from call to call, and is short enough to pass on to a friend.
pub fn fresh_seed() -> u64 {
    fresh_id() % 1_000_000_000
}
