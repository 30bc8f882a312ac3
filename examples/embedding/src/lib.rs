//! The programs are in `examples/`. This library only has the README's example tested.

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
