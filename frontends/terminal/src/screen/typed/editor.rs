//! The line being typed, with its history and its completions.

use grond_core::actions::KeyPress;
use grond_core::controller::Key;
use grond_core::grid::Direction;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use tui_input::{Input, InputRequest};

use crate::screen::style::{ACCENT, CHOSEN, FAINT, PLAIN, cells, span};

/// The most that can be typed, in bytes.
const MAX_TYPED: usize = 1024;
/// How many lines the history keeps.
const HISTORY: usize = 500;

#[derive(Default)]
pub(in crate::screen) struct Editor {
    input: Input,
    history: Vec<String>,
    /// How many lines back in the history the input is, and what it held before it went there.
    recalled: usize,
    draft: String,
    /// The completions that Tab is going through.
    options: Vec<String>,
}

impl Editor {
    pub(super) fn is_empty(&self) -> bool {
        self.input.value().trim().is_empty()
    }

    pub(super) fn edit(&mut self, key: Key) {
        use KeyPress::{Arrow, Char, Ctrl};
        let request = match key {
            Key::Press(Char(c)) if self.input.value().len() < MAX_TYPED && !c.is_control() => {
                InputRequest::InsertChar(c)
            }
            Key::Backspace | Key::Press(Ctrl('h')) => InputRequest::DeletePrevChar,
            Key::Delete | Key::Press(Ctrl('d')) => InputRequest::DeleteNextChar,
            Key::Press(Arrow(Direction::West) | Ctrl('b')) => InputRequest::GoToPrevChar,
            Key::Press(Arrow(Direction::East) | Ctrl('f')) => InputRequest::GoToNextChar,
            Key::Press(Arrow(Direction::NorthWest) | Ctrl('a')) => InputRequest::GoToStart,
            Key::Press(Arrow(Direction::SouthWest) | Ctrl('e')) => InputRequest::GoToEnd,
            Key::Press(Ctrl('w')) => InputRequest::DeletePrevWord,
            Key::Press(Ctrl('k')) => InputRequest::DeleteTillEnd,
            Key::Escape | Key::Press(Ctrl('u')) => InputRequest::DeleteLine,
            _ => return,
        };
        self.input.handle(request);
        self.options.clear();
    }

    /// Empties the line. A command goes into the history, and an answer does not.
    pub(super) fn take(&mut self, is_command: bool) -> String {
        let line = self.input.value_and_reset().trim().to_owned();
        if is_command && !line.is_empty() && self.history.last() != Some(&line) {
            self.history.push(line.clone());
            self.history.drain(..self.history.len().saturating_sub(HISTORY));
        }
        self.recalled = 0;
        self.options.clear();
        line
    }

    /// Goes one line back in the history, or forward.
    pub(super) fn recall(&mut self, back: bool) {
        if self.recalled == 0 {
            self.draft = self.input.value().to_owned();
        }
        self.recalled = match back {
            true => (self.recalled + 1).min(self.history.len()),
            false => self.recalled.saturating_sub(1),
        };
        let line = self.history.get(self.history.len() - self.recalled).unwrap_or(&self.draft);
        self.input = line.as_str().into();
        self.options.clear();
    }

    /// Completes the line. If several completions fit, each call gives the next.
    pub(super) fn complete(&mut self, completions: impl FnOnce(&str) -> Vec<String>) {
        let options = match self.options.len() {
            0 | 1 => completions(self.input.value().trim_start()),
            _ => std::mem::take(&mut self.options),
        };
        self.cycle(options, false);
    }

    /// Puts the option after the one that is typed on the line, or the one before.
    pub(super) fn cycle(&mut self, options: Vec<String>, back: bool) {
        let Some(last) = options.len().checked_sub(1) else { return };
        let next = match (options.iter().position(|it| it == self.input.value()), back) {
            (Some(at), false) if at < last => at + 1,
            (_, false) => 0,
            (at, true) => at.and_then(|at| at.checked_sub(1)).unwrap_or(last),
        };
        self.input = options[next].as_str().into();
        self.options = options;
    }

    /// The completions, as many of them as fit from the current one's page on.
    pub(super) fn options(&self, width: u16) -> Option<Line<'static>> {
        self.options.get(1)?;
        let (mut line, mut has_current) = (Line::default(), false);
        for option in &self.options {
            let is_current = option == self.input.value();
            let option =
                span(format!(" {} ", option.trim()), if is_current { CHOSEN } else { FAINT });
            if line.width() + option.width() > width.into() {
                if has_current {
                    break;
                }
                line = Line::default();
            }
            has_current |= is_current;
            line.push_span(option);
        }
        Some(line)
    }

    /// `implied` stands on the line, faintly, until something is typed.
    pub(super) fn draw(&self, frame: &mut Frame, area: Rect, implied: &str) {
        frame.render_widget(span("> ", ACCENT), area);
        let area = Rect { x: area.x + 2, width: area.width.saturating_sub(2), ..area };
        let scroll = self.input.visual_scroll(area.width.saturating_sub(1).into());
        let text = match self.input.value() {
            "" => span(implied, FAINT),
            typed => span(typed, PLAIN),
        };
        frame.render_widget(Paragraph::new(text).scroll((0, cells(scroll))), area);
        let column = cells(self.input.visual_cursor().saturating_sub(scroll));
        frame.set_cursor_position((area.x + column, area.y));
    }
}
