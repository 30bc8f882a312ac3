//! The Dungeons of ROG, by Willard Goosey, as plug-ins for Grond.
//!
//! Go down 26 levels, kill the Tandy Warlock, and climb out again.
//!
//! ```
//! use grond_core::prelude::*;
//! use grond_rog::RogPlugins;
//!
//! let mut game = Game::builder().seed(42).set("name", "Ada").add_plugins(RogPlugins).build()?;
//! game.act_text("zap e")?;
//! assert_eq!(game.turn(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `docs/rules/rog.md` lists the manual's rules and, apart, the choices made where it is silent.

pub mod combat;
pub mod magic;
pub mod progression;
#[cfg(feature = "proptest")]
pub mod strategies;
pub mod world;

use grond_core::game::{PluginList, Plugins};

pub use combat::RogCombat;
pub use magic::RogMagic;
pub use progression::RogProgression;
pub use world::RogWorld;

/// The name that all four plug-ins share.
const NAME: &str = "rog";

/// The whole game: [`RogWorld`], [`RogCombat`], [`RogMagic`] and [`RogProgression`].
#[derive(Clone, Copy, Debug, Default)]
pub struct RogPlugins;

impl Plugins for RogPlugins {
    fn add_to(self, list: &mut PluginList) {
        (RogWorld, RogCombat, RogMagic, RogProgression).add_to(list);
    }
}
