//! Adventures: what one holds, and the files that it is read from.

mod model;

pub use model::Adventure;
pub(crate) use model::*;
