//! Grond's engine. Programs use it through `grond-core`, whose front page has an example.
//!
//! Each module uses only those in the rows above its own:
//!
//! | Modules | Hold |
//! |---|---|
//! | [`text`], [`key`], [`glyph`], [`page`], [`role`], [`recipe`], [`errors`], [`saved`], `level`, `stat`, `outcome`, `question` | plain values |
//! | [`things`], [`streams`], [`state`] | entities, dice, and the registry that copies and hashes them |
//! | [`events`], [`notice`], [`turns`] | what rules report, and time |
//! | [`intents`], [`ending`] | how a rule is run, reaches the world, and asks others to act |
//! | [`space`], [`items`], [`stats`], [`combat`] | the vocabulary that rule sets share |
//! | [`actions`], [`frame`], [`save`] | what goes into a game, and what comes out |
//! | [`game`] | plug-ins, [`Rules`](game::Rules), and the [`Game`](game::Game) that runs them |
//! | [`replay`], [`rooms`], `aiming` | what is built on a game |

pub mod actions;
mod aiming;
mod arena;
pub mod combat;
pub mod ending;
pub mod errors;
pub mod events;
pub mod frame;
pub mod game;
pub mod intents;
pub mod items;
pub mod key;
mod level;
pub mod notice;
mod outcome;
pub mod page;
pub mod prelude;
mod question;
pub mod recipe;
pub mod replay;
pub mod role;
pub mod rooms;
pub mod save;
pub mod saved;
pub mod space;
mod stat;
pub mod state;
pub mod stats;
pub mod streams;
pub mod text;
pub mod things;
pub mod turns;
mod type_map;

pub use grond_grid::glyph;
