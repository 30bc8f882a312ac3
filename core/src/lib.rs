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
//! fn begin(_: InMut<Begin>, world: &mut Context) {
//!     let health = Pools::default().with(Pool::HEALTH, 4, Fatal::AtZero);
//!     world.spawn((Id::PLAYER, Actor::new(Attitude::Friendly), At::new(Pos::new(0, 0)), health));
//!     world.make(Pos::new(1, 0), (Actor::new(Attitude::Hostile), Name::common("rat")));
//! }
//!
//! fn bite(InMut(turn): InMut<MonsterTurn>, world: &mut Context) {
//!     world.raise(Attack::new(turn.actor, Id::PLAYER));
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
//! fn strike(InMut(attack): InMut<Attack>, world: &mut Context) {
//!     let damage = attack.lands(Blow::Hit, 100, 1, 2, world.events_mut());
//!     world.raise(damage);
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
//! | `documents` | `document`: files that people write, and `rules.table` |
//! | `adventures` | `adventures` and `triggers`: what text games share |
//! | `files` | `files`, `session` and `controller`: saves on disk, and what frontends share |
//! | `proptest` | `testing`: the property-testing kit |

pub mod prelude;

pub use bevy_ecs;
#[doc(inline)]
pub use grond_dungeon as dungeon;
pub use grond_engine::game::{Catalog, Game, GameBuilder, Plugin};
pub use grond_engine::intents::{Context, ReadContext};
pub use grond_engine::key::Key;
pub use grond_engine::recipe::Recipe;
pub use grond_engine::streams::Streams;
pub use grond_engine::{ending, events, intents, items, notice, text, turns};
pub use grond_grid::{chance, grid};
#[cfg(feature = "files")]
#[doc(inline)]
pub use grond_session::{controller, files, session};
#[cfg(feature = "proptest")]
#[doc(inline)]
pub use grond_testing as testing;
#[cfg(feature = "rayon")]
#[doc(inline)]
pub use grond_testing::batch;

/// What a player can do: verbs, keys, names and questions.
pub mod actions {
    pub use grond_engine::actions::{
        Action, Binding, Choice, Command, Entry, KeyPress, Keys, Named, Offers, ParseKeysError,
        Perform, Prompt, Question, Questions, Referent, Refusal, Verb, cuts, find, without_article,
    };
}

/// For a text game of your own: the designer's commands, the checker, the generator, the editor,
/// and characters who are kept between adventures.
#[cfg(feature = "adventures")]
pub mod adventures {
    pub use grond_adventure::{
        AdventureGame, Adventurer, Departed, Design, DesignerRules, Doors, Draft, DraftThing,
        Facts, Finding, Gate, Hall, Kept, Listed, Listing, Lobby, LobbyRules, Part, PartSort,
        Reach, Reload, ReloadError, Renumbering, Severity, Standing, TextCommand, Want, Wanted,
        attachments,
    };
    #[cfg(feature = "files")]
    pub use grond_adventure::{HallHost, Reloading};

    /// Finding an adventure's mistakes. `docs/checking.md` lists them.
    pub mod check {
        pub use grond_adventure::check::{AdventureChecker, Lock, Outline, Prop, Prose, Sense};
    }

    /// What the editor needs to know of a game's files. `docs/editor.md` describes it.
    pub mod workshop {
        pub use grond_adventure::workshop::{Fetch, Forms, Manuscript, Purpose, Workshop};
    }
}

/// Programs that play.
pub mod bots {
    pub use grond_engine::game::{Bot, RandomBot, UnknownBot};
}

/// Blows, spells and rests: the intents through which rule sets mix.
pub mod combat {
    pub use grond_engine::combat::{Aim, Attack, Attacked, Blow, Cast, Rest, Spell};
}

/// Files that people write: adventures, scripts and tables, with errors that say where.
#[cfg(feature = "documents")]
pub mod document {
    pub use grond_documents::{
        Conventions, Document, DocumentError, MAX_BYTES, Mistakes, Node, Source, TableRules,
        TooLarge, decode,
    };
}

