//! What outings are for.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// To get further by a short way.
    Dive,
    /// To make the player stronger, and give them more to carry.
    Grow,
    Experiment,
    Walkthrough,
}

/// A number for each aim.
pub(super) type ByAim<T> = [T; 4];
