//! Reading an adventure, with its triggers checked against the world's dialect.

use grond_core::document::Source;

use crate::adventure::{Adventure, Fetch, Origin, Result, reader};
use crate::world::dialect;

impl Adventure {
    /// Reads an adventure, and adds the triggers in `scripts` after its own.
    ///
    /// `fetch` is asked for each library that is not one of [`LIBRARIES`](crate::adventure::LIBRARIES), by the file name that
    /// the adventure gives. It gives the text, or says why it cannot.
    pub fn read(
        adventure: &Source,
        scripts: &[Source],
        mut fetch: impl FnMut(&str) -> std::result::Result<Source, String>,
    ) -> Result<Self> {
        Self::read_from(adventure, scripts, &mut |origin| match origin {
            Origin::Bundled(name, text) => Ok(Source::new(name, text)),
            Origin::File(name) => fetch(name),
        })
    }

    pub(crate) fn read_from(
        adventure: &Source,
        scripts: &[Source],
        fetch: &mut Fetch,
    ) -> Result<Self> {
        adventure.check_size()?;
        if adventure.text().trim().is_empty() {
            return Err(adventure.error("the file is empty; an adventure is written in TOML"));
        }
        reader::read(adventure, scripts, fetch, &dialect())
    }
}
