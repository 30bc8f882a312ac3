//! Questions to the player. They are state, so a bot, a save and a replay treat an answer like
//! any other move.

use std::collections::VecDeque;

use bevy_ecs::prelude::Resource;
use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use crate::key::Key;
use crate::saved::Saved;

/// A question that waits for its answer. It names the [verb](crate::actions::Verb::answer) that words it
/// and takes the answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    verb: Key,
    subject: CompactString,
}

impl Question {
    /// The question that `verb` answers.
    pub fn new(verb: Key) -> Self {
        Self { verb, subject: CompactString::default() }
    }

    /// Adds a note for the verb on what is being asked about.
    #[must_use]
    pub fn about(self, subject: &str) -> Self {
        Self { subject: subject.into(), ..self }
    }

    /// The verb that answers it.
    pub const fn verb(&self) -> Key {
        self.verb
    }

    /// The note on what it is about.
    pub fn subject(&self) -> &str {
        &self.subject
    }
}

/// The questions not yet answered. While one is open, nobody acts, and only its answers are legal.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Questions(VecDeque<Question>);

impl Questions {
    /// Asks a question, after any that are waiting.
    pub fn ask(&mut self, question: Question) {
        self.0.push_back(question);
    }

    /// The one that the player sees.
    pub fn open(&self) -> Option<&Question> {
        self.0.front()
    }

    pub(crate) fn close(&mut self) {
        self.0.pop_front();
    }
}

impl Saved for Questions {
    const NAME: &'static str = "core.questions";
}
