//! Imagery! as the command line and the editor see it: reading and generating adventures.

use grond_adventure::triggers::Dialect;
use grond_adventure::workshop::{Fetch, Forms, Manuscript, Purpose, Workshop, library};
use grond_adventure::{
    AdventureGame, AnyAdventure, FetchLibrary, Finding, HallInfo, Listing, Reach,
};
use grond_core::document::{Document, Source};
use grond_core::generation::GenerationError;
use grond_core::maps::RoomMap;

use crate::adventure::{
    Adventure, BUNDLED, LIBRARIES, Library, Result, purpose_of, random, starter,
};
use crate::character::Character;

const FORMS: &str = include_str!("../data/forms.toml");
const BLANK: &str =
    "format = 1\ngame = \"imagery\"\ntitle = \"Untitled\"\n\n[room.entrance]\nsouth = \"home\"\n";
const BLANK_LIBRARY: &str = "format = 1\n";

/// Imagery! as an [`AdventureGame`] and a [`Workshop`].
#[derive(Clone, Copy, Debug, Default)]
pub struct ImageryGame;

impl AdventureGame for ImageryGame {
    fn hall(&self) -> HallInfo {
        HallInfo::of::<Character>()
    }

    fn read(
        &self,
        source: &Source,
        scripts: &[Source],
        fetch: &mut FetchLibrary,
    ) -> Result<Box<dyn AnyAdventure>> {
        Ok(Box::new(Adventure::read(source, scripts, fetch)?))
    }

    fn starter(&self) -> &'static str {
        starter()
    }

    fn random(
        &self,
        seed: u64,
        rooms: i32,
        library: Option<&Source>,
    ) -> std::result::Result<String, GenerationError> {
        let (name, text) = LIBRARIES[0];
        random(seed, rooms, library.unwrap_or(&Source::new(name, text)))
    }

    fn claims(&self, source: &Source) -> Option<Purpose> {
        purpose_of(source)
    }
}

impl AnyAdventure for Adventure {
    fn title(&self) -> &str {
        self.title()
    }

    fn check(&self) -> Vec<Finding> {
        self.check()
    }

    fn listing(&self) -> Listing {
        self.listing()
    }

    fn reach(&self) -> Reach {
        self.reach()
    }

    fn map(&self) -> RoomMap {
        self.map()
    }
}

impl Workshop for ImageryGame {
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
        if purpose_of(source) == Some(Purpose::Adventure) {
            return Some(Purpose::Adventure);
        }
        let document = Document::parse(source).ok()?;
        // A library that has just been begun has no key of ours.
        let is_bare = document.root().only(&["format", "monster"]).is_ok();
        let is_begun = is_bare && document.root().entries().is_ok_and(|keys| keys.len() > 0);
        (is_begun || purpose_of(source).is_some()).then_some(Purpose::Library)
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
        Ok(Adventure::read(source, scripts, |name| library(name, fetch))?.check())
    }

    fn libraries(&self) -> &[(&str, &str)] {
        LIBRARIES
    }
}
