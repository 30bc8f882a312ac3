//! The property-testing kit. `docs/testing.md` is its reference.
//!
//! A [`Checker`] explores games. It holds them to the core's invariants, and to those that
//! their plug-ins [add](grond_engine::game::Rules::invariant). What breaks one is shrunk to a few actions.
//!
//! ```
//! use grond_core::prelude::*;
//! use grond_core::testing::Checker;
//!
//! # struct Cellar;
//! # impl Plugin for Cellar {
//! #     fn name(&self) -> &'static str { "cellar" }
//! #     fn role(&self) -> Role { Role::World }
//! #     fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
//! #         rules.resolve(|_: InMut<Begin>, mut commands: Commands| {
//! #             commands.spawn((Id::PLAYER, Actor::new(Attitude::Friendly)));
//! #         });
//! #         rules.verb(Verb::new("rest", |_, _| Ok(Rest::new(Id::PLAYER))));
//! #         Ok(())
//! #     }
//! # }
//! # struct Truce;
//! # impl Plugin for Truce {
//! #     fn name(&self) -> &'static str { "truce" }
//! #     fn role(&self) -> Role { Role::Combat }
//! #     fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
//! #         rules.resolve(|_: InMut<Attack>| {});
//! #         Ok(())
//! #     }
//! # }
//! struct Candle;
//!
//! impl Plugin for Candle {
//!     fn name(&self) -> &'static str { "candle" }
//!     fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
//!         rules.invariant("the candle lasts", |world| match world.resource::<Turns>().turn() {
//!             ..3 => Ok(()),
//!             turn => Err(format!("it is out in turn {turn}")),
//!         });
//!         Ok(())
//!     }
//! }
//!
//! let cellar = |seed| Game::builder().seed(seed).add_plugins((Cellar, Truce));
//! Checker::new(|seed| cellar(seed).build()).cases(4).assert();
//!
//! let failure = Checker::new(|seed| cellar(seed).add_plugins(Candle).build()).run().unwrap_err();
//! assert_eq!(failure.invariant(), "the candle lasts");
//! assert_eq!(failure.actions().len(), 3);
//! ```
//!
//! A test of one example sets it up with a [`MapScene`] or a [`RoomScene`], and picks its luck
//! with [`force_rolls`]. [`Odds`] holds what happens to the chances that were stated.

#[cfg(feature = "rayon")]
pub mod batch;
#[cfg(feature = "proptest")]
mod checker;
#[cfg(feature = "proptest")]
mod map_scene;
#[cfg(feature = "proptest")]
mod odds;
#[cfg(feature = "proptest")]
mod rolls;
#[cfg(feature = "proptest")]
mod room_scene;
#[cfg(feature = "proptest")]
pub mod strategies;

#[cfg(feature = "proptest")]
pub use {
    checker::{Checker, Coverage, Failure, News},
    map_scene::{MapScene, SceneError},
    odds::{Odds, OddsError},
    proptest,
    rolls::{force_rolls, forced},
    room_scene::RoomScene,
};
