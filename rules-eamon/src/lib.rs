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
mod authoring;
mod bot;
mod character;
mod character_editor;
mod check;
pub mod combat;
pub mod magic;
mod model;
mod plugin;
mod prelude;
pub mod progression;
#[cfg(feature = "proptest")]
pub mod strategies;
pub mod world;

use grond_core::game::{PluginList, Plugins};

pub use authoring::EamonGame;
pub use character::{Armour, Arms, Character, Kept};
pub use combat::EamonCombat;
pub use grond_adventure::{Departed, Standing, attachments};
pub use magic::EamonMagic;
pub use plugin::EamonWorld;
pub use progression::EamonProgression;

/// Eamon's host. It keeps the characters on file, offers the adventures that have been added, and
/// leads from each back to the Main Hall.
///
/// ```no_run
/// use grond_core::files::Home;
/// use grond_core::session::Environment;
/// use grond_core::{Catalog, Recipe};
/// use grond_eamon::{EamonHost, EamonPlugins};
///
/// let catalog = Catalog::new().add_plugins(EamonPlugins);
/// let environment = Environment::new(catalog, Home::find()).with_host(EamonHost::new());
/// let mut session = environment.start(Recipe::new("eamon").set("create", "ask"), None)?;
/// session.host_at(&environment);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(feature = "files")]
pub type EamonHost = grond_adventure::HallHost<Character>;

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
