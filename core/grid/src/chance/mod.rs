//! Chance: named random streams, dice and weighted tables.
//!
//! Every draw is integer arithmetic of a fixed width, so a seed gives the same rolls everywhere.
//!
//! ```
//! use grond_grid::chance::{Dice, Stream};
//!
//! let mut combat = Stream::new(42, "combat");
//! let sword: Dice = "2d6+1".parse()?;
//! if combat.percent(65) {
//!     assert!((3..=13).contains(&sword.roll(&mut combat)));
//! }
//! # Ok::<(), grond_grid::chance::DiceError>(())
//! ```

mod dice;
mod distribution;
mod notation;
mod stream;
mod table;

pub use dice::{Dice, DiceError};
pub use distribution::{Count, Distribution};
pub use stream::Stream;
pub use table::{Table, TableError};
