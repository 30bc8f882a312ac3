//! Time stamps, and numbers that differ each time.

use std::hash::{BuildHasher, RandomState};
use std::time::{SystemTime, UNIX_EPOCH};

/// Seconds since 1970.
pub(crate) fn stamp(time: Option<SystemTime>) -> Option<u64> {
    Some(time?.duration_since(UNIX_EPOCH).ok()?.as_secs())
}

/// A number that differs from call to call.
pub(crate) fn any_number() -> u64 {
    RandomState::new().hash_one(SystemTime::now())
}
