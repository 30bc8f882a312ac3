//! The box under the messages: a question, a typed command, or the end of the game.

use grond_core::controller::Typing;
use grond_core::prelude::*;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

use super::style::{self, ACCENT, ALERT, BAD, FAINT, GOOD, PLAIN, STRONG, span};
use crate::words;

/// A dialog, laid out for some width.
#[derive(Default)]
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
    pub(super) fn ending(game: &Game, scene: &Scene, width: u16) -> Option<Self> {
        let (title, edge) = match game.outcome()? {
            Outcome::Won => ("Victory", GOOD),
            Outcome::Died => ("Rest in peace", BAD),
            Outcome::Left => ("Farewell", ALERT),
        };
        let lines = match &*scene.epitaph {
            [] => style::text(&words::ending(game)?, width, STRONG),
            lines => {
                lines.iter().flat_map(|it| style::rich(it, width)).map(Line::centered).collect()
            }
        };
        Some(Self { title, edge, lines, focus: 0, cursor: None })
    }

    /// A few words on what a cursor is on.
    pub(super) fn saying(text: &str, width: u16) -> Self {
        Self::asking(style::text(text, width, PLAIN), 0, None)
    }

    pub(super) fn asking(lines: Vec<Line<'static>>, focus: usize, cursor: Option<u16>) -> Self {
        Self { title: "", edge: ACCENT, lines, focus, cursor }
    }

    /// Puts `lines` above its own.
    pub(super) fn put_under(&mut self, lines: Vec<Line<'static>>) {
        if !self.lines.is_empty() {
            self.focus += lines.len();
        }
        self.lines.splice(..0, lines);
    }

    /// Joins lines that fit side by side, from the last up, until only `rows` are left.
    pub(super) fn tighten(&mut self, width: u16, rows: usize) {
        for index in (1..self.lines.len()).rev() {
            let start = self.lines[index - 1].width() + 1;
            if self.lines.len() > rows && start + self.lines[index].width() < width.into() {
                let line = self.lines.remove(index);
                self.lines[index - 1].extend([span(" ", PLAIN)].into_iter().chain(line.spans));
                if self.focus == index {
                    self.cursor = self.cursor.map(|column| column + style::cells(start));
                }
                self.focus -= usize::from(self.focus >= index);
            }
        }
    }

    pub(super) fn draw(self, frame: &mut Frame, area: Rect) {
        let focus = style::cells(self.focus);
        let scroll = focus.saturating_sub(area.height.saturating_sub(1));
        frame.render_widget(Paragraph::new(self.lines).scroll((scroll, 0)), area);
        if let Some(column) = self.cursor {
            frame.set_cursor_position((area.x + column, area.y + (focus - scroll)));
        }
    }

    /// The line under `question`. `default` stands in it, faintly, until something is typed.
    pub(super) fn typing(typing: &Typing, question: &str, default: &str, width: u16) -> Self {
        let mut shown = typing.as_str();
        while shown.width() + 3 > width.into() && !shown.is_empty() {
            shown = &shown[shown.ceil_char_boundary(1)..];
        }
        let entry =
            if typing.as_str().is_empty() { span(default, FAINT) } else { span(shown, PLAIN) };
        let mut lines = style::text(question, width, STRONG);
        let focus = lines.len();
        lines.push(Line::from(vec![span("> ", ACCENT), entry]));
        Self::asking(lines, focus, Some(style::cells(2 + shown.width())))
    }
}
