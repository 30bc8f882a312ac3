//! Names that clash, things that no text mentions, and texts that run in a circle.

use grond_engine::actions::without_article;
use rustc_hash::FxHashSet;

use super::survey::State;
use super::{AdventureChecker, Finding, PartSort, Prop, some_of};
use crate::prelude::*;

/// A text that a player may read.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Prose<'a> {
    /// It is told in that room.
    Room(RoomId, &'a str),
    /// It is told of that thing, or is written on it.
    Thing(Id, &'a str),
    /// It may be told anywhere.
    Anywhere(&'a str),
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// What a word and its plural have in common.
fn stem(word: &str) -> String {
    grond_engine::text::unaccented(word).to_lowercase().trim_end_matches(['s', 'e']).to_owned()
}

/// The first and the last word of each of a thing's names, which are what the parser takes. A
/// first word is mostly an adjective, so each comes with whether it is a last one.
fn handles<'a>(thing: &Prop<'a>) -> Vec<(&'a str, bool)> {
    let names = std::iter::once(thing.name).chain(thing.synonyms.iter().map(String::as_str));
    let ends = |name| {
        let mut words = words(without_article(name));
        [words.next_back().map(|last| (last, true)), words.next().map(|first| (first, false))]
    };
    names.flat_map(ends).flatten().collect()
}

impl AdventureChecker<'_> {
    /// Warns of each thing that [needs a mention](Prop::needs_mention), and has none in these texts
    /// or in the triggers'. What is told in another room, or of the thing itself, does not count.
    pub fn check_mentions<'t>(&mut self, texts: impl IntoIterator<Item = Prose<'t>>) {
        let outline = self.outline;
        let is_hidden =
            |(id, thing): &(Id, &Prop)| thing.needs_mention && !self.survey.is(State::Touched, *id);
        let hidden: Vec<_> = outline.things().filter(is_hidden).collect();
        let stems = hidden.iter().flat_map(|(_, thing)| handles(thing)).map(|(word, _)| stem(word));
        let wanted: FxHashMap<String, usize> = stems.zip(0..).collect();
        if wanted.is_empty() {
            return;
        }

        // For each place and word, the one thing whose own texts alone have it, if that is so.
        let mut mentions: FxHashMap<(Option<RoomId>, usize), Option<Id>> = FxHashMap::default();
        let mut note = |room, of: Option<Id>, text: &str| {
            for word in words(text).filter_map(|word| wanted.get(&stem(word))) {
                let sole = mentions.entry((room, *word)).or_insert(of);
                *sole = sole.filter(|_| *sole == of);
            }
        };
        for text in texts {
            match text {
                Prose::Room(room, text) => note(Some(room), None, text),
                Prose::Anywhere(text) => note(None, None, text),
                Prose::Thing(id, text) => {
                    note(outline.room_of(id), Some(id), text);
                    if outline.fixed_in(id).is_none() {
                        note(None, Some(id), text);
                    }
                }
            }
        }
        outline.script.texts().for_each(|text| note(None, None, text));

        for (id, thing) in hidden {
            let (room, mut handles) = (thing.room(), handles(thing));
            let is_mentioned = |&(word, is_last): &(&str, bool)| {
                let is_in = |room| {
                    mentions.get(&(room, wanted[&stem(word)])).is_some_and(|of| *of != Some(id))
                };
                is_in(room) || (is_last && is_in(None))
            };
            if !handles.iter().any(is_mentioned) {
                handles.retain(|(_, is_last)| *is_last);
                let message = format!(
                    "{} is embedded in {}, but no text there mentions it, so nobody will find it; \
                     work {} into a description, or add a synonym",
                    self.thing_label(id),
                    room.map(|room| self.room_label(room)).unwrap_or_default(),
                    listed(handles.iter().take(3).map(|(word, _)| quoted(word)), "or"),
                );
                self.report_thing(id, Finding::warning("unmentioned-thing", message));
            }
        }
    }

    /// Warns of each circle among the effects. Each is given by its number, and by the place in
    /// this list of the one that it runs on into.
    pub fn check_chains(&mut self, effects: &[(i64, Option<usize>)]) {
        let mut first_reached_from = vec![None; effects.len()];
        for start in 0..effects.len() {
            let (mut chain, mut next) = (Vec::new(), Some(start));
            while let Some(at) = next.filter(|at| first_reached_from.get(*at) == Some(&None)) {
                first_reached_from[at] = Some(start);
                chain.push(at);
                next = effects[at].1;
            }
            let Some(join) = chain.iter().position(|at| Some(*at) == next) else { continue };
            let label = |at: usize| self.label(PartSort::Effect, effects[at].0, "");
            let what = match &chain[join..] {
                [only] => format!("{} runs on into itself", label(*only)),
                circle => format!("{} run on into each other, in a circle", some_of(circle, label)),
            };
            let message = format!("{what}; take the `then` off the one that should come last");
            let number = effects[chain[join]].0;
            self.report(Finding::warning("circular-text", message).about(PartSort::Effect, number));
        }
    }

    /// Of things with one name, the parser picks the first, and never asks. That matters if they
    /// differ, and can come together.
    pub(super) fn check_names(&mut self) {
        let outline = self.outline;
        let keys: FxHashSet<Id> = outline.things.iter().filter_map(|it| it.lock.key()).collect();
        let mut namesakes: FxHashMap<_, Vec<Id>> = FxHashMap::default();
        for (id, thing) in outline.things() {
            if thing.place != Place::Nowhere || self.survey.is(State::Near, id) {
                let name =
                    grond_engine::text::canonical(without_article(thing.name)).to_lowercase();
                // Monsters and what is embedded mostly stay where they are.
                let stays =
                    thing.is_fixed || thing.needs_mention || thing.sort == PartSort::Monster;
                let room = outline.room_of(id).filter(|_| stays);
                if room.is_some() || !stays {
                    namesakes.entry((name, thing.sort, room)).or_default().push(id);
                }
            }
        }
        let differ = |ids: &Vec<Id>| {
            let mut all =
                ids.iter().filter_map(|id| outline.thing(*id)).map(|it| (it.description, it.lock));
            let first = all.next();
            let is_alike =
                first.is_some_and(|(text, _)| !text.is_empty()) && all.all(|it| Some(it) == first);
            ids.len() > 1 && (!is_alike || ids.iter().any(|id| keys.contains(id)))
        };
        let mut clashes: Vec<Vec<Id>> = namesakes.into_values().filter(differ).collect();
        clashes.sort_unstable();
        for ids in clashes {
            let message = format!(
                "{} have the same name, so where they meet, a player cannot say which is meant; \
                 give each a word of its own",
                some_of(&ids, |id| self.thing_label(id))
            );
            self.report_thing(ids[1], Finding::warning("name-clash", message));
        }
    }
}
