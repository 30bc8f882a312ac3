//! Eamon as the command line and the editor see it: reading, importing and generating adventures.

use std::path::Path;

use grond_adventure::triggers::Dialect;
use grond_adventure::workshop::{Fetch, Forms, Manuscript, Purpose, Workshop, library, script};
use grond_adventure::{
    AdventureGame, AnyAdventure, FetchLibrary, Finding, HallInfo, Listing, Reach,
};
use grond_core::document::{Document, DocumentError, Source};
use grond_core::generation::GenerationError;
use grond_core::maps::RoomMap;

use crate::adventure::original::{Disk, Folder};
use crate::adventure::{Adventure, BUNDLED, BUNDLED_SCRIPTS, check_types, random, starter};
use crate::character::Character;

const FORMS: &str = include_str!("../data/forms.toml");
const TYPES: &str = include_str!("../data/types.toml");
const BLANK: &str = "format = 1\ntitle = \"Untitled\"\n\n[room.entrance]\nsouth = \"home\"\n";

/// Eamon as an [`AdventureGame`] and a [`Workshop`].
/// It imports Remastered JSON, Apple II disks and Eamon Deluxe folders.
#[derive(Clone, Copy, Debug, Default)]
pub struct EamonGame;

impl AdventureGame for EamonGame {
    fn hall(&self) -> HallInfo {
        HallInfo::of::<Character>()
    }

    fn read(
        &self,
        source: &Source,
        scripts: &[Source],
        fetch: &mut FetchLibrary,
    ) -> Result<Box<dyn AnyAdventure>, DocumentError> {
        Ok(Box::new(Adventure::read_with(source.clone(), scripts, fetch)?))
    }

