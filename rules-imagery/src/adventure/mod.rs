//! Adventures, and the libraries that they summon their monsters and items from.

mod items;
mod library;
mod listing;
mod model;
mod monsters;
mod random;
pub(crate) mod reader;

use grond_adventure::workshop::Purpose;
pub use grond_adventure::{Listing, Reach};
use grond_core::document::{Document, DocumentError, Node, Source};
pub(crate) use library::{Fetch, Library};
pub use model::Adventure;
pub(crate) use model::{Entry, ItemEntry, Monster, State};
pub use random::random;

pub(crate) type Result<T> = std::result::Result<T, DocumentError>;

/// The newest format of an adventure or a library that is read.
const FORMAT: u32 = 1;
/// The most that a value, a weight or a rating can be.
const MOST: i32 = 1_000_000;

/// The adventures that come with Grond, as names and texts. The first is played by default.
pub const BUNDLED: &[(&str, &str)] = &[
    ("abbey", include_str!("../../data/adventures/abbey.toml")),
    ("depot", include_str!("../../data/adventures/depot.toml")),
    ("relay", include_str!("../../data/adventures/relay.toml")),
];

/// The three libraries of Appendix F, as names and texts.
pub const LIBRARIES: &[(&str, &str)] = &[
    ("medieval", include_str!("../../data/libraries/medieval.toml")),
    ("modern", include_str!("../../data/libraries/modern.toml")),
    ("futuristic", include_str!("../../data/libraries/futuristic.toml")),
];

/// The text of a small adventure with comments, for an author to start from.
pub const fn starter() -> &'static str {
    include_str!("../../data/starter.toml")
}

/// Where a library's text is to come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin<'a> {
    /// One of [`LIBRARIES`].
    Bundled(&'static str, &'static str),
    /// A file, by the name that the adventure has for it.
    File(&'a str),
}

/// What a file is for, if it is TOML with a key that only Imagery! has.
pub(crate) fn purpose_of(source: &Source) -> Option<Purpose> {
    let document = Document::parse(source).ok()?;
    let root = document.root();
    let has = |table: Node, keys: &[&str]| keys.iter().any(|key| table.get(key).is_some());
    let monsters = root.get("monster").and_then(|all| all.entries().ok());
    let is_ours = root.get("game").is_some_and(|game| game.says(crate::NAME))
        || (has(root, &["library", "item"]) && !has(root, &["artifact"]))
        || monsters.into_iter().flatten().any(|(_, it)| has(it, &["summon", "hp", "dexterity"]));
    let is_adventure = has(root, &["title", "room"]);
    is_ours.then_some(if is_adventure { Purpose::Adventure } else { Purpose::Library })
}
