//! Tables of phrases that refer to each other.

use std::collections::BTreeMap;

use grond_engine::text::capitalised;
use grond_grid::generation::GenerationError;
use rustc_hash::FxHashSet;

use crate::prelude::*;

/// How deep phrases may lie within each other.
const DEEPEST: u32 = 8;
/// How often another thing is drawn in place of one whose name is taken.
const REDRAWS: u32 = 6;

type Lists = BTreeMap<String, Vec<String>>;

/// A thing with a name that nothing else in its [`Draft`](super::Draft) has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DraftThing {
    /// Its id in the file.
    pub id: String,
    /// Its name.
    pub name: String,
    /// Its description, which may be empty.
    pub description: String,
}

pub(super) struct Words {
    lists: Lists,
    /// What is left of each list. No phrase comes again until all the others have.
    decks: Lists,
    ids: FxHashSet<String>,
    pub(super) stream: Stream,
}

impl Words {
    /// The lists of `[all]`, and of `theme` or else of any one other table.
    pub(super) fn new(
        tables: &str,
        theme: Option<&str>,
        mut stream: Stream,
    ) -> Result<Self, GenerationError> {
        let read = |text: &str| {
            Source::new("words.toml", text)
                .deserialize::<BTreeMap<String, Lists>>()
                .map_err(|error| GenerationError::Other(format!("in the word tables: {error}")))
        };
        let mut lists = read(include_str!("words.toml"))?.remove("all").unwrap_or_default();
        let mut themes = read(tables)?;
        lists.extend(themes.remove("all").unwrap_or_default());
        let any = themes.keys().nth(stream.below(themes.len() as u32) as usize).cloned();
        lists.extend(theme.or(any.as_deref()).and_then(|it| themes.remove(it)).unwrap_or_default());
        Ok(Self { lists, decks: Lists::new(), ids: FxHashSet::default(), stream })
    }

    /// From now on, that list holds only this phrase.
    pub(super) fn fix(&mut self, list: &str, phrase: &str) {
        self.decks.remove(list);
        self.lists.insert(list.to_owned(), vec![phrase.to_owned()]);
    }

    pub(super) fn say(&mut self, list: &str) -> String {
        with_articles(&self.draw(list, 0).unwrap_or_default())
    }

    fn draw(&mut self, list: &str, depth: u32) -> Option<String> {
        let all = self.lists.get(list).filter(|_| depth < DEEPEST)?;
        let deck = self.decks.entry(list.to_owned()).or_default();
        if deck.is_empty() {
            deck.clone_from(all);
            self.stream.shuffle(deck);
        }
        let phrase = deck.pop()?;
        let (mut said, mut rest) = (String::new(), phrase.as_str());
        while let Some((before, (slot, after))) =
            rest.split_once('{').and_then(|(before, more)| Some((before, more.split_once('}')?)))
        {
            said += before;
            said += &match self.draw(&slot.to_lowercase(), depth + 1) {
                Some(words) if slot.starts_with(char::is_uppercase) => capitalised(&words),
                Some(words) => words,
                None => format!("{{{slot}}}"),
            };
            rest = after;
        }
        Some(said + rest)
    }

    pub(super) fn thing(&mut self, list: &str) -> DraftThing {
        let mut phrase = self.say(list);
        for _ in 0..REDRAWS {
            if self.ids.contains(&id_of(phrase.split(": ").next().unwrap_or_default())) {
                phrase = self.say(list);
            }
        }
        let (name, description) = phrase.split_once(": ").unwrap_or((&phrase, ""));
        DraftThing { description: description.to_owned(), ..self.distinct(name, list) }
    }

    pub(super) fn distinct(&mut self, wanted: &str, sort: &str) -> DraftThing {
        let (mut name, mut tries) = (wanted.to_owned(), 0);
        while !self.ids.insert(id_of(&name)) {
            tries += 1;
            let another = self.draw(&format!("another_{sort}"), 0).filter(|_| tries <= 3);
            let pattern = another.or_else(|| self.draw("another", 0)).filter(|_| tries <= 20);
            // Counting from 1 would pass over every namesake so far.
            let numbered = || format!("{{it}} {}", self.ids.len() + tries);
            name = pattern.unwrap_or_else(numbered).replace("{it}", wanted);
        }
        let id = Some(id_of(&name)).filter(|id| id.is_ascii()).unwrap_or_else(|| self.plain_id());
        DraftThing { id, name, description: String::new() }
    }

    /// An id for a name whose letters cannot stand in a bare key of TOML.
    fn plain_id(&mut self) -> String {
        let mut ids = (self.ids.len()..).map(|number| format!("thing-{number}"));
        ids.find(|id| self.ids.insert(id.clone())).unwrap_or_default()
    }
}

/// An id has two words or more, so that it is none that triggers use.
fn id_of(name: &str) -> String {
    let name = name.to_lowercase().replace('\'', "");
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    let mut words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    while words.len() < 2 || !words[0].starts_with(char::is_alphabetic) {
        words.insert(0, "the");
    }
    words.join("-")
}

/// With "an" for "a" before a vowel.
fn with_articles(text: &str) -> String {
    let mut words: Vec<&str> = text.split(' ').collect();
    for index in 1..words.len() {
        if grond_engine::text::a_or_an(words[index]) == "an" {
            words[index - 1] = match words[index - 1] {
                "a" => "an",
                "A" => "An",
                other => other,
            };
        }
    }
    words.join(" ")
}
