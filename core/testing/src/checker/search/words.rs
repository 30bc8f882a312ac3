//! The words that a game has shown, which may be what it wants typed.

use std::collections::BTreeMap;

use grond_engine::prelude::Stream;
use rustc_hash::FxHashSet;

use super::tally::mark;
use crate::checker::zone::Zone;

const MOST_WORDS: usize = 20_000;
const LONGEST_WORD: usize = 24;

/// Operands that no game lists.
pub(super) const ODD_OPERANDS: &[&str] = &[
    "",
    "n",
    "sw",
    "up",
    "all",
    "me",
    "yes",
    "0",
    "1",
    "-1",
    "2147483647",
    "9223372036854775807",
    "99999999999999999999",
    "the",
    "to from in with",
    "plugh",
    "ÆØÅ 龍",
    "\"{0}\" #",
];

#[derive(Default)]
pub(super) struct Words {
    all: Vec<String>,
    /// Those that were shown in capitals or between quotation marks.
    stressed: Vec<String>,
    by_zone: BTreeMap<Zone, Vec<String>>,
    /// What each of the lists holds.
    known: FxHashSet<u64>,
}

impl Words {
    pub(super) fn read(&mut self, zone: Zone, text: &str) {
        let is_quote = |it: char| "\"“”«»".contains(it);
        for (nth, part) in text.split(is_quote).enumerate() {
            let is_quoted = nth % 2 == 1;
            if is_quoted && part.split_whitespace().count() <= 4 {
                self.add(zone, part.trim_matches(|it: char| !it.is_alphanumeric()), true);
            }
            for word in part.split(|it: char| !it.is_alphanumeric()) {
                self.add(zone, word, word.len() > 2 && word.chars().all(char::is_uppercase));
            }
        }
    }

    fn add(&mut self, zone: Zone, word: &str, is_stressed: bool) {
        if word.is_empty() || word.len() > LONGEST_WORD || self.known.len() > MOST_WORDS {
            return;
        }
        let word = word.to_lowercase();
        if is_stressed && self.known.insert(mark(("stressed", &word))) {
            self.stressed.push(word.clone());
        }
        // A word belongs to the zone that showed it first.
        if self.known.insert(mark(&word)) {
            self.by_zone.entry(zone).or_default().push(word.clone());
            self.all.push(word);
        }
    }

    /// The words of this zone, the stressed ones, or all.
    pub(super) fn any_list(&self, zone: Zone, dice: &mut Stream) -> &[String] {
        let local = self.by_zone.get(&zone).map_or(&[][..], Vec::as_slice);
        let list =
            [local, local, &self.stressed, &self.stressed, &self.all][dice.below(5) as usize];
        if list.is_empty() { &self.all } else { list }
    }
}
