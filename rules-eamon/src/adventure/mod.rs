//! Adventures: what one holds, and the files that it is read from.

mod listing;
mod model;
mod nesting;
mod reach;
mod remastered;
mod repairs;
mod scripts;
mod toml;
mod usual;
mod warning;

pub use grond_core::adventures::Listing;
use grond_core::adventures::MAX_THINGS;
pub use grond_core::adventures::Reach;
use grond_core::document::{Document, DocumentError, Source};
pub use model::Adventure;
pub(crate) use model::*;
pub use warning::{Warning, WarningKind};

/// The adventures that come with Grond, as names and texts. The first is played by default.
pub const BUNDLED: &[(&str, &str)] =
    &[("lantern", include_str!("../../data/adventures/lantern.toml"))];

/// The scripts that come with Grond, each after the title of the imported adventure that it is for.
pub const BUNDLED_SCRIPTS: &[(&str, &str)] =
    &[("The Beginner's Cave", include_str!("../../data/scripts/beginners-cave.script.toml"))];

impl Adventure {
    /// Reads an adventure, in Grond's TOML or Eamon Remastered's JSON, and adds the triggers in
    /// `scripts` after its own. The format is told from the content.
    pub fn read(adventure: Source, scripts: &[Source]) -> Result<Self, DocumentError> {
        adventure.check_size()?;
        if adventure.text().trim().is_empty() {
            return Err(
                adventure.error("the file is empty; an adventure is written in TOML or JSON")
            );
        }
        let is_json = remastered::is_json(adventure.text());
        let mut read;
        if is_json {
            read = remastered::read(&adventure)?;
            if !scripts.is_empty() {
                read.script = scripts::read(&scripts::imported_names(&read), None, scripts)?;
            }
            read.repair();
        } else {
            let document = Document::parse(&adventure)?;
            let names;
            (read, names) = toml::read(&document)?;
            read.script = scripts::read(&names, Some(document.root()), scripts)?;
            read.strand_if_homeless();
        }
        read.note_caveats(is_json);
        Ok(read)
    }

    /// Its title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Who wrote it. It is empty if the file does not say.
    pub fn author(&self) -> &str {
        &self.author
    }
}
