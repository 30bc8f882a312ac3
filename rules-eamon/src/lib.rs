//! Eamon, by Donald Brown, under the rules of Frank Black's Eamon Deluxe, as plug-ins for Grond.
//!
//! One game is a visit to the Main Hall and at most one adventure. By default the character is
//! rolled and outfitted, and starts in the bundled adventure's first room.
//!
//! ```
//! use grond_core::prelude::*;
//! use grond_eamon::{EamonPlugins, attachments};
//!
//! let adventure = r#"
//!     format = 1
//!     title = "The Shed"
//!
//!     [room.shed]
//!     description = "It smells of creosote."
//!
//!     [artifact.spade]
//!     in = "shed"
//! "#;
//! let mut game = Game::builder().attach(attachments::ADVENTURE, adventure).add_plugins(EamonPlugins).build()?;
//! game.act_text("take the spade")?;
//! assert_eq!(game.frame().messages, ["You take the spade."]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The `files` feature adds `EamonHost`, which keeps the characters on disk, and `proptest`
//! adds `strategies`.
//!
//! `docs/rules/eamon.md` has the rules, and `docs/adventures.md` the format of an adventure.

pub mod abilities;
pub mod adventure;
mod bot;
mod character;
pub mod combat;
#[cfg(feature = "files")]
mod host;
pub mod magic;
pub mod progression;
#[cfg(feature = "proptest")]
pub mod strategies;
pub mod world;

use grond_core::game::{PluginList, Plugins};

pub use character::{Armour, Arms, Character, Departed, Kept, Standing, attachments};
pub use combat::EamonCombat;
#[cfg(feature = "files")]
pub use host::EamonHost;
pub use magic::EamonMagic;
pub use progression::EamonProgression;
pub use world::EamonWorld;

/// The name that all four plug-ins share.
const NAME: &str = "eamon";

/// The whole game: [`EamonWorld`], [`EamonCombat`], [`EamonMagic`] and [`EamonProgression`].
#[derive(Clone, Copy, Debug, Default)]
pub struct EamonPlugins;

impl Plugins for EamonPlugins {
    fn add_to(self, list: &mut PluginList) {
        (EamonWorld, EamonCombat, EamonMagic, EamonProgression).add_to(list);
    }
}
