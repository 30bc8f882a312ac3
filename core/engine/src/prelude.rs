//! What nearly every plug-in needs. `grond_core::prelude` has all of it.

pub use bevy_ecs::prelude::{
    Bundle, Commands, Component, InMut, Query, Res, ResMut, Resource, Result, With, Without, World,
};
pub use grond_grid::chance::{Dice, Stream};
pub use grond_grid::grid::{Direction, Grid, Pos, Tile};

pub use crate::actions::{Action, Command, Prompt, Question, Questions, Refusal, Verb};
pub use crate::combat::{Aim, Attack, Blow, Cast, Damage, Die, Grow, Heal, Rest, Spell, Spend};
pub use crate::ending::{Begin, Finish, Outcome};
pub use crate::errors::BuildError;
pub use crate::events::{Event, Events, Narrator};
pub use crate::frame::{Field, Frame, Scene};
pub use crate::game::{Bot, Catalog, Game, Plugin, Plugins, Rules, View};
pub use crate::glyph::{Colour, Glyph};
pub use crate::intents::{Context, Intent, Intents, Phase};
pub use crate::key::Key;
pub use crate::notice::Notice;
pub use crate::recipe::Recipe;
pub use crate::role::Role;
pub use crate::saved::Saved;
pub use crate::space::{Introduce, Level, Move, Remove, Space, Spatial, Spawn};
pub use crate::stats::{Fatal, Pool, Pools, Stat, Stats};
pub use crate::streams::Streams;
pub use crate::things::{
    Actor, At, Attitude, Id, Ids, Item, Look, Lookup, Name, Place, ReadThings,
};
pub use crate::turns::{MonsterTurn, TurnPassed, Turns};
