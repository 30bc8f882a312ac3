//! Tests of magic.
