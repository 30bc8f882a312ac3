//! Generators of graphs of rooms: a [`Warren`] makes a [`FloorPlan`], and [`Loops`] and [`Locks`]
//! add to it.

mod floor_plan;
mod locks;
mod loops;
mod warren;

pub use floor_plan::FloorPlan;
pub use locks::Locks;
pub use loops::Loops;
pub use warren::Warren;
