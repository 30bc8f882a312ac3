//! Tests of gods.
