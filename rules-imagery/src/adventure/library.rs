//! Libraries: monsters and items, ready to be summoned into any adventure.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use grond_core::document::MAX_BYTES;
use grond_documents::folded;

use super::{Entry, FORMAT, ItemEntry, LIBRARIES, Monster, Origin, Result, items, monsters};
use crate::Gear;
use crate::prelude::*;

/// Gives a library's text, or says why it cannot.
pub(crate) type Fetch<'a> = dyn FnMut(Origin) -> std::result::Result<Source, String> + 'a;

/// The most libraries that one adventure may name.
const MAX_LIBRARIES: usize = 100;

/// The entries of one or more libraries.
#[derive(Default)]
pub(crate) struct Library {
    pub(super) items: Shelf<ItemEntry>,
    pub(super) monsters: Shelf<Monster>,
}

/// Entries of one kind, by id and by name. A later one hides an earlier one.
pub(super) struct Shelf<T> {
    pub(super) entries: Vec<T>,
    places: BTreeMap<String, usize>,
    /// The bytes of text that summoning has copied from here.
    copied: Cell<usize>,
    /// Whether a library could not be read, so that nobody can tell what a `summon` means.
    is_incomplete: bool,
}

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            places: BTreeMap::new(),
            copied: Cell::new(0),
            is_incomplete: false,
        }
    }
}

/// What a summoning copies.
pub(super) trait Summoned {
    /// The entry, the name and the phrase.
    fn texts(&self) -> (&Entry, &str, &str);

    fn bytes(&self) -> usize {
        let (entry, name, phrase) = self.texts();
        let synonyms: usize = entry.synonyms.iter().map(|it| size_of::<String>() + it.len()).sum();
        entry.key.len() + entry.description.len() + synonyms + name.len() + phrase.len()
    }
}

impl Summoned for ItemEntry {
    fn texts(&self) -> (&Entry, &str, &str) {
        (&self.entry, &self.gear.name, &self.gear.effect)
    }
}

impl Summoned for Monster {
    fn texts(&self) -> (&Entry, &str, &str) {
        (&self.entry, &self.name, &self.attack)
    }
}

impl<T: Summoned> Shelf<T> {
    fn add(&mut self, entry: T) {
        let (Entry { key, .. }, name, _) = entry.texts();
        self.places
            .extend([name, key.as_str()].map(|it| (folded(it).into_owned(), self.entries.len())));
        self.entries.push(entry);
    }

    /// What the `summon` of a table names, if it has one.
    pub(super) fn summon(&self, table: Node, kind: &str) -> Result<Option<&T>> {
        if self.is_incomplete {
            table.mark_wrong("summon");
        }
        table.read("summon", |name| {
            let wanted = folded(&name.line()?).into_owned();
            let found = self.places.get(&wanted).map(|place| &self.entries[*place]);
            let found = found.ok_or_else(|| {
                let written = quoted(name.as_str().unwrap_or_default());
                name.error(format!("no library that is named here has the {kind} {written}"))
                    .dangling()
                    .suggest(&wanted, self.places.keys().map(String::as_str))
            })?;
            self.copied.set(self.copied.get() + found.bytes());
            if self.copied.get() > MAX_BYTES {
                let advice = "summon fewer, or shorten their descriptions";
                return Err(
                    name.error(format!("the {kind}s summoned hold over 64 MiB of text; {advice}"))
                );
            }
            Ok(found)
        })
    }
}

impl Library {
    /// The libraries that an adventure's `library` key names, or else the three bundled ones,
    /// and their names.
    pub(super) fn named_by(root: Node, fetch: &mut Fetch) -> Result<(Self, Vec<String>)> {
        let names: Vec<(Node, String)> = match root.get("library") {
            None => LIBRARIES.iter().map(|(name, _)| (root, (*name).to_owned())).collect(),
            Some(_) => root.read_each("library", |it| Ok((it, it.line()?)))?,
        };
        if let Some((node, _)) = names.get(MAX_LIBRARIES) {
            return Err(node.error("there are too many libraries; the limit is 100"));
        }
        let mut library = Self::default();
        if root.is_wrong("library") {
            library.mark_incomplete();
        }
        for (node, name) in &names {
            let cannot_read =
                |why| node.error(format!("cannot read the library {}: {why}", quoted(name)));
            let source = origin(*node, name).and_then(|origin| fetch(origin).map_err(cannot_read));
            if root.recover(source.and_then(|it| library.read(&it)))?.is_none() {
                library.mark_incomplete();
            }
        }
        Ok((library, names.into_iter().map(|(_, name)| name).collect()))
    }

    const fn mark_incomplete(&mut self) {
        (self.items.is_incomplete, self.monsters.is_incomplete) = (true, true);
    }

    /// The items of one of the [`LIBRARIES`], by its place among them.
    pub(crate) fn bundled_gear(era: usize) -> &'static [Gear] {
        static GEAR: LazyLock<Vec<Vec<Gear>>> = LazyLock::new(|| {
            let gear = |&(name, text): &(&str, &str)| {
                let mut library = Library::default();
                library.read(&Source::new(name, text)).expect("the bundled libraries are sound");
                library.items.entries.into_iter().map(|item| item.gear).collect()
            };
            LIBRARIES.iter().map(gear).collect()
        });
        &GEAR[era]
    }

    /// Reads a library by itself, as if it were named after the bundled ones.
    pub(crate) fn check(source: &Source) -> Result<()> {
        let mut library = Self::default();
        LIBRARIES.iter().try_for_each(|&(name, text)| library.read(&Source::new(name, text)))?;
        library.read(source)
    }

    /// Adds a file's entries. They may summon from those that are here already.
    pub(super) fn read(&mut self, source: &Source) -> Result<()> {
        let document = Document::parse(source)?;
        document.check_format(FORMAT)?;
        document.read(|root| self.add_entries(root))
    }

    fn add_entries(&mut self, root: Node) -> Result<()> {
        root.only(&["format", "item", "monster"])?;
        for section in Section::named(root, "item")? {
            let item = items::read(section, self, &[])?;
            self.items.add(item);
        }
        for section in Section::named(root, "monster")? {
            let monster = monsters::read(section, self, &[])?;
            self.monsters.add(monster);
        }
        Ok(())
    }
}

fn origin<'a>(node: Node, name: &'a str) -> Result<Origin<'a>> {
    let eras = || LIBRARIES.iter().map(|(era, _)| *era);
    match LIBRARIES.iter().find(|(era, _)| era.eq_ignore_ascii_case(name)) {
        Some(&(era, text)) => Ok(Origin::Bundled(era, text)),
        None if name.contains('=') => {
            Err(node.error("a library's file name cannot hold `=`; rename it"))
        }
        None if name.to_lowercase().ends_with(".toml") => Ok(Origin::File(name)),
        None => {
            let advice = format!("use {}, or the name of a .toml file", listed(eras(), "or"));
            Err(node
                .error(format!("there is no library {}; {advice}", quoted(name)))
                .suggest(name, eras()))
        }
    }
}
