//! A dialogue's operands: directions, numbers, text, and yes or no.

use std::ops::RangeInclusive;
use std::str::FromStr;

use grond_engine::actions::{Choice, Entry};
use grond_engine::page::Line;
use grond_engine::prelude::*;
use grond_engine::text::quoted;

use super::{BACK, CANCEL, Wording};

/// Why a dialogue gave no intent. A sentence or a [`Refusal`] converts into one.
#[derive(Debug)]
pub enum Halt {
    /// The action is refused, and any open question stays open.
    Refuse(Refusal),
    /// An operand is missing. The prompt is worded only when it is to be shown.
    Ask(Option<Box<Prompt>>),
    /// The player thought better of it.
    Stop,
}

impl Halt {
    /// Lets Esc lead from this halt's question back to the one before.
    #[must_use]
    pub fn or_back(self) -> Self {
        let is_back = |choice: &Choice| choice.action.as_str().eq_ignore_ascii_case(BACK);
        match self {
            // A user's table may have a row of that name.
            Self::Ask(Some(prompt)) if !prompt.choices.iter().any(is_back) => {
                Self::Ask(Some(Box::new(prompt.or_cancel(BACK))))
            }
            other => other,
        }
    }
}

impl From<&'static str> for Halt {
    fn from(sentence: &'static str) -> Self {
        Self::Refuse(Refusal::new(sentence))
    }
}

impl From<String> for Halt {
    fn from(sentence: String) -> Self {
        Self::Refuse(Refusal::new(sentence))
    }
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Self::Refuse(refusal)
    }
}

/// Why a dialogue's check is being run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Check,
    /// To word its next question.
    Show,
    /// To find the tiles that it would reach.
    Preview,
}

/// The operands of a [dialogue](super::DialogueRules) that are not yet taken.
///
/// Each method that has a `question` takes the next operand. If there is none, it gives the
/// [`Halt`] that asks for it, so follow it with `?`.
pub struct Words<'a> {
    /// The world, to read.
    pub world: &'a Context<'a>,
    rest: &'a str,
    pub(super) purpose: Purpose,
    topic: &'static str,
    insists: bool,
    lines: Vec<Line>,
    /// The actor that they aim at, who is remembered if the command is carried out.
    pub(super) aimed_at: Option<Id>,
    pub(super) previewed: Vec<Pos>,
}

impl<'a> Words<'a> {
    pub(super) fn new(
        world: &'a Context,
        topic: &'static str,
        rest: &'a str,
        purpose: Purpose,
    ) -> Self {
        let (lines, previewed) = (Vec::new(), Vec::new());
        Self { world, rest, purpose, topic, insists: false, lines, aimed_at: None, previewed }
    }

    pub(super) fn finish(&self, verb: &str) -> Result<(), Refusal> {
        match self.rest {
            "" => Ok(()),
            rest => Err(Refusal::new(format!("`{verb}` has no use for {}.", quoted(rest)))),
        }
    }

