//! Progression.
