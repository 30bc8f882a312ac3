//! Adventures: what one holds, and the files that it is read from.

mod check;
mod keys;
mod listing;
mod losses;
mod model;
mod nesting;
pub mod original;
mod outline;
mod random;
mod remastered;
mod repairs;
mod scripts;
mod toml;
mod usual;
mod warning;
mod workshop;
mod writer;

pub use grond_core::adventures::Listing;
use grond_core::adventures::MAX_THINGS;
pub use grond_core::adventures::Reach;
use grond_core::document::{Document, DocumentError, Source};
use grond_core::maps::{Door, RoomMap};
use grond_core::rooms::{RoomGraph, RoomId};
pub use model::Adventure;
pub(crate) use model::*;
pub use random::random;
pub use warning::{Warning, WarningKind};
pub use workshop::EamonWorkshop;

/// The adventures that come with Grond, as names and texts. The first is played by default.
pub const BUNDLED: &[(&str, &str)] =
    &[("lantern", include_str!("../../data/adventures/lantern.toml"))];

/// The scripts that come with Grond, each after the title of the imported adventure that it is for.
pub const BUNDLED_SCRIPTS: &[(&str, &str)] =
    &[("The Beginner's Cave", include_str!("../../data/scripts/beginners-cave.script.toml"))];

/// The text of a small adventure with comments, for an author to start from.
pub const fn starter() -> &'static str {
    include_str!("../../data/starter.toml")
}

impl Adventure {
    /// Reads an adventure, in Grond's TOML or Eamon Remastered's JSON, and adds the triggers in
    /// `scripts` after its own. The format is told from the content. Disks and folders are read in
    /// [`original`].
    pub fn read(adventure: Source, scripts: &[Source]) -> Result<Self, DocumentError> {
        adventure.check_size()?;
        if adventure.text().trim().is_empty() {
            return Err(
                adventure.error("the file is empty; an adventure is written in TOML or JSON")
            );
        }
        if remastered::is_json(adventure.text()) {
            return remastered::read(&adventure)?.import(scripts);
        }
        let document = Document::parse(&adventure)?;
        let (mut read, names) = toml::read(&document)?;
        read.script = scripts::read(&names, Some(document.root()), scripts)?;
        (read.own_file, read.scripts) = (Some(adventure.clone()), scripts.to_vec());
        read.strand_if_homeless();
        read.note_caveats();
        Ok(read)
    }

    /// Makes data in somebody else's format playable, with the triggers in `scripts`.
    fn import(mut self, scripts: &[Source]) -> Result<Self, DocumentError> {
        if !scripts.is_empty() {
            self.script = scripts::read(&scripts::imported_names(&self), None, scripts)?;
        }
        (self.imported, self.scripts) = (true, scripts.to_vec());
        self.repair();
        self.note_caveats();
        Ok(self)
    }

    /// Its title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Its rooms and their exits, as they are before play.
    pub const fn graph(&self) -> &RoomGraph {
        &self.graph
    }

    /// The room where it starts.
    pub const fn start(&self) -> RoomId {
        self.start
    }

    /// Its map, with its doors as they are before play.
    pub fn map(&self) -> RoomMap {
        let door = |id| {
            let Some(Kind::Door { lock, hidden, .. }) = self.artifact(id).map(|it| &it.kind) else {
                return Door::Plain;
            };
            match (hidden, !lock.open && (lock.key != Keyhole::None || lock.strength.is_some())) {
                (false, false) => Door::Plain,
                (false, true) => Door::Locked,
                (true, false) => Door::Hidden,
                (true, true) => Door::HiddenAndLocked,
            }
        };
        RoomMap::new(&self.title, &self.graph, self.start, door)
    }

    /// Whether its data was made for a program that it has come without.
    pub const fn is_imported(&self) -> bool {
        self.imported
    }

    /// Whether it was read from Grond's own format.
    pub const fn is_toml(&self) -> bool {
        self.own_file.is_some()
    }

    /// Who wrote it. It is empty if the file does not say.
    pub fn author(&self) -> &str {
        &self.author
    }
}
