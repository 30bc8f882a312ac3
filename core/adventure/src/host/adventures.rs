//! The adventures that a hall offers: those that are bundled, and those in the library.

use std::collections::{BTreeMap, BTreeSet};

use grond_session::files::{AdventureLibrary, Home};
use grond_session::session::{AddedAdventure, HostError};

use crate::attachments::{ADVENTURE, LIBRARY, ORIGIN, SCRIPT};
use crate::hall::Adventurer;
use crate::prelude::*;

/// The attachments that play an adventure: its text, its scripts and its libraries.
#[derive(Clone, Debug)]
pub(super) struct Content(BTreeMap<String, String>);

impl Content {
    pub(super) fn usual<C: Adventurer>() -> Self {
        Self::bundled(C::BUNDLED.first().map_or("", |(_, text)| text))
    }

    pub(super) fn of<C: Adventurer>(recipe: &Recipe) -> Self {
        let is_content = |name: &str| {
            [ADVENTURE, ORIGIN].contains(&name)
                || name.starts_with(SCRIPT)
                || name.starts_with(LIBRARY)
        };
        let attached = recipe.attachments().filter(|(name, _)| is_content(name));
        let mut content = Self::usual::<C>();
        content.0.extend(attached.map(|(name, text)| (name.to_owned(), text.to_owned())));
        content
    }

    pub(super) fn attach_to(&self, recipe: Recipe) -> Recipe {
        self.0.iter().fold(recipe, |recipe, (name, text)| recipe.attach(name, &**text))
    }

    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        self.parts().eq(other.parts())
    }

    fn bundled(text: &str) -> Self {
        Self([(ADVENTURE.to_owned(), text.to_owned())].into())
    }

    /// What it is made of, wherever that was read from.
    fn parts(&self) -> impl Iterator<Item = (&str, &str)> {
        let parts = self.0.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        parts.filter(|(name, _)| *name != ORIGIN)
    }
}

/// The bundled adventures, and after them the added ones.
pub(super) struct Collection {
    hall: &'static str,
    bundled: &'static [(&'static str, &'static str)],
    library: AdventureLibrary,
    /// No two are alike, so a title finds its adventure even after more have been added.
    titles: Vec<String>,
}

impl Collection {
    pub(super) fn read<C: Adventurer>(home: &Home) -> Result<Self, HostError> {
        let title = |&(name, text): &(&str, &str)| {
            let source = Source::new(name, text);
            let title = Document::parse(&source).and_then(|it| it.root().need("title")?.line());
            title.unwrap_or_else(|_| name.to_owned())
        };
        let (library, mut taken) = (AdventureLibrary::of(home, C::GAME), BTreeSet::new());
        let distinct = |title: String| {
            let (mut distinct, mut number) = (title.clone(), 1);
            while !taken.insert(distinct.clone()) {
                number += 1;
                distinct = format!("{title} ({number})");
            }
            distinct
        };
        let titles = C::BUNDLED.iter().map(title).chain(library.titles()?).map(distinct).collect();
        Ok(Self { hall: C::HALL, bundled: C::BUNDLED, library, titles })
    }

    pub(super) fn into_titles(self) -> Vec<String> {
        self.titles
    }

    pub(super) fn into_added(self) -> Result<Vec<AddedAdventure>, HostError> {
        let added = self.titles.into_iter().skip(self.bundled.len()).zip(self.library.digests()?);
        Ok(added.map(|(title, digest)| AddedAdventure { title, digest }).collect())
    }

    pub(super) fn titles_besides(&self, content: &Content) -> Result<Vec<&str>, HostError> {
        let own = self.place_of(content)?;
        let others = self.titles.iter().enumerate().filter(|(place, _)| Some(*place) != own);
        Ok(others.map(|(_, title)| title.as_str()).collect())
    }

    pub(super) fn place_of(&self, content: &Content) -> Result<Option<usize>, HostError> {
        let is_it = |(_, text): &(&str, &str)| content.parts().eq([(ADVENTURE, *text)]);
        Ok(match self.bundled.iter().position(is_it) {
            None => self.library.place_of(content.parts())?.map(|place| self.bundled.len() + place),
            bundled => bundled,
        })
    }

    pub(super) fn fetch(&self, title: &str) -> Result<Content, HostError> {
        let missing = || HostError::Refused(format!("{} is not in {}", quoted(title), self.hall));
        let place = self.titles.iter().position(|other| other == title).ok_or_else(missing)?;
        Ok(match self.bundled.get(place) {
            Some((_, text)) => Content::bundled(text),
            None => Content(self.library.fetch(place - self.bundled.len())?),
        })
    }
}
