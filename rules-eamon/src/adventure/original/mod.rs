//! Eamon's original files: Apple II disk images, and Eamon Deluxe folders.
//!
//! Nothing here touches the file system: a [`Disk`] or a [`Folder`] is made from bytes. To play
//! what one holds, attach the adventure's [TOML](super::Adventure::to_toml), so that a save does
//! not need the original.
//!
//! ```
//! use grond_core::document::Source;
//! use grond_eamon::adventure::original::Folder;
//! use grond_eamon::adventure::{Adventure, BUNDLED};
//!
//! let lantern = Adventure::read(Source::new("lantern", BUNDLED[0].1), &[])?;
//! let mut folder = Folder::new("E999", []);
//! let lost = folder.append(&lantern)?;
//! assert!(lost.contains(&"the triggers".to_owned()));
//! assert_eq!(folder.titles()?, [lantern.title()]);
//!
//! let playable = folder.adventure(1, &[])?.to_toml();
//! assert!(playable.starts_with("format = 1"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bodies;
mod characters;
mod deluxe;
mod designer;
mod dos;
mod editions;
mod translation;

pub use characters::Recruit;
pub use deluxe::Folder;
pub use dos::Disk;
use grond_core::document::{DocumentError, Source};
use grond_core::prelude::Direction::{self, *};

use super::{Adventure, Warning, remastered};

/// The order in which every edition stores a room's exits.
const DIRECTIONS: [Direction; 10] =
    [North, South, East, West, Up, Down, NorthEast, NorthWest, SouthEast, SouthWest];

/// Whose codes the numbers of a record are in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Edition {
    /// Dungeon Designer 4 and 5, and what came before.
    Designer4,
    Designer6,
    Designer7,
    Deluxe,
}

/// A room, an artifact or a monster, as it is stored.
#[derive(Clone, Debug, Default)]
struct Stored {
    name: String,
    description: String,
    /// A room has ten exits and its light.
    numbers: Vec<i64>,
    /// The values of the fields that its author added.
    added: Vec<String>,
}

impl Stored {
    /// The manuals count fields from 1. One that is missing is 0.
    fn field(&self, number: usize) -> i64 {
        self.numbers.get(number - 1).copied().unwrap_or(0)
    }
}

/// One adventure's records. Each is numbered by its place, from 1.
#[derive(Clone, Debug)]
struct Dungeon {
    edition: Edition,
    title: String,
    rooms: Vec<Stored>,
    artifacts: Vec<Stored>,
    effects: Vec<String>,
    monsters: Vec<Stored>,
    /// Questions, and their answers.
    hints: Vec<(String, Vec<String>)>,
    warnings: Vec<Warning>,
}

impl Dungeon {
    /// `origin` is what errors call the disk or the folder.
    fn into_adventure(
        self,
        origin: &Source,
        scripts: &[Source],
    ) -> Result<Adventure, DocumentError> {
        let mut adventure = remastered::from_tables(&self.tables(), origin)?;
        bodies::link(&mut adventure, self.edition);
        adventure.warnings.splice(..0, self.warnings);
        adventure.import(scripts)
    }
}

/// What a body armour's code absorbs, and its penalty: 2 is leather, 4 chain, 6 plate, and 8
/// to 14 exotic.
const fn armour_of(code: i64) -> (i32, i32) {
    match code {
        ..=3 => (1, 10),
        4 | 5 => (2, 20),
        6 | 7 => (5, 60),
        8..=15 => (code as i32 / 2 + 2, 60),
        _ => (9, 60),
    }
}
