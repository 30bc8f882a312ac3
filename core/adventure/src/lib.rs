//! What games of rooms and typed commands share: adventure files, and the hall that leads to them.
//!
//! | Part | For |
//! |---|---|
//! | [`AdventureGame`] | reading, checking and generating any game's adventures |
//! | [`Section`], [`Passage`], [`Heading`] | reading the TOML that such adventures are written in |
//! | [`dialect`], [`read_script`] | its triggers |
//! | [`Listing`], [`Reach`] | the designer's list of all that it holds, and how much can be walked |
//! | [`check`], [`Finding`] | its mistakes, and its walkthroughs |
//! | [`Design`], [`Designer`] | `designer=on`: `goto`, `unlock`, `reload` and `trace` |
//! | [`Draft`] | generating a whole one |
//! | [`workshop`] | what an editor needs to know of a game's files |
//! | [`TextContext`] | what rules ask about the player's room and belongings |
//! | [`TextCommand`], [`pair`], [`recipient_first`] | the table of typed commands, and those with two nouns |
//! | [`Adventurer`], [`Hall`], [`Choices`] | characters who are kept between adventures, and the menus of their hall |
//! | `HallHost`, with the feature `files` | their roster, and the way from one game to the next |

pub mod atlas;
pub mod check;
mod commands;
mod context;
mod designer;
mod draft;
mod farewell;
mod game;
mod grammar;
mod hall;
mod heading;
#[cfg(feature = "files")]
mod host;
mod listing;
mod naming;
mod passages;
mod prelude;
mod reach;
#[cfg(feature = "files")]
mod reloading;
mod scripts;
mod sections;
mod sources;
mod sums;
pub mod triggers;
mod walkthrough;
pub mod workshop;

pub use check::{Finding, Part, PartSort, Severity};
pub use commands::TextCommand;
pub use context::TextContext;
pub use designer::{Design, Designer, DesignerRules, Reload, ReloadError, Renumbering};
pub use draft::{Draft, DraftThing, Gate, Want, Wanted};
pub use farewell::Farewell;
pub use game::{AdventureGame, AnyAdventure, FetchLibrary, HallInfo};
pub use grammar::{Subjects, ask_for, meanings, pair, recipient_first, without};
pub use hall::{
    Adventurer, Choices, Departed, Figure, Hall, HallAction, Kept, Lobby, LobbyRules, Standing,
    set_figure,
};
pub use heading::Heading;
#[cfg(feature = "files")]
pub use host::HallHost;
pub use listing::{Facts, Listed, Listing};
pub use naming::PlainNames;
pub use passages::{Doors, Passage};
pub use reach::Reach;
#[cfg(feature = "files")]
pub use reloading::Reloading;
pub use scripts::{dialect, hooks, read_script};
pub use sections::Section;
pub use sources::SourceRules;
pub use sums::{ask_sum, banked_sum, sum_of_money};

/// The most rooms, items, monsters or texts that an adventure may have, of each.
pub const MAX_THINGS: usize = 100_000;

/// The names of the [attachments](grond_engine::recipe::Recipe::attach) that a world of adventures reads.
pub mod attachments {
    /// The adventure's text, in any format that is read. The default is the bundled one.
    pub const ADVENTURE: &str = "adventure";
    /// How the name of each script for it begins. Scripts apply in the order of their names.
    pub const SCRIPT: &str = "script";
    /// What stands before the name of each other file that it draws on, in a game that has such.
    pub const LIBRARY: &str = "library ";
    /// Where the adventure's files were read from, in a designer's game. Only whoever
    /// attached it knows how to read it.
    pub const ORIGIN: &str = "origin";
    /// The characters on file, as a JSON array. With none attached, the game keeps nobody.
    ///
    /// If the `name` setting is one of theirs, that character plays: from the hall with
    /// `create=ask`, and setting out at once with `create=auto`.
    pub const ROSTER: &str = "roster";
    /// The titles of the other adventures that the hall offers, one on each line.
    pub const TITLES: &str = "titles";
}
