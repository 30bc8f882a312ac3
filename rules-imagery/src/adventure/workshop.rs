//! What an editor is told of Imagery!'s adventures and libraries.

use grond_core::adventures::Finding;
use grond_core::adventures::workshop::{Fetch, Forms, Manuscript, Purpose, Workshop};
use grond_core::document::{Document, Source};
use grond_core::triggers::Dialect;

use super::{Adventure, BUNDLED, FileKind, LIBRARIES, Library, Result, starter};

const FORMS: &str = include_str!("../../data/forms.toml");
const BLANK: &str =
    "format = 1\ngame = \"imagery\"\ntitle = \"Untitled\"\n\n[room.entrance]\nsouth = \"home\"\n";
const BLANK_LIBRARY: &str = "format = 1\n";

/// Imagery!'s [`Workshop`].
#[derive(Clone, Copy, Debug, Default)]
pub struct ImageryWorkshop;

impl Workshop for ImageryWorkshop {
    fn game(&self) -> &str {
        crate::NAME
    }

    fn title(&self) -> &str {
        "Imagery!"
    }

    fn forms(&self) -> Forms {
        Forms::read(&Source::new("forms.toml", FORMS)).expect("the bundled forms are sound")
    }

    fn dialect(&self) -> Dialect {
        crate::world::dialect()
    }

    fn recognise(&self, source: &Source) -> Option<Purpose> {
        if FileKind::of(source) == Some(FileKind::Adventure) {
            return Some(Purpose::Adventure);
        }
        let document = Document::parse(source).ok()?;
        // A library that has just been begun has no key of ours.
        let is_bare = document.root().only(&["format", "monster"]).is_ok();
        let is_begun = is_bare && document.root().entries().is_ok_and(|keys| keys.len() > 0);
        (is_begun || FileKind::of(source).is_some()).then_some(Purpose::Library)
    }

    fn templates(&self) -> Vec<Manuscript> {
        let copies = |purpose, all: &'static [(&str, &str)]| {
            all.iter().map(move |(name, text)| {
                Manuscript::new(purpose, format!("A copy of {name}"), *text)
            })
        };
        let mut all = vec![
            Manuscript::new(Purpose::Adventure, "One empty room", BLANK),
            Manuscript::new(Purpose::Adventure, "A small example", starter()),
            Manuscript::new(Purpose::Library, "An empty library", BLANK_LIBRARY),
        ];
        all.extend(copies(Purpose::Adventure, BUNDLED).chain(copies(Purpose::Library, LIBRARIES)));
        all
    }

    fn check(
        &self,
        purpose: Purpose,
        source: &Source,
        scripts: &[Source],
        fetch: &Fetch,
    ) -> Result<Vec<Finding>> {
        if purpose == Purpose::Library {
            return Library::check(source).map(|()| Vec::new());
        }
        let library = |name: &str| {
            let bytes = fetch(name).map_err(|error| error.to_string())?;
            Source::decode(name, &bytes).map_err(|error| error.to_string())
        };
        Ok(Adventure::read(source, scripts, library)?.check())
    }

    fn libraries(&self) -> &[(&str, &str)] {
        LIBRARIES
    }
}
