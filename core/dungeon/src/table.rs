//! What the pieces' tables have in common: depths, defaults, and refusing what makes no sense.

use grond_engine::prelude::*;
use serde::{Deserialize, Deserializer, de};

/// The depths at which something is found. It is written `[first, last]`, or `[first]` for that
/// depth and all below. The default is every depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Vec<i32>")]
pub struct Depths {
    first: i32,
    last: i32,
}

impl Depths {
    /// Whether `depth` is among them.
    pub const fn contains(self, depth: i32) -> bool {
        self.first <= depth && depth <= self.last
    }
}

impl Default for Depths {
    fn default() -> Self {
        Self { first: i32::MIN, last: i32::MAX }
    }
}

impl TryFrom<Vec<i32>> for Depths {
    type Error = &'static str;

    fn try_from(written: Vec<i32>) -> Result<Self, Self::Error> {
        match written[..] {
            [first] => Ok(Self { first, last: i32::MAX }),
            [first, last] if first <= last => Ok(Self { first, last }),
            _ => Err("write depths as [first, last], or as [first] for that one and all below"),
        }
    }
}

/// The weight of a row that gives none.
pub(crate) const fn usual_weight() -> u16 {
    10
}

pub(crate) const fn yes() -> bool {
    true
}

/// Gives a row that has no name its key for one, with spaces for `_`.
pub(crate) fn name_by_key(name: &mut String, key: Key) {
    if name.trim().is_empty() {
        *name = key.as_str().replace('_', " ");
    }
}

/// Reads a number from 0 to 100.
pub(crate) fn percent<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i32, D::Error> {
    match i32::deserialize(deserializer)? {
        percent @ 0..=100 => Ok(percent),
        other => Err(de::Error::custom(format_args!("{other} is no percentage; use 0 to 100"))),
    }
}

/// Has the build fail with the `advice` unless the table `is_sound`.
pub(crate) fn require(rules: &mut Rules, is_sound: bool, advice: impl Into<String>) {
    if !is_sound {
        rules.reject(BuildError::Content(advice.into()));
    }
}
