//! Creation.