/// All that a frontend sees. A frame shows only what the player knows.
pub mod frame {
    pub use grond_engine::actions::VerbHelp;
    pub use grond_engine::frame::*;
    pub use grond_engine::glyph::{Colour, Glyph, Tint};
    pub use grond_engine::page::{Line, Page};
}

/// A [`Game`], and how one is put together from plug-ins.
pub mod game {
    pub use grond_engine::actions::ActError;
    pub use grond_engine::errors::{BuildError, Fault};
    pub use grond_engine::game::{
        Bench, Catalog, Game, GameBuilder, Inquiry, Newcomer, Particulars, Plugin, PluginList,
        Plugins, Rules, View,
    };
    pub use grond_engine::recipe::Recipe;
    pub use grond_engine::role::Role;
}

/// Generators of levels and of graphs of rooms. `docs/grids.md` and `docs/maps.md` describe them.
pub mod generation {
    pub use grond_floorplans::{FloorPlan, Locks, Loops, Warren};
    pub use grond_grid::generation::{
        Bsp, Caves, Connect, DrunkardsWalk, GenerationError, Generator, MAX_SIDE, Maze,
        RoomsAndCorridors, ScatteredWalls, Site, Stairs, Step, Then, Vault, check_size,
    };
}

/// What a [step invariant](game::Rules::step_invariant) is given.
pub mod invariants {
    pub use grond_engine::game::Step;
}

/// Maps of rooms and of levels, drawn for people.
pub mod maps {
    pub use grond_maps::{DepthRules, Door, LevelMap, LevelMapError, RoomMap, is_map};
}

/// Keeping a game: snapshots in memory, saves as bytes, replays as text, and the state hash.
///
/// `docs/formats.md` describes the stored forms.
pub mod persistence {
    pub use grond_engine::replay::{Divergence, Playback, Replay, ReplayError};
    pub use grond_engine::save::{Label, LoadError, Save};
    pub use grond_engine::saved::{FormatError, OldValue, Record, SaveError, Saved, SavedType};
    pub use grond_engine::state::{NotAHash, OtherRules, Snapshot, StateHash};
}

/// Worlds of rooms: the graph, its doors and secret exits, and light.
pub mod rooms {
    pub use grond_engine::rooms::{
        Destination, Exit, Lamp, LampBurned, Room, RoomChanges, RoomGraph, Rooms, Spot, Walk, Way,
    };
    pub use grond_engine::things::RoomId;
    pub use grond_maps::Layout;
}

/// Where things are, and who can reach or see whom.
pub mod space {
    pub use grond_engine::space::{
        Appeared, Introduce, Level, Move, Moved, Remove, Removed, Space, Spatial, Spawn,
    };
    pub use grond_engine::things::{At, Place};
}

/// Stats, pools and statuses, and the intents that change them.
pub mod stats {
    pub use grond_engine::combat::{Damage, Damaged, Die, Died, Grow, Heal, Healed, Spend};
    pub use grond_engine::stats::{
        Afflict, Cure, Fatal, Gauge, Modifier, Modify, Pool, Pools, Stat, Stats, Status,
        StatusBegan, StatusEffect, StatusEnded, Statuses,
    };
}

/// The entities of a game, with their stable ids, names and looks.
pub mod things {
    pub use grond_engine::things::{
        Actor, Attitude, Id, Ids, Item, Look, Lookup, Missing, Name, ReadThings, Things,
    };
}

/// Triggers: the `when` / `if` / `do` scripts that an adventure's author writes in place of code.
///
/// A game lists what its authors may write in a [`Dialect`](triggers::Dialect), and a
/// [`ScriptReader`](triggers::ScriptReader) checks a script against it.
#[cfg(feature = "adventures")]
pub mod triggers {
    pub use grond_adventure::triggers::{
        Args, Dialect, Hook, Names, NewVerb, Occur, Phrase, Script, ScriptReader, ScriptRules,
        Sort, Subject, TriggerEvent, Variables,
    };
}
