//! The box under the messages: a question, a typed command, or the end of the game.

use grond_core::Game;
use grond_core::actions::{Action, Choice, KeyPress, Prompt};
use grond_core::ending::Outcome;
use grond_core::grid::Direction;
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::style::{self, ACCENT, ALERT, BAD, CHOSEN, FAINT, GOOD, PLAIN, STRONG, span};
use super::surface::Key;
use crate::words;

/// The most that can be typed, in bytes.
const MAX_TYPED: usize = 1024;

/// A dialog, laid out for some width.
pub(super) struct Dialog {
    pub(super) title: &'static str,
    pub(super) edge: Style,
    pub(super) lines: Vec<Line<'static>>,
    /// The line to keep in view if not all fit.
    pub(super) focus: usize,
    /// The cursor's column on that line.
    pub(super) cursor: Option<u16>,
}

impl Dialog {
    pub(super) fn ending(game: &Game, width: u16) -> Option<Self> {
        let (title, edge) = match game.outcome()? {
            Outcome::Won => ("Victory", GOOD),
            Outcome::Died => ("Rest in peace", BAD),
            Outcome::Left => ("Farewell", ALERT),
        };
        let lines = style::text(&words::ending(game)?, width, STRONG);
        Some(Self { title, edge, lines, focus: 0, cursor: None })
    }

    fn asking(lines: Vec<Line<'static>>, focus: usize, cursor: Option<u16>) -> Self {
        Self { title: "", edge: ACCENT, lines, focus, cursor }
    }
}

/// A line being typed.
#[derive(Default)]
pub(super) struct Typing(String);

impl Typing {
    pub(super) fn text(&self) -> &str {
        self.0.trim()
    }

    /// Whether the key was one that edits.
    pub(super) fn edit(&mut self, key: Key) -> bool {
        match key {
            Key::Press(KeyPress::Char(c)) if self.0.len() < MAX_TYPED => self.0.push(c),
            Key::Backspace | Key::Press(KeyPress::Ctrl('h')) => _ = self.0.pop(),
            Key::Escape | Key::Press(KeyPress::Ctrl('u')) => self.0.clear(),
            _ => return false,
        }
        true
    }

    /// The line under `question`. `default` stands in it, faintly, until something is typed.
    pub(super) fn dialog(&self, question: &str, default: &str, width: u16) -> Dialog {
        let mut shown = self.0.as_str();
        while shown.width() + 3 > width.into() && !shown.is_empty() {
            shown = &shown[shown.ceil_char_boundary(1)..];
        }
        let entry = if self.0.is_empty() { span(default, FAINT) } else { span(shown, PLAIN) };
        let mut lines = style::text(question, width, STRONG);
        let focus = lines.len();
        lines.push(Line::from(vec![span("> ", ACCENT), entry]));
        Dialog::asking(lines, focus, Some(style::cells(2 + shown.width())))
    }
}

/// The answer to a game's question, as far as it has been given.
#[derive(Default)]
pub(super) struct Answer {
    typing: Typing,
    selected: usize,
}

pub(super) enum Reaction {
    Answered(Action),
    Edited,
    /// The key means nothing to the question.
    Ignored,
}

impl Answer {
    pub(super) fn press(&mut self, key: Key, prompt: &Prompt) -> Reaction {
        match prompt.entry {
            Some(_) => self.type_in(key, prompt),
            None => self.pick(key, &prompt.choices),
        }
    }

    fn type_in(&mut self, key: Key, prompt: &Prompt) -> Reaction {
        if key == Key::Enter {
            let typed = std::mem::take(&mut self.typing);
            return match (typed.text(), words::default_answer(prompt)) {
                ("", Some(default)) => Reaction::Answered(default.clone()),
                ("", None) => Reaction::Edited,
                (text, default) => {
                    Reaction::Answered(Action::with(default.map_or("", Action::verb), text))
                }
            };
        }
        if self.typing.edit(key) { Reaction::Edited } else { Reaction::Ignored }
    }

    fn pick(&mut self, key: Key, choices: &[Choice]) -> Reaction {
        let keyed = |c| choices.iter().find(|choice| choice.key == Some(c));
        let choice = match (key, key.arrow()) {
            (Key::Enter, _) => choices.get(self.selected),
            (Key::Escape, _) => choices.iter().find(|choice| choice.cancels),
            (_, Some(Direction::North | Direction::West)) => {
                self.selected = self.selected.saturating_sub(1);
                return Reaction::Edited;
            }
            (_, Some(Direction::South | Direction::East)) => {
                self.selected = (self.selected + 1).min(choices.len().saturating_sub(1));
                return Reaction::Edited;
            }
            _ => key.char().and_then(|c| keyed(c).or_else(|| keyed(c.to_ascii_lowercase()))),
        };
        choice.map_or(Reaction::Ignored, |choice| Reaction::Answered(choice.action.clone()))
    }

    pub(super) fn dialog(&self, prompt: &Prompt, width: u16) -> Dialog {
        if prompt.entry.is_some() {
            let default = words::default_answer(prompt).map_or("", Action::operand);
            return self.typing.dialog(&prompt.text, default, width);
        }
        let button = |(index, choice): (usize, &Choice)| {
            let escape = || if choice.cancels { "[Esc] " } else { "" }.to_owned();
            let key = choice.key.map_or_else(escape, |key| format!("[{key}] "));
            let style = if index == self.selected { CHOSEN } else { PLAIN };
            span(format!(" {key}{} ", choice.label), style)
        };
        let buttons = prompt.choices.iter().enumerate().map(button);
        let row: Line = buttons.clone().flat_map(|button| [button, span(" ", PLAIN)]).collect();
        let mut lines = style::text(&prompt.text, width, STRONG);
        let mut focus = lines.len();
        if row.width() <= width.into() {
            lines.push(row);
        } else {
            focus += self.selected;
            lines.extend(buttons.map(Line::from));
        }
        Dialog::asking(lines, focus, None)
    }
}
