//! The programs are in `examples/`. This library only has the code in the docs tested.

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/formats.md")]
struct Formats;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/kit.md")]
struct Kit;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/levels.md")]
struct Levels;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/plugins.md")]
struct Plugins;
