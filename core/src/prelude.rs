//! What a program that plays a game, or a plug-in that adds rules, nearly always needs.
//!
//! This includes `bevy_ecs` itself, so that its derives work without a direct dependency.

pub use bevy_ecs;
pub use bevy_ecs::prelude::{
    Bundle, Commands, Component, InMut, Query, Res, ResMut, Resource, Result, With, Without, World,
};

pub use crate::actions::{Action, Command, Prompt, Question, Questions, Refusal, Verb};
#[cfg(all(feature = "adventures", feature = "files"))]
pub use crate::adventures::Reloading;
pub use crate::bots::Bot;
pub use crate::chance::{Dice, Stream};
pub use crate::combat::{Aim, Attack, Blow, Cast, Rest, Spell};
#[cfg(feature = "documents")]
pub use crate::document::TableRules;
pub use crate::dungeon::{DungeonRules, ShowLevel};
pub use crate::ending::{Begin, Finish, Outcome};
pub use crate::events::{Event, Events, Narrator};
pub use crate::frame::{Colour, Field, Frame, Glyph, Scene};
pub use crate::game::{BuildError, Catalog, Game, Plugin, Plugins, Recipe, Role, Rules, View};
pub use crate::grid::{Direction, Grid, Pos, Tile};
pub use crate::intents::{Intent, Intents, Phase};
pub use crate::maps::DepthRules;
pub use crate::notice::Notice;
pub use crate::persistence::Saved;
pub use crate::space::{At, Introduce, Level, Move, Place, Remove, Space, Spatial, Spawn};
pub use crate::stats::{Damage, Die, Fatal, Grow, Heal, Pool, Pools, Spend, Stat, Stats};
pub use crate::things::{Actor, Attitude, Id, Ids, Item, Look, Lookup, Name, ReadThings};
pub use crate::turns::{MonsterTurn, TurnPassed, Turns};
pub use crate::{Context, Key, Streams};
#[cfg(feature = "adventures")]
pub use crate::{
    adventures::{DesignerRules, LobbyRules, Reload},
    triggers::{Occur, ScriptRules},
};
