//! What the player reads: pages, questions and the passages of the log.

use grond_core::actions::{self, Entry};
use grond_core::frame::{self, Colour};
use serde::Serialize;

/// Pieces of text, each with the name of its colour.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Line(
    #[cfg_attr(test, ts(type = "[text: string, colour: string][]"))] Vec<(String, Colour)>,
);

pub(super) fn lines(lines: &[frame::Line]) -> Vec<Line> {
    let span = |(text, colour): (&str, _)| (text.to_owned(), colour);
    lines.iter().map(|line| Line(line.spans().map(span).collect())).collect()
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Page {
    title: String,
    lines: Vec<Line>,
}

impl From<frame::Page> for Page {
    fn from(page: frame::Page) -> Self {
        Self { lines: lines(&page.lines), title: page.title }
    }
}

/// A question without its choices.
impl From<actions::Prompt> for Page {
    fn from(prompt: actions::Prompt) -> Self {
        Self { lines: lines(&prompt.lines), title: prompt.text }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Prompt {
    text: String,
    lines: Vec<Line>,
    entry: EntryKind,
    choices: Vec<Choice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum EntryKind {
    Menu,
    Number,
    Text,
    Direction,
    Target,
}

impl From<&actions::Prompt> for Prompt {
    fn from(prompt: &actions::Prompt) -> Self {
        Self {
            text: prompt.text.clone(),
            lines: lines(&prompt.lines),
            entry: match prompt.entry {
                None => EntryKind::Menu,
                Some(Entry::Number) => EntryKind::Number,
                Some(Entry::Direction) => EntryKind::Direction,
                Some(Entry::Target) => EntryKind::Target,
                Some(_) => EntryKind::Text,
            },
            choices: prompt.choices.iter().map(Into::into).collect(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Choice {
    pub(super) key: Option<char>,
    label: String,
    action: String,
    answer: String,
    cancels: bool,
    shortcut: bool,
    #[cfg_attr(test, ts(type = "string"))]
    colour: Colour,
}

impl From<&actions::Choice> for Choice {
    fn from(choice: &actions::Choice) -> Self {
        Self {
            key: choice.key,
            label: choice.label.clone(),
            action: choice.action.to_string(),
            answer: choice.action.operand().to_owned(),
            cancels: choice.cancels,
            shortcut: choice.is_shortcut,
            colour: choice.colour,
        }
    }
}

/// Something for the player to read.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "PassageBody"))]
#[serde(tag = "kind", content = "body", rename_all = "snake_case")]
pub(crate) enum Passage {
    /// What they typed.
    Echo(String),
    /// What happened in the game.
    Story(String),
    /// A word from outside it.
    Remark(String),
    Trouble(String),
    /// A question that has been answered, as a page.
    Question(Page),
    Page(Page),
    /// Another game takes over.
    Break,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "Passage"))]
pub(crate) struct NumberedPassage {
    pub(crate) number: u64,
    /// Shared by all the passages that came of one thing that the player did.
    pub(crate) batch: u64,
    #[serde(flatten)]
    pub(crate) passage: Passage,
}
