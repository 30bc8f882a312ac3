//! A headless, deterministic core for turn-based role-playing games, on `bevy_ecs`.
//!
//! The core knows no game. [Plug-ins](Plugin) bring the rules, and a [`Game`] plays them:
//!
//! ```
//! use grond_core::prelude::*;
//!
//! /// A world: you, and a rat that bites.
//! struct Cellar;
//!
//! impl Plugin for Cellar {
//!     fn name(&self) -> &'static str { "cellar" }
//!     fn role(&self) -> Role { Role::World }
//!     fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
//!         rules.resolve(begin).resolve(bite);
//!         rules.verb(Verb::new("rest", |_, _| Ok(Rest::new(Id::PLAYER))));
//!         Ok(())
//!     }
//! }
//!
//! fn begin(_: InMut<Begin>, mut commands: Commands, mut ids: ResMut<Ids>) {
//!     let health = Pools::default().with(Pool::HEALTH, 4, Fatal::AtZero);
//!     commands.spawn((Id::PLAYER, Actor::new(Attitude::Friendly), At::new(Pos::new(0, 0)), health));
//!     commands.spawn((ids.issue(), Actor::new(Attitude::Hostile), At::new(Pos::new(1, 0)), Name::common("rat")));
//! }
//!
//! fn bite(InMut(turn): InMut<MonsterTurn>, mut intents: ResMut<Intents>) {
//!     intents.raise(Attack::new(turn.actor, Id::PLAYER));
//! }
//!
//! /// Combat: every blow lands, for 2.
//! struct SureBlows;
//!
//! impl Plugin for SureBlows {
//!     fn name(&self) -> &'static str { "sure" }
//!     fn role(&self) -> Role { Role::Combat }
//!     fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
//!         rules.resolve(strike);
//!         Ok(())
//!     }
//! }
//!
//! fn strike(InMut(attack): InMut<Attack>, mut events: ResMut<Events>, mut intents: ResMut<Intents>) {
//!     intents.raise(attack.lands(Blow::Hit, 100, 1, 2, &mut events));
//! }
//!
//! let mut game = Game::builder().seed(42).add_plugins((Cellar, SureBlows)).build()?;
//! game.act_text("rest")?;
//! assert_eq!(game.frame().messages, ["The rat hits you for 2."]);
//!
//! let checkpoint = game.snapshot();
//! game.act_text("rest")?;
//! assert_eq!(game.outcome(), Some(Outcome::Died));
//! game.restore(&checkpoint)?;
//! assert_eq!(game.outcome(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`dungeon`] has the pieces of a roguelike, from walking to a field of view.
//! [`chance`], [`grid`] and [`generation`] also work on their own, without a game.
//!
//! | Feature | Adds |
//! |---|---|
//! | `rayon` | `batch`: many games at once |
//! | `documents` | `document`, `triggers` and `adventures`: files that people write, and the scripts in them |
//! | `files` | `files` and `session`: saves and recordings on disk |
//! | `proptest` | `testing`: the property-testing kit |

pub mod actions;
#[cfg(feature = "documents")]
pub mod adventures;
mod aiming;
#[cfg(feature = "rayon")]
pub mod batch;
pub mod bots;
pub mod chance;
pub mod deeds;
#[cfg(feature = "documents")]
pub mod document;
pub mod dungeon;
pub mod ending;
pub mod events;
#[cfg(feature = "files")]
pub mod files;
pub mod frame;
pub mod game;
pub mod generation;
pub mod grid;
pub mod intents;
pub mod invariants;
pub mod items;
mod key;
mod lanes;
pub mod maps;
pub mod notice;
pub mod persistence;
pub mod prelude;
pub mod rooms;
#[cfg(feature = "files")]
pub mod session;
pub mod space;
pub mod stats;
mod streams;
#[cfg(feature = "proptest")]
pub mod testing;
pub mod text;
pub mod things;
#[cfg(feature = "documents")]
pub mod triggers;
pub mod turns;

pub use bevy_ecs;
pub use game::{Catalog, Game, GameBuilder, Plugin, Recipe};
pub use key::Key;
pub use streams::Streams;
