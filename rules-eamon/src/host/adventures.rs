//! The adventures that the Main Hall offers: those that are bundled, and those on the shelf.

use std::collections::{BTreeMap, BTreeSet};

use grond_core::Recipe;
use grond_core::document::Source;
use grond_core::files::{Home, Shelf};
use grond_core::session::HostError;
use grond_core::text::quoted;

use super::GAME;
use crate::adventure::{Adventure, BUNDLED};
use crate::attachments::{ADVENTURE, SCRIPT};

/// The attachments that play an adventure: its text, and its scripts.
#[derive(Clone, Debug)]
pub(super) struct Content(BTreeMap<String, String>);

impl Default for Content {
    fn default() -> Self {
        Self::bundled(BUNDLED[0].1)
    }
}

impl Content {
    pub(super) fn of(recipe: &Recipe) -> Self {
        let is_content = |name: &str| name == ADVENTURE || name.starts_with(SCRIPT);
        let attached = recipe.attachments().filter(|(name, _)| is_content(name));
        let mut content = Self::default();
        content.0.extend(attached.map(|(name, text)| (name.to_owned(), text.to_owned())));
        content
    }

    pub(super) fn attach_to(&self, recipe: Recipe) -> Recipe {
        self.parts().fold(recipe, |recipe, (name, text)| recipe.attach(name, text))
    }

    fn bundled(text: &str) -> Self {
        Self([(ADVENTURE.to_owned(), text.to_owned())].into())
    }

    fn parts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, text)| (name.as_str(), text.as_str()))
    }
}

/// The bundled adventures, and after them the added ones.
pub(super) struct Collection {
    shelf: Shelf,
    /// No two are alike, so a title finds its adventure even after more have been added.
    titles: Vec<String>,
}

impl Collection {
    pub(super) fn read(home: &Home) -> Result<Self, HostError> {
        let title = |&(name, text): &(&str, &str)| {
            let read = Adventure::read(Source::new(name, text), &[]);
            read.map_or_else(|_| name.to_owned(), |adventure| adventure.title().to_owned())
        };
        let (shelf, mut taken) = (Shelf::of(home, GAME), BTreeSet::new());
        let distinct = |title: String| {
            let (mut distinct, mut number) = (title.clone(), 1);
            while !taken.insert(distinct.clone()) {
                number += 1;
                distinct = format!("{title} ({number})");
            }
            distinct
        };
        let titles = BUNDLED.iter().map(title).chain(shelf.titles()?).map(distinct).collect();
        Ok(Self { shelf, titles })
    }

    pub(super) fn into_titles(self) -> Vec<String> {
        self.titles
    }

    pub(super) fn titles_besides(&self, content: &Content) -> Result<Vec<&str>, HostError> {
        let own = self.place_of(content)?;
        let others = self.titles.iter().enumerate().filter(|(place, _)| Some(*place) != own);
        Ok(others.map(|(_, title)| title.as_str()).collect())
    }

    pub(super) fn place_of(&self, content: &Content) -> Result<Option<usize>, HostError> {
        let is_it = |(_, text): &(&str, &str)| content.parts().eq([(ADVENTURE, *text)]);
        Ok(match BUNDLED.iter().position(is_it) {
            None => self.shelf.place_of(content.parts())?.map(|place| BUNDLED.len() + place),
            bundled => bundled,
        })
    }

    pub(super) fn fetch(&self, title: &str) -> Result<Content, HostError> {
        let missing = || HostError::Refused(format!("{} is not in the Main Hall", quoted(title)));
        let place = self.titles.iter().position(|other| other == title).ok_or_else(missing)?;
        Ok(match BUNDLED.get(place) {
            Some((_, text)) => Content::bundled(text),
            None => Content(self.shelf.fetch(place - BUNDLED.len())?),
        })
    }
}
