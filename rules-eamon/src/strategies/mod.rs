//! proptest strategies for Eamon's characters and adventures.
//!
//! ```
//! use grond_core::prelude::*;
//! use grond_core::testing::Checker;
//! use grond_core::testing::proptest::prelude::*;
//! use grond_eamon::{EamonPlugins, attachments, strategies};
//!
//! proptest!(ProptestConfig::with_cases(4), |(adventure in strategies::adventure())| {
//!     let game = Game::builder().attach(attachments::ADVENTURE, adventure).add_plugins(EamonPlugins);
//!     Checker::new(|seed| game.clone().seed(seed).build()).cases(1).steps(20).run()?;
//! });
//! ```

mod adventure;
mod character;

pub use adventure::adventure;
pub use character::character;
