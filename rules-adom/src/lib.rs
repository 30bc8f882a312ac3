//! The rules of Ancient Domains of Mystery, by Thomas Biskup, as plug-ins for Grond.
//!
//! This is an independent implementation of the 1997 manual, with content of its own.
//!
//! ```
//! use grond_adom::AdomPlugins;
//! use grond_core::prelude::*;
//!
//! let settings = Game::builder().seed(42).set("race", "troll").set("class", "healer");
//! let mut game = settings.set("start", "dungeon").add_plugins(AdomPlugins).build()?;
//! game.act_text("rest")?;
//! assert_eq!(game.view().scene().field("depth").map(|depth| depth.value), Some(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `docs/rules/adom.md` lists the manual's rules and, apart, the choices made where it is silent.

#![cfg_attr(
    not(any(feature = "files", test)),
    allow(dead_code, unused_imports, reason = "some pieces of the world serve only the host")
)]

pub mod attachments;
mod calendar;
mod character;
mod clock;
mod combat;
mod conditions;
mod content;
mod context;
mod creature;
mod dialogue;
mod effects;
mod gear;
mod ground;
mod harm;
#[cfg(any(feature = "files", test))]
mod host;
mod macros;
mod magic;
mod mind;
mod modifiers;
mod monster;
mod offence;
mod options;
mod orders;
mod piety;
mod prelude;
mod progression;
mod skills;
#[cfg(test)]
mod test_scene;
mod topics;
mod weapon_skills;
mod words;
mod world;

pub use combat::AdomCombat;
use grond_core::dungeon::{Purse, Stomach};
use grond_core::game::PluginList;
use grond_core::prelude::*;
#[cfg(any(feature = "files", test))]
pub use host::{AdomHost, attach_config, attach_content, encoding_warnings};
pub use magic::AdomMagic;
pub use progression::AdomProgression;
pub use world::AdomWorld;

/// The name that all four plug-ins share.
const NAME: &str = "adom";

/// The whole game: [`AdomWorld`], [`AdomCombat`], [`AdomMagic`] and [`AdomProgression`].
#[derive(Clone, Copy, Debug, Default)]
pub struct AdomPlugins;

impl Plugins for AdomPlugins {
    fn add_to(self, list: &mut PluginList) {
        (AdomWorld, AdomCombat, AdomMagic, AdomProgression).add_to(list);
    }
}

/// Whether the game is played in ADOM's own world.
fn is_adom_world(rules: &Rules) -> bool {
    rules.recipe().game() == NAME
}

/// The name of one of the world's verbs in this mix. Another game's magic may have a `zap` and a
/// `pray` of its own.
fn verb_in<'a>(recipe: &Recipe, usual: &'a str) -> &'a str {
    match (recipe.setting(Role::Magic.as_str()), usual) {
        (None | Some(NAME | "none"), _) => usual,
        (_, "zap") => "wave",
        (_, "pray") => "worship",
        _ => usual,
    }
}

/// Installs what the four plug-ins share. The first of them to be built does it.
fn install_shared(rules: &mut Rules) -> Result<(), BuildError> {
    if rules.world().contains_resource::<content::Content>() {
        return Ok(());
    }
    let content = content::Content::of(rules)?;
    rules
        .unsaved(content)
        .resource::<modifiers::Modifiers>()
        .resource::<calendar::Travelled>()
        .resource::<character::Alignment>()
        .resource::<character::Burden>()
        .resource_as::<Purse>("adom.purse")
        .resource_as::<Stomach>("adom.stomach")
        .resource::<ground::Locale>()
        .resource::<options::Options>()
        .resource::<skills::Skills>()
        .component::<character::Character>()
        .component::<monster::Monster>()
        .component::<creature::Slave>()
        .component::<content::Fixture>();
    clock::install(rules);
    dialogue::install(rules);
    gear::install(rules);
    harm::install(rules);
    conditions::install(rules);
    effects::install(rules);
    Ok(())
}
