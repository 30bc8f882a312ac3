//! What a player has read. It is kept here, so that a page that is reloaded gets it back.

use std::collections::VecDeque;
use std::time::UNIX_EPOCH;

use serde::Serialize;
use serde_json::Value;

/// The most passages that a game keeps.
const MAX_PASSAGES: usize = 2000;

/// Something for the player to read.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", content = "body", rename_all = "snake_case")]
pub(super) enum Passage {
    /// What they typed.
    Echo(String),
    /// What happened in the game.
    Story(String),
    /// A word from outside it.
    Remark(String),
    Trouble(String),
    /// A question that has been answered, as a page.
    Question(Value),
    Page(Value),
    /// Another game takes over.
    Break,
}

#[derive(Debug, Serialize)]
pub(super) struct Numbered {
    pub(super) number: u64,
    /// Shared by all the passages that came of one thing that the player did.
    pub(super) batch: u64,
    #[serde(flatten)]
    pub(super) passage: Passage,
}

#[derive(Default)]
pub(super) struct Log {
    passages: VecDeque<Numbered>,
    batch: u64,
}

impl Log {
    pub(super) const fn batch(&self) -> u64 {
        self.batch
    }

    pub(super) const fn begin_batch(&mut self) {
        self.batch += 1;
    }

    pub(super) fn add(&mut self, passage: Passage) {
        let number = self.passages.back().map_or_else(first_number, |last| last.number + 1);
        if self.passages.len() == MAX_PASSAGES {
            self.passages.pop_front();
        }
        self.passages.push_back(Numbered { number, batch: self.batch, passage });
    }

    pub(super) fn since(&self, number: u64) -> Vec<&Numbered> {
        self.passages.range(self.passages.partition_point(|it| it.number < number)..).collect()
    }
}

/// The time in microseconds. A page that outlives a restart asks for the passages after the last
/// that it has, so a new log's numbers must be higher than any old one's.
fn first_number() -> u64 {
    UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64)
}
