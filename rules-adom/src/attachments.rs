//! The names under which a game takes a user's files, as [attachments](grond_core::Recipe::attach).
//!
//! ```
//! use grond_adom::{AdomPlugins, attachments};
//! use grond_core::prelude::*;
//!
//! let recipe = Recipe::new("adom").attach(attachments::KEYMAP, "search = f");
//! let game = Catalog::new().add_plugins(AdomPlugins).start(&recipe)?;
//! assert_eq!(game.guide().command('f'.into()), Some(&Command::Act(Action::new("search"))));
//! # Ok::<(), BuildError>(())
//! ```

/// The configuration, in the syntax of the manual's Appendix B.
pub const CONFIG: &str = "adom.cfg";

/// Keys that take the place of the standard ones.
pub const KEYMAP: &str = "adom.kbd";

/// What the name of each file of tables begins with. They apply in the order of their names.
pub const CONTENT: &str = "content/";
