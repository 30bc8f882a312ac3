//! Imagery!, from Dr. Evil Laboratories (1988), as plug-ins for Grond. Roy C. Riggs wrote its
//! Adventure Designer, and Kent Sullivan the manual.
//!
//! One game is a visit to the Towne and at most one adventure. By default the character is
//! rolled and outfitted, and starts in the first room of the bundled medieval adventure.
//!
//! ```
//! use grond_core::prelude::*;
//! use grond_imagery::{ImageryPlugins, attachments};
//!
//! let adventure = r#"
//!     title = "The Vault"
//!     library = "medieval"
//!
//!     [room.vault]
//!     up = "home"
//!
//!     [item.jewels]
//!     summon = "pile of jewels"
//!     in = "vault"
//! "#;
//! let mut game = Game::builder().attach(attachments::ADVENTURE, adventure).add_plugins(ImageryPlugins).build()?;
//! game.act_text("get jewels")?;
//! assert_eq!(game.frame().messages, ["You take the pile of jewels."]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The `files` feature adds `ImageryHost`, which keeps the characters on disk.
//!
//! Line numbers in comments are those of the pseudo-code in Appendix C of the Imagery! Adventure
//! Designer's Manual. `docs/rules/imagery.md` has the rules, and `docs/imagery-adventures.md` the
//! format of an adventure.

pub mod adventure;
mod authoring;
mod bot;
mod character;
mod character_editor;
mod check;
pub mod combat;
mod gear;
mod loading;
pub mod magic;
mod plugin;
mod prelude;
pub mod progression;
pub mod world;

pub use authoring::ImageryGame;
pub use character::{Character, Kept};
pub use combat::ImageryCombat;
pub use gear::{Gear, GearKind, Light};
pub use grond_adventure::{Departed, Standing, attachments};
use grond_core::game::{PluginList, Plugins};
pub use magic::ImageryMagic;
pub use plugin::ImageryWorld;
pub use progression::ImageryProgression;

/// Imagery!'s host. It keeps the characters on file, offers the adventures that have been added,
/// and leads from each back to the Towne.
#[cfg(feature = "files")]
pub type ImageryHost = grond_adventure::HallHost<Character>;

/// The name that all four plug-ins share.
const NAME: &str = "imagery";

/// The whole game: [`ImageryWorld`], [`ImageryCombat`], [`ImageryMagic`] and
/// [`ImageryProgression`].
#[derive(Clone, Copy, Debug, Default)]
pub struct ImageryPlugins;

impl Plugins for ImageryPlugins {
    fn add_to(self, list: &mut PluginList) {
        (ImageryWorld, ImageryCombat, ImageryMagic, ImageryProgression).add_to(list);
    }
}