    fn starter(&self) -> &'static str {
        starter()
    }

    fn random(&self, seed: u64, rooms: i32, _: Option<&Source>) -> Result<String, GenerationError> {
        random(seed, rooms)
    }

    fn claims(&self, source: &Source) -> Option<Purpose> {
        // Most adventures are told from a file of types without being parsed.
        let purpose = (!source.text().contains("\n[room.")).then(|| self.recognise(source));
        purpose.flatten().filter(|purpose| *purpose == Purpose::Library)
    }

    fn bundled_script(&self, source: &Source, title: &str) -> Option<Source> {
        // Only Remastered JSON gets one. In TOML, the title stands before any bracket.
        let is_json = source.text().trim_start().starts_with('[');
        let found = BUNDLED_SCRIPTS.iter().find(|(name, _)| is_json && *name == title);
        found.map(|&(name, text)| Source::new(name, text))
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

impl Workshop for EamonGame {
    fn game(&self) -> &str {
        crate::NAME
    }

    fn title(&self) -> &str {
        "Eamon"
    }

    fn forms(&self) -> Forms {
        Forms::read(&Source::new("forms.toml", FORMS)).expect("the bundled forms are sound")
    }

    fn dialect(&self) -> Dialect {
        crate::world::dialect()
    }

    fn recognise(&self, source: &Source) -> Option<Purpose> {
        let document = Document::parse(source).ok()?;
        let has = |key| document.root().get(key).is_some();
        if document.root().get("type").is_some_and(|it| it.is_table())
            && !has("title")
            && !has("room")
        {
            return Some(Purpose::Library);
        }
        let is_ours = ["artifact", "type", "definitions", "directions"].into_iter().any(has);
        (is_ours && !has("game")).then_some(Purpose::Adventure)
    }

    fn templates(&self) -> Vec<Manuscript> {
        let draft = |name: &str, text: &str| Manuscript::new(Purpose::Adventure, name, text);
        let copies = BUNDLED.iter().map(|(name, text)| draft(&format!("A copy of {name}"), text));
        let own = [draft("One empty room", BLANK), draft("A small example", starter())];
        let types = Manuscript::new(Purpose::Library, "Types, with one example", TYPES);
        own.into_iter().chain(copies).chain([types]).collect()
    }

    fn check(
        &self,
        purpose: Purpose,
        source: &Source,
        scripts: &[Source],
        fetch: &Fetch,
    ) -> Result<Vec<Finding>, DocumentError> {
        if purpose == Purpose::Library {
            return check_types(source).map(|()| Vec::new());
        }
        Ok(Adventure::read_with(source.clone(), scripts, |name| library(name, fetch))?.check())
    }

    fn imports(&self, file: &str) -> bool {
        let extension = Path::new(file).extension().unwrap_or_default();
        let mut known = Disk::EXTENSIONS.into_iter().chain(["json"]);
        is_index(file) || known.any(|it| extension.eq_ignore_ascii_case(it))
    }

    fn import(&self, file: &str, fetch: &Fetch) -> Result<Vec<Manuscript>, DocumentError> {
        self.imported(file, fetch)?.iter().map(draft).collect()
    }

    fn check_import(
        &self,
        file: &str,
        part: usize,
        fetch: &Fetch,
    ) -> Result<Vec<Finding>, DocumentError> {
        Ok(self.imported(file, fetch)?.get(part).map(Adventure::check).unwrap_or_default())
    }
}

impl EamonGame {
    /// Each adventure of a file in another format, with its script.
    fn imported(self, file: &str, fetch: &Fetch) -> Result<Vec<Adventure>, DocumentError> {
        let mut parts = file.rsplit('/');
        let (name, parent) = (parts.next().unwrap_or_default(), parts.next());
        let bytes = fetch(name).map_err(|why| Source::new(file, "").error(why.to_string()))?;
        if is_index(file) {
            let found = |name: &str| Some((name.to_owned(), fetch(name).ok()?));
            let folder = Folder::new(file, Folder::FILES.into_iter().filter_map(found));
            let count = folder.titles()?.len();
            let member = |number| {
                let which = if count == 1 { String::new() } else { format!("-{number}") };
                // A folder's script is beside it, and so out of reach if the path names no folder.
                let own =
                    parent.map_or(Ok(None), |it| script(&format!("../{it}{which}"), fetch))?;
                folder.adventure(number, own.as_slice())
            };
            return (1..=count).map(member).collect();
        }
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let own = script(stem, fetch)?;
        let scripts = own.as_slice();
        if !extension.eq_ignore_ascii_case("json") {
            let mut disk = Disk::read(file, &bytes)?;
            disk.find_set(&[], |name| fetch(name).ok());
            return Ok(vec![disk.adventure(scripts)?]);
        }
        let source = Source::decode(file, &bytes)?;
        // An error quotes its file, and a folder may hold any JSON.
        if !source.text().contains("\"adventure.room\"") {
            return Err(source.error("this is not an adventure of Eamon Remastered"));
        }
        let plain = Adventure::read(source.clone(), scripts)?;
        let bundled = self.bundled_script(&source, plain.title()).filter(|_| scripts.is_empty());
        let scripted = bundled.and_then(|script| Adventure::read(source, &[script]).ok());
        Ok(vec![scripted.unwrap_or(plain)])
    }
}

/// Whether it is the file that marks an Eamon Deluxe folder.
fn is_index(file: &str) -> bool {
    Path::new(file).file_name().is_some_and(|name| name.eq_ignore_ascii_case(Folder::FILES[0]))
}

fn draft(imported: &Adventure) -> Result<Manuscript, DocumentError> {
    let mut draft = Manuscript::new(Purpose::Adventure, imported.title(), imported.to_toml());
    draft.script = imported.scripts.first().map(|script| script.text().to_owned());
    let copy = Adventure::read(Source::new(imported.title(), &*draft.text), &[])?;
    if imported.is_imported() && imported.scripts.is_empty() {
        draft.notes.push("Only the data is converted. What its program did needs triggers.".into());
    }
    draft.notes.extend(imported.warnings().iter().map(|it| format!("Repaired: {it}.")));
    draft.notes.extend(imported.lost_in(&copy).iter().map(|it| format!("Not carried over: {it}.")));
    Ok(draft)
}
