//! A question as the player sees it: its words, and the answers on offer.

use grond_grid::grid::Direction;
use serde::Serialize;

use super::Action;
use crate::glyph::Colour;
use crate::page::Line;

/// A question as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Prompt {
    /// The question.
    pub text: String,
    /// Text to show above the choices.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<Line>,
    /// The answers on offer. Where a number or text may be typed, the first is the default.
    pub choices: Vec<Choice>,
    /// What kind of answer it takes, if it is not simply a menu.
    #[serde(skip)]
    pub entry: Option<Entry>,
    /// What it is about, as a word that a bot can rely on however it is worded. It may be empty.
    #[serde(skip)]
    pub topic: &'static str,
}

/// An answer on offer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// The key that picks it.
    pub key: Option<char>,
    /// What to show for it.
    pub label: String,
    /// More about it, in lines that a menu shows with it. It may be empty.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub note: String,
    /// The action that gives it.
    pub action: Action,
    /// Whether it backs out of the question, as Esc would.
    #[serde(skip)]
    pub cancels: bool,
    /// Whether it is a [shortcut](Prompt::shortcut), which has a key and no row.
    #[serde(skip)]
    pub is_shortcut: bool,
    /// The colour of its label.
    #[serde(skip)]
    pub colour: Colour,
}

/// A kind of answer that is not picked from a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Entry {
    /// A whole number.
    Number,
    /// Any words.
    Text,
    /// One of the choices, given with a direction key.
    Direction,
    /// One of the choices, or what a cursor on the map picks: `#ID` for an actor, or else `X,Y`.
    Target,
}

impl Prompt {
    /// A question with no answers yet.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), lines: Vec::new(), choices: Vec::new(), entry: None, topic: "" }
    }

    /// A question whose answers are `yes` and `no`.
    pub fn yes_or_no(text: impl Into<String>) -> Self {
        Self::new(text).choice('y', "yes", "yes").choice('n', "no", "no")
    }

    /// A question whose answers are `no` and `yes`. Enter or an empty line gives the first, so ask
    /// this before something that cannot be undone.
    pub fn no_or_yes(text: impl Into<String>) -> Self {
        Self::new(text).choice('n', "no", "no").choice('y', "yes", "yes")
    }

    /// A question that takes a typed answer, and offers `default` to one who would rather not type.
    /// An answer cannot be blank, so a blank default is `none`.
    pub fn typed(text: impl Into<String>, entry: Entry, default: &str) -> Self {
        let default = if default.trim().is_empty() { "none" } else { default };
        Self { entry: Some(entry), ..Self::new(text).choice(None, default, default) }
    }

    /// A question whose answers are the eight points of the compass: `n`, `ne` and so on.
    pub fn direction(text: impl Into<String>) -> Self {
        let prompt = Self { entry: Some(Entry::Direction), ..Self::new(text) };
        let offer =
            |prompt: Self, way: Direction| prompt.choice(None, way.abbreviation(), way.name());
        Direction::COMPASS.into_iter().fold(prompt, offer)
    }

    /// A question that is answered with a cursor on the map. Add a choice for each likely target,
    /// as `#ID` or `X,Y`, with the best first. The verb's check also gets any other `#ID` or `X,Y`.
    pub fn target(text: impl Into<String>) -> Self {
        Self { entry: Some(Entry::Target), ..Self::new(text) }
    }

    /// Adds text to show above the choices.
    #[must_use]
    pub fn showing(mut self, lines: impl IntoIterator<Item = Line>) -> Self {
        self.lines.extend(lines);
        self
    }

    /// Adds an answer. The verb's check gets `answer` as its operand.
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
            note: String::new(),
            action: Action::new(answer),
            cancels: false,
            is_shortcut: false,
            colour: Colour::Plain,
        });
        self
    }

    /// Colours the label of the last answer added.
    #[must_use]
    pub fn coloured(self, colour: Colour) -> Self {
        self.with_last(|choice| choice.colour = colour)
    }

    /// Gives the last answer added a [note](Choice::note).
    #[must_use]
    pub fn noted(self, note: impl Into<String>) -> Self {
        self.with_last(|choice| choice.note = note.into())
    }

    /// Adds an answer that has a key and no row of its own, such as a list's filter.
    #[must_use]
    pub fn shortcut(self, key: char, answer: &str) -> Self {
        self.choice(key, answer, answer).with_last(|choice| choice.is_shortcut = true)
    }

    /// Adds an answer that backs out. A frontend gives it for Esc.
    #[must_use]
    pub fn or_cancel(self, answer: &str) -> Self {
        self.choice(None, answer, answer).with_last(|choice| choice.cancels = true)
    }

    /// The answer that an empty line gives: a typed one's default, or else a first choice that is
    /// `no` or `continue`, since those do no harm.
    pub fn implied_answer(&self) -> Option<&Action> {
        let is_typed = matches!(self.entry, Some(Entry::Number | Entry::Text));
        let first = self.choices.first().map(|choice| &choice.action);
        first.filter(|answer| is_typed || matches!(answer.operand(), "no" | "continue"))
    }

    fn with_last(mut self, change: impl FnOnce(&mut Choice)) -> Self {
        if let Some(last) = self.choices.last_mut() {
            change(last);
        }
        self
    }

    /// Puts the verb in front of each answer.
    #[doc(hidden)]
    pub fn answered_by(mut self, verb: &str) -> Self {
        for choice in &mut self.choices {
            choice.action = Action::with(verb, choice.action.as_str());
        }
        self
    }

    /// The choice that `typed` names, by its answer, its key, or its label up to a bracket. An
    /// answer or a key in the very same case comes first.
    #[doc(hidden)]
    pub fn pick(&self, typed: &str) -> Option<&Choice> {
        let first = |fits: &dyn Fn(&Choice) -> bool| self.choices.iter().find(|it| fits(it));
        let by_answer_or_key = |same: fn(&str, &str) -> bool| {
            let is_key = |key: char| same(key.encode_utf8(&mut [0; 4]), typed);
            first(&|choice| same(choice.action.operand(), typed))
                .or_else(|| first(&|choice| choice.key.is_some_and(is_key)))
        };
        let by_name = |name: fn(&Choice) -> &str| {
            crate::text::find_name(typed, self.choices.iter().map(|choice| (choice, name(choice))))
        };
        by_answer_or_key(str::eq)
            .or_else(|| by_answer_or_key(str::eq_ignore_ascii_case))
            .or_else(|| by_name(|choice| choice.label.split(" (").next().unwrap_or_default()))
            .or_else(|| by_name(|choice| choice.action.operand()))
            .or_else(|| by_name(|choice| bare_name(&choice.label)))
    }
}

/// A label without the count, the remark or the price that follows its name: `dart ×3: 4 gold`.
fn bare_name(label: &str) -> &str {
    label.split(['×', '(', ':']).next().unwrap_or_default().trim_end()
}
