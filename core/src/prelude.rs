//! What a program that plays a game, or a plug-in that adds rules, nearly always needs.
//!
//! This includes `bevy_ecs` itself, so that its derives work without a direct dependency.

pub use bevy_ecs;
pub use grond_engine::prelude::*;

#[cfg(all(feature = "adventures", feature = "files"))]
pub use crate::adventures::Reloading;
#[cfg(feature = "documents")]
pub use crate::document::TableRules;
pub use crate::dungeon::{
    ComfortRules, DialogueRules, DungeonRules, EffectRules, GroundRules, GrowthRules, ItemRules,
    MindRules, ShowLevel,
};
pub use crate::maps::DepthRules;
#[cfg(feature = "adventures")]
pub use crate::{
    adventures::{DesignerRules, LobbyRules, Reload},
    triggers::{Occur, ScriptRules},
};
