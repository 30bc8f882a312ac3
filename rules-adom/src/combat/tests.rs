//! Combat, by hand.
