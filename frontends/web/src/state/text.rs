//! What the player reads: pages, questions and the passages of the log.

use grond_core::actions::{self, Entry};
use grond_core::controller::{self, explain};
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
    /// A menu has none.
    entry: Option<Entry>,
    choices: Vec<Choice>,
}

impl From<&actions::Prompt> for Prompt {
    fn from(prompt: &actions::Prompt) -> Self {
        Self {
            text: prompt.text.clone(),
            lines: lines(&prompt.lines),
            entry: prompt.entry,
            choices: prompt.choices.iter().map(Into::into).collect(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Choice {
    pub(super) key: Option<char>,
    label: String,
    note: String,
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
            note: choice.note.clone(),
            action: choice.action.to_string(),
            answer: choice.action.operand().to_owned(),
            cancels: choice.cancels,
            shortcut: choice.is_shortcut,
            colour: choice.colour,
        }
    }
}

/// A [`controller::Passage`], with its colours spelt out.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PassageBody"))]
#[serde(tag = "kind", content = "body", rename_all = "snake_case")]
enum Passage {
    Echo(String),
    Story(String),
    /// The passages before it, this many, are taken back.
    Again(usize),
    Remark(String),
    Trouble(String),
    /// A question that has been answered, as a page.
    Question(Page),
    Page(Page),
    Break,
}

impl From<controller::Passage> for Passage {
    fn from(passage: controller::Passage) -> Self {
        use controller::Passage::*;
        match passage {
            Echo(text) => Self::Echo(text),
            Story(message) => Self::Story(message.to_string()),
            Again(count) => Self::Again(count),
            Refusal(why) => Self::Story(explain(&why, "help")),
            Remark(text) => Self::Remark(text),
            Trouble(text) => Self::Trouble(text),
            Question(prompt) => Self::Question(prompt.into()),
            Page(page) => Self::Page(page.into()),
            Break => Self::Break,
        }
    }
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Passage"))]
pub(crate) struct NumberedPassage {
    pub(crate) number: u64,
    /// Shared by all the passages that came of one thing that the player did.
    batch: u64,
    #[cfg_attr(test, ts(type = "string"))]
    colour: Colour,
    #[serde(flatten)]
    passage: Passage,
}

impl NumberedPassage {
    pub(crate) fn new(number: u64, batch: u64, passage: controller::Passage) -> Self {
        let colour = match &passage {
            controller::Passage::Story(message) => message.colour,
            _ => Colour::Plain,
        };
        Self { number, batch, colour, passage: passage.into() }
    }
}
