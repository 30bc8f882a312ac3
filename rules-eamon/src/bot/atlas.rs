//! The map that the bot draws as it goes.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use grond_core::prelude::Direction;

/// What is known of an exit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lead {
    Unknown,
    /// It faces the way that the bot came in by, so it probably goes back to that room.
    Back(i64),
    To(i64),
    Home,
    /// It went nowhere, when the bot had made that many finds.
    Barred(usize),
}

/// What is known of a room.
#[derive(Default)]
pub(super) struct Page {
    pub(super) exits: BTreeMap<Direction, Lead>,
    /// Whether it was too dark to see, at the last visit.
    pub(super) is_unlit: bool,
    /// Whether the usual chores have been done.
    pub(super) is_searched: bool,
    /// How many finds the bot had made when it was last foiled here by a lock or the dark.
    pub(super) foiled_at: Option<usize>,
    /// The same, when it last tried all that it could think of.
    pub(super) combed_at: Option<usize>,
    /// Every word read here.
    words: BTreeSet<String>,
    /// Those that are still to be examined.
    pub(super) clues: VecDeque<String>,
    /// Those that were put off, because they seem to name something in plain sight.
    pub(super) long_shots: Vec<String>,
}

impl Page {
    /// Notes the words of a text, alone and in pairs.
    pub(super) fn read(&mut self, text: &str) {
        let text = text.to_lowercase();
        let words: Vec<&str> =
            text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let singles = words.iter().filter(|word| word.len() > 2).map(|word| (*word).to_owned());
        let pairs = words.windows(2).filter(|pair| pair.iter().all(|word| word.len() > 3));
        for clue in singles.chain(pairs.map(|pair| pair.join(" "))) {
            if self.words.insert(clue.clone()) {
                self.clues.push_back(clue);
            }
        }
    }

    /// The first exit whose lead is `wanted`.
    pub(super) fn exit(&self, wanted: impl Fn(Lead) -> bool) -> Option<Direction> {
        self.exits.iter().find(|(_, lead)| wanted(**lead)).map(|(direction, _)| *direction)
    }

    /// Makes the barred exits worth another try.
    pub(super) fn unbar(&mut self) {
        for lead in self.exits.values_mut().filter(|lead| matches!(lead, Lead::Barred(_))) {
            *lead = Lead::Unknown;
        }
    }
}

/// The rooms visited, by their numbers.
#[derive(Default)]
pub(super) struct Atlas(BTreeMap<i64, Page>);

impl Atlas {
    pub(super) fn page(&mut self, room: i64) -> &mut Page {
        self.0.entry(room).or_default()
    }

    /// The first step towards the nearest other room that is `wanted`.
    pub(super) fn towards(&self, from: i64, wanted: impl Fn(&Page) -> bool) -> Option<Direction> {
        let mut reached = BTreeSet::from([from]);
        let mut frontier = VecDeque::from([(from, None)]);
        while let Some((room, first)) = frontier.pop_front() {
            let Some(page) = self.0.get(&room) else { continue };
            if first.is_some() && wanted(page) {
                return first;
            }
            for (direction, lead) in &page.exits {
                if let Lead::To(next) | Lead::Back(next) = *lead
                    && reached.insert(next)
                {
                    frontier.push_back((next, first.or(Some(*direction))));
                }
            }
        }
        None
    }

    /// The first step towards the nearest exit whose lead is `wanted`, or through it.
    pub(super) fn towards_exit(
        &self,
        from: i64,
        wanted: impl Fn(Lead) -> bool + Copy,
    ) -> Option<Direction> {
        let here = self.0.get(&from)?.exit(wanted);
        here.or_else(|| self.towards(from, |page| page.exit(wanted).is_some()))
    }
}
