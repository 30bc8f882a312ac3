//! What the checker has to say while it runs.

use std::fmt;
use std::time::Duration;

use grond_engine::text::printable;

use super::coverage::Coverage;
use super::failure::Failure;

/// How a run is going. It displays as one line.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum News<'a> {
    /// Nothing is broken yet. It comes about once a second.
    Exploring(&'a Coverage),
    /// An invariant is broken, and shrinking is about to begin.
    Broken {
        /// The failure as it was found.
        failure: &'a Failure,
        /// How long the run had gone on by then.
        after: Duration,
    },
    /// The shortest failure so far has this many moves. It comes about once a second.
    Shrinking(usize),
}

impl fmt::Display for News<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exploring(so_far) => {
                write!(f, "Exploring: {} steps", so_far.steps())?;
                match (so_far.deepest(), so_far.rooms()) {
                    (0, 0) => Ok(()),
                    (0, rooms) => write!(f, ", {rooms} rooms"),
                    (depth, _) => write!(f, ", level {depth}"),
                }
            }
            Self::Broken { failure, after } => write!(
                f,
                "\"{}\" is broken, after {:.1} s: {}. Shrinking {} moves.",
                failure.invariant(),
                after.as_secs_f32(),
                printable(failure.finding().trim_end_matches('.')),
                failure.lines.len()
            ),
            Self::Shrinking(moves) => write!(f, "Shrinking: {moves} moves"),
        }
    }
}
