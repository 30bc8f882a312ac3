//! What a player has read. It is kept here, so that a page that is reloaded gets it back.

use std::collections::VecDeque;
use std::time::UNIX_EPOCH;

use grond_core::controller::{Message, Passage, explain};
use grond_core::frame::Colour;
use grond_core::session::now;

use crate::state::NumberedPassage;

/// The most passages that a game keeps.
const MAX_PASSAGES: usize = 2000;

#[derive(Default)]
pub(super) struct Log {
    passages: VecDeque<NumberedPassage>,
    batch: u64,
    /// The last passage, if it is a refusal that may be counted.
    refusal: Option<Message>,
}

impl Log {
    pub(super) const fn batch(&self) -> u64 {
        self.batch
    }

    pub(super) const fn begin_batch(&mut self) {
        self.batch += 1;
    }

    /// As [`add`](Self::add), but a refusal that repeats the last passage is counted in its place.
    pub(super) fn add_counting(&mut self, passage: Passage) {
        let Passage::Refusal(why) = passage else { return self.add(passage) };
        let mut refusal = Message::new(explain(&why, "help"), Colour::Plain);
        if let Some(last) = self.refusal.take().filter(|last| last.text == refusal.text) {
            refusal.times += last.times;
            self.add(Passage::Again(1));
        }
        self.add(Passage::Story(refusal.clone()));
        self.refusal = Some(refusal);
    }

    pub(super) fn add(&mut self, passage: Passage) {
        self.refusal = None;
        let number = self.passages.back().map_or_else(first_number, |last| last.number + 1);
        if self.passages.len() == MAX_PASSAGES {
            self.passages.pop_front();
        }
        self.passages.push_back(NumberedPassage::new(number, self.batch, passage));
    }

    pub(super) fn since(&self, number: u64) -> Vec<NumberedPassage> {
        self.passages
            .range(self.passages.partition_point(|it| it.number < number)..)
            .cloned()
            .collect()
    }
}

/// The time in microseconds. A page that outlives a restart asks for the passages after the last
/// that it has, so a new log's numbers must be higher than any old one's.
fn first_number() -> u64 {
    now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_micros() as u64)
}
