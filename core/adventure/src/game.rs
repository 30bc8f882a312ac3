//! What a program needs to read, list, check and generate the adventures of any game.

use std::any::Any;

use grond_documents::{DocumentError, Source};
use grond_grid::generation::GenerationError;
use grond_maps::RoomMap;

use crate::check::Finding;
use crate::hall::Adventurer;
use crate::listing::Listing;
use crate::reach::Reach;
use crate::workshop::{Purpose, Workshop};

/// Gives a library file by the name that an adventure has for it, or says why it cannot.
pub type FetchLibrary<'a> = dyn FnMut(&str) -> Result<Source, String> + 'a;

/// A game that has adventures. [`Workshop`] supplies its name, its title and its libraries.
pub trait AdventureGame: Workshop {
    /// The hall from which its characters set out.
    fn hall(&self) -> HallInfo;

    /// Reads an adventure, and adds the triggers in `scripts` after its own.
    fn read(
        &self,
        source: &Source,
        scripts: &[Source],
        fetch: &mut FetchLibrary,
    ) -> Result<Box<dyn AnyAdventure>, DocumentError>;

    /// The text of a small adventure with comments, for an author to start from.
    fn starter(&self) -> &'static str;

    /// The text of a generated adventure. A game with [libraries](Workshop::libraries) furnishes
    /// it from `library`, or else from the first of those.
    fn random(
        &self,
        seed: u64,
        rooms: i32,
        library: Option<&Source>,
    ) -> Result<String, GenerationError>;

    /// What a file is for, if its keys rule out the other games. A file that no game claims is
    /// tried with each. This is stricter than [`Workshop::recognise`], which may guess.
    fn claims(&self, _source: &Source) -> Option<Purpose> {
        None
    }

    /// The script that comes with the game for the adventure in `source`, which has that title.
    fn bundled_script(&self, _source: &Source, _title: &str) -> Option<Source> {
        None
    }
}

/// An adventure that an [`AdventureGame`] has read. Downcast it through [`Any`] for what only one
/// game can do.
pub trait AnyAdventure: Any {
    /// Its title.
    fn title(&self) -> &str;
    /// Finds its mistakes, and plays its walkthroughs.
    fn check(&self) -> Vec<Finding>;
    /// Lists all that it holds.
    fn listing(&self) -> Listing;
    /// Counts the rooms that a player can get to.
    fn reach(&self) -> Reach;
    /// Draws its rooms, with the doors as they are before play.
    fn map(&self) -> RoomMap;
}

/// A game's hall, for code that does not know the game's type of character.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct HallInfo {
    /// What the game calls it, as it stands in a sentence.
    pub name: &'static str,
    /// The adventures that come with the game, as names and TOML. The first is the default.
    pub bundled: &'static [(&'static str, &'static str)],
    /// Makes the host that keeps its roster and its added adventures.
    #[cfg(feature = "files")]
    pub host: fn() -> Box<dyn grond_session::session::Host>,
}

impl HallInfo {
    /// The hall of the characters `C`.
    pub const fn of<C: Adventurer>() -> Self {
        Self {
            name: C::HALL,
            bundled: C::BUNDLED,
            #[cfg(feature = "files")]
            host: || Box::new(crate::host::HallHost::<C>::new()),
        }
    }
}
