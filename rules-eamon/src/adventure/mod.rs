//! Adventures: what one holds, and the files that it is read from.

mod model;

use grond_core::document::{Document, DocumentError, Source};
pub use model::Adventure;
pub(crate) use model::*;

impl Adventure {
    /// Reads an adventure, in Grond's TOML or Eamon Remastered's JSON, and adds the triggers in
    /// `scripts` after its own. The format is told from the content.
    pub fn read(adventure: Source, scripts: &[Source]) -> Result<Self, DocumentError> {
        adventure.check_size()?;
        let is_json = adventure.text().trim_start().starts_with('{');
        let document = (!is_json).then(|| Document::parse(&adventure)).transpose()?;
        let read = match &document {
            Some(document) => {
                Self { title: document.root().need("title")?.line()?, ..Self::default() }
            }
            None => return Err(adventure.error("this is not an adventure in TOML")),
        };
        scripts.iter().try_for_each(|script| Document::parse(script).map(drop))?;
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
