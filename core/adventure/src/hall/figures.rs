//! Changing the numbers on a character's record by hand.

use std::ops::RangeInclusive;

use grond_engine::text::unknown;

use crate::prelude::*;

/// A number on a character's record: its key, its limits and itself.
pub type Figure<'a> = (&'static str, RangeInclusive<i32>, &'a mut i32);

/// Sets the figure that `key` names. If there is none, the refusal also lists the `others`.
pub fn set_figure(all: Vec<Figure>, others: &[&str], key: &str, to: &str) -> Result<(), Refusal> {
    let keys: Vec<_> = all.iter().map(|(key, ..)| *key).chain(others.iter().copied()).collect();
    let found = all.into_iter().find(|(name, ..)| *name == folded(key));
    let (key, range, figure) = found.ok_or_else(|| Refusal::new(unknown("key", key, keys)))?;
    let (typed, least, most) = (quoted(to), range.start(), range.end());
    let why = format!("{key} cannot be {typed}; use a whole number from {least} to {most}");
    *figure = to.trim().parse().ok().filter(|it| range.contains(it)).ok_or(Refusal::new(why))?;
    Ok(())
}
