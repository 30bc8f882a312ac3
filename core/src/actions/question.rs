//! Questions to the player. They are state, so a bot, a save and a replay treat an answer like
//! any other move.

use std::collections::VecDeque;

use bevy_ecs::prelude::Resource;
use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use super::Action;
use crate::Key;
use crate::persistence::Saved;

/// A question that waits for its answer. It names the [verb](super::Verb::answer) that words it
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

    /// The same, with a note for the verb on what is being asked about.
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

    pub(super) fn close(&mut self) {
        self.0.pop_front();
    }
}

impl Saved for Questions {
    const NAME: &'static str = "core.questions";
}

/// A question as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Prompt {
    /// The question.
    pub text: String,
    /// The answers on offer. With an `entry`, the first is the default.
    #[serde(skip)]
    pub choices: Vec<Choice>,
    /// What may be typed besides.
    #[serde(skip)]
    pub entry: Option<Entry>,
}

/// An answer on offer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The key that picks it.
    pub key: Option<char>,
    /// What to show for it.
    pub label: String,
    /// The action that gives it.
    pub action: Action,
    /// Whether it backs out of the question, as Esc would.
    pub cancels: bool,
}

/// What may be typed as an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// A whole number.
    Number,
    /// Any words.
    Text,
}

impl Prompt {
    /// A question with no answers yet.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), choices: Vec::new(), entry: None }
    }

    /// A question whose answers are `yes` and `no`.
    pub fn yes_or_no(text: impl Into<String>) -> Self {
        Self::new(text).choice('y', "yes", "yes").choice('n', "no", "no")
    }

    /// A question that takes a typed answer, and offers `default` to one who would rather not type.
    /// An answer cannot be blank, so a blank default is `none`.
    pub fn typed(text: impl Into<String>, entry: Entry, default: &str) -> Self {
        let default = if default.trim().is_empty() { "none" } else { default };
        Self { entry: Some(entry), ..Self::new(text).choice(None, default, default) }
    }

    /// The same, with one more answer. The verb's check gets `answer` as its operand.
    #[must_use]
    pub fn choice(
        mut self,
        key: impl Into<Option<char>>,
        answer: &str,
        label: impl Into<String>,
    ) -> Self {
        self.choices.push(Choice {
            key: key.into(),
            label: label.into(),
            action: Action::new(answer),
            cancels: false,
        });
        self
    }

    /// The same, with an answer that backs out. A frontend gives it for Esc.
    #[must_use]
    pub fn or_cancel(mut self, answer: &str) -> Self {
        let (label, action) = (answer.to_owned(), Action::new(answer));
        self.choices.push(Choice { key: None, label, action, cancels: true });
        self
    }

    /// Puts the verb in front of each answer.
    pub(crate) fn answered_by(mut self, verb: &str) -> Self {
        for choice in &mut self.choices {
            choice.action = Action::with(verb, choice.action.as_str());
        }
        self
    }

    /// The choice that `typed` names, by its answer, its key, or its label up to a bracket.
    pub(crate) fn pick(&self, typed: &str) -> Option<&Choice> {
        let by_key = |choice: &&Choice| {
            choice.key.is_some_and(|key| typed.eq_ignore_ascii_case(key.encode_utf8(&mut [0; 4])))
        };
        let by_answer = |choice: &&Choice| choice.action.operand().eq_ignore_ascii_case(typed);
        self.choices.iter().find(by_answer).or_else(|| self.choices.iter().find(by_key)).or_else(
            || {
                let by_label = |choice: &&Choice| {
                    choice
                        .label
                        .split(" (")
                        .next()
                        .is_some_and(|label| label.eq_ignore_ascii_case(typed))
                };
                self.choices.iter().find(by_label)
            },
        )
    }
}
