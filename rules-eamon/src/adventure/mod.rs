//! Reading, writing, listing and generating adventures.

mod keys;
mod listing;
mod losses;
mod nesting;
pub mod original;
mod outline;
mod random;
mod remastered;
mod repairs;
mod scripts;
mod toml;
mod usual;
mod writer;

use crate::world::dialect;
pub use grond_adventure::{Listing, Reach};
use grond_adventure::{MAX_THINGS, read_script};
pub use random::random;

pub use crate::model::{Adventure, BUNDLED, Warning, WarningKind};
use crate::prelude::*;

/// The scripts that come with Grond, each after the title of the imported adventure that it is for.
pub const BUNDLED_SCRIPTS: &[(&str, &str)] =
    &[("The Beginner's Cave", include_str!("../../data/scripts/beginners-cave.script.toml"))];

/// The text of a small adventure with comments, for an author to start from.
pub const fn starter() -> &'static str {
    include_str!("../../data/starter.toml")
}

/// Checks a file of types, which adventures name in their `definitions`.
pub(crate) fn check_types(source: &Source) -> Result<(), DocumentError> {
    toml::check_types(source)
}

impl Adventure {
    /// Reads an adventure, in Grond's TOML or Eamon Remastered's JSON, and adds the triggers in
    /// `scripts` after its own. The format is told from the content. Disks and folders are read in
    /// [`original`].
    pub fn read(adventure: Source, scripts: &[Source]) -> Result<Self, DocumentError> {
        Self::read_with(adventure, scripts, |_| {
            Err("use `Adventure::read_with` to supply it".into())
        })
    }

    /// [Reads](Self::read) an adventure that may name files of types in its `definitions`. `fetch` gives
    /// the text of each, or says why it cannot.
    pub fn read_with(
        adventure: Source,
        scripts: &[Source],
        mut fetch: impl FnMut(&str) -> Result<Source, String>,
    ) -> Result<Self, DocumentError> {
        adventure.check_size()?;
        if adventure.text().trim().is_empty() {
            let why = "the file is empty; an adventure is written in TOML or JSON";
            return Err(adventure.error(why));
        }
        if remastered::is_json(adventure.text()) {
            return remastered::read(&adventure)?.import(scripts);
        }
        let document = Document::parse(&adventure)?;
        document.check_format(toml::FORMAT)?;
        let definitions = toml::types::fetch_all(document.root(), &mut fetch)?;
        let files = definitions.iter().map(|(_, source)| toml::types::parse(source));
        let files = files.collect::<Result<Vec<_>, _>>()?;
        let mut read = document.read(|root| {
            let (mut read, names) = toml::read(root, &files)?;
            read.script = read_script(&dialect(), &names, Some(root), scripts)?;
            read.start = read.script.start().unwrap_or(read.start);
            Ok(read)
        })?;
        (read.own_file, read.scripts) = (Some(adventure.clone()), scripts.to_vec());
        read.definitions.clone_from(&definitions);
        read.strand_if_homeless();
        read.note_caveats();
        Ok(read)
    }

    fn has_walkthrough(&self) -> bool {
        let has =
            |file| Document::parse(file).is_ok_and(|it| it.root().get("walkthrough").is_some());
        self.own_file.iter().chain(&self.scripts).any(has)
    }

    /// Makes data in somebody else's format playable, with the triggers in `scripts`.
    fn import(mut self, scripts: &[Source]) -> Result<Self, DocumentError> {
        if !scripts.is_empty() {
            self.script = read_script(&dialect(), &scripts::imported_names(&self), None, scripts)?;
            self.start = self.script.start().unwrap_or(self.start);
        }
        (self.imported, self.scripts) = (true, scripts.to_vec());
        self.repair();
        self.note_caveats();
        Ok(self)
    }
}
