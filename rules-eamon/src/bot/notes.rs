//! What the bot notes of each room on its map.

use std::collections::{BTreeSet, VecDeque};

pub(super) type RoomNotes = grond_adventure::atlas::KnownRoom<Notes>;

/// What is known of a room.
#[derive(Default)]
pub(super) struct Notes {
    /// The room's number.
    pub(super) room: i64,
    /// Whether it was too dark to see, at the last visit.
    pub(super) is_unlit: bool,
    /// Whether the usual chores have been done.
    pub(super) is_searched: bool,
    /// How many finds the bot had made when it was last foiled here by a lock or the dark.
    pub(super) foiled_at: Option<usize>,
    /// How many finds the bot had made when it last tried all that it could think of here.
    pub(super) combed_at: Option<usize>,
    /// Every word read here.
    words: BTreeSet<String>,
    /// Those that are still to be examined.
    pub(super) clues: VecDeque<String>,
    /// Those that were put off, because they seem to name something in plain sight.
    pub(super) long_shots: Vec<String>,
}

impl Notes {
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
}