    /// The next operand, without taking it. A [`Pos`] is one operand, though it prints as `(9, 12)`.
    pub fn peek(&self) -> Option<&'a str> {
        if self.rest.is_empty() {
            return None;
        }
        let bracketed = self.rest.starts_with('(').then(|| self.rest.split_inclusive(')').next());
        let pos = bracketed.flatten().filter(|it| it.parse::<Pos>().is_ok());
        pos.or_else(|| self.rest.split(", ").next())
    }

    /// Whether the next operands are these, whatever their case.
    pub(super) fn comes_next(&self, operands: &str) -> bool {
        self.rest.split_at_checked(operands.len()).is_some_and(|(start, after)| {
            start.eq_ignore_ascii_case(operands) && (after.is_empty() || after.starts_with(", "))
        })
    }

    /// The next operand, as it stands.
    pub fn take(&mut self) -> Option<&'a str> {
        let next = self.peek()?;
        self.rest = self.rest[next.len()..].strip_prefix(", ").unwrap_or_default();
        Some(next)
    }

    /// From here on, the player cannot back out.
    pub const fn insist(&mut self) {
        self.insists = true;
    }

    /// Sets the [topic](Prompt::topic) of the questions from here on. At first it is the
    /// dialogue's name.
    pub const fn topic(&mut self, topic: &'static str) -> &mut Self {
        self.topic = topic;
        self
    }

    /// Text to show above the next question, if it comes to be asked.
    pub fn show(&mut self, lines: impl FnOnce() -> Vec<Line>) {
        if self.purpose == Purpose::Show && self.rest.is_empty() {
            self.lines = lines();
        }
    }

    /// The halt for an operand that is missing, with a prompt of your own.
    pub fn ask(&mut self, prompt: impl FnOnce() -> Prompt) -> Halt {
        Halt::Ask((self.purpose == Purpose::Show).then(|| {
            let mut prompt = prompt();
            prompt.topic = self.topic;
            if !self.lines.is_empty() {
                prompt = prompt.showing(std::mem::take(&mut self.lines));
            }
            Box::new(if self.insists { prompt } else { prompt.or_cancel(CANCEL) })
        }))
    }

    /// One of the eight directions.
    pub fn direction(&mut self, question: &str) -> Result<Direction, Halt> {
        let word = self.take().ok_or_else(|| self.ask(|| Prompt::direction(question)))?;
        let way = word.parse().ok().filter(|way| Direction::COMPASS.contains(way));
        way.ok_or_else(|| {
            format!("{} is not a direction; use n, ne, e, se, s, sw, w or nw.", quoted(word)).into()
        })
    }

    /// An operand that the rules gave when they [opened](super::ask) the dialogue, such as an
    /// [`Id`] or a [`Pos`]. The player is never asked for it.
    pub fn given<T: FromStr>(&mut self) -> Result<T, Halt> {
        let word = self.take().ok_or("Something is missing from that.")?;
        word.parse().map_err(|_| format!("{} makes no sense there.", quoted(word)).into())
    }

    /// A thing that was [given](Self::given), if it still exists.
    pub fn thing(&mut self) -> Result<Id, Halt> {
        let id = self.take().and_then(id_in).filter(|id| self.world.place(*id).is_some());
        Ok(id.ok_or("It is gone.")?)
    }

    /// Yes or no.
    pub fn agrees(&mut self, question: impl Wording) -> Result<bool, Halt> {
        let word = self.take().ok_or_else(|| self.ask(|| Prompt::yes_or_no(question.text())))?;
        match word.to_lowercase().as_str() {
            "yes" | "y" => Ok(true),
            "no" | "n" => Ok(false),
            _ => Err(format!("{} is neither yes nor no.", quoted(word)).into()),
        }
    }

    /// Stops the dialogue unless the player says yes.
    pub fn confirm(&mut self, question: impl Wording) -> Result<(), Halt> {
        if self.agrees(question)? { Ok(()) } else { Err(Halt::Stop) }
    }

    /// A whole number in `range`, whose start is the default.
    pub fn number(&mut self, question: &str, range: RangeInclusive<i32>) -> Result<i32, Halt> {
        self.number_or(question, *range.start(), range)
    }

    /// A number from 1 to `most`, which is the default. The player is not asked if that is 1.
    pub fn amount(&mut self, question: &str, most: i32) -> Result<i32, Halt> {
        if most <= 1 && self.peek().is_none() {
            return Ok(1);
        }
        self.number_or(question, most, 1..=most)
    }

    fn number_or(
        &mut self,
        question: &str,
        default: i32,
        range: RangeInclusive<i32>,
    ) -> Result<i32, Halt> {
        let prompt = || Prompt::typed(question, Entry::Number, &default.to_string());
        let word = self.take().ok_or_else(|| self.ask(prompt))?;
        word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = range.into_inner();
            format!("{} is not a number from {least} to {most}.", quoted(word)).into()
        })
    }

    /// All the rest of the words.
    pub fn text(&mut self, question: &str, default: &str) -> Result<&'a str, Halt> {
        match std::mem::take(&mut self.rest) {
            "" => Err(self.ask(|| Prompt::typed(question, Entry::Text, default))),
            text => Ok(text),
        }
    }
}

/// The id that `#12` stands for. A bare number may be a name.
pub(crate) fn id_in(word: &str) -> Option<Id> {
    word.starts_with('#').then(|| word.parse().ok())?
}
