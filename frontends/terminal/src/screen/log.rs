//! Messages: the newest, paged with `-more` if they overflow, under those that went before.

use std::collections::VecDeque;

use ratatui::style::Style;
use ratatui::text::Line;

use super::style::{self, ALERT, CHOSEN, FAINT, PLAIN};

/// How many notes the history keeps.
const HISTORY: usize = 1000;
const MORE: &str = "-more (Space)";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tone {
    /// What happened in the game.
    Story,
    /// What went wrong outside it.
    Trouble,
    /// An answer to a key, which is gone with the next.
    Hint,
}

struct Note {
    text: String,
    tone: Tone,
}

impl Note {
    fn lines(&self, width: u16, extra: Style) -> Vec<Line<'static>> {
        let style = if self.tone == Tone::Story { PLAIN } else { ALERT };
        style::text(&self.text, width, style.patch(extra))
    }
}

#[derive(Default)]
pub(super) struct Log {
    past: VecDeque<Note>,
    /// How many of the latest in `past` have not been cleared from the screen.
    lingering: usize,
    fresh: Vec<Note>,
    /// The rows of `fresh` that have been read, when they were wrapped to `width`.
    read: usize,
    width: u16,
    /// The row after the last one drawn, if there is such a row.
    next_page: Option<usize>,
    /// Whether messages that overflow just scroll by.
    unpaged: bool,
}

impl Log {
    /// A log that never asks for a key.
    pub(super) fn unpaged() -> Self {
        Self { unpaged: true, ..Self::default() }
    }

    /// Makes way for new messages.
    pub(super) fn turn_over(&mut self) {
        for note in self.fresh.drain(..).filter(|note| note.tone != Tone::Hint) {
            self.past.push_back(note);
            self.lingering += 1;
        }
        self.past.drain(..self.past.len().saturating_sub(HISTORY));
        (self.read, self.next_page) = (0, None);
    }

    pub(super) fn add(&mut self, tone: Tone, text: String) {
        if !text.is_empty() {
            self.fresh.push(Note { text, tone });
        }
    }

    pub(super) fn hint(&mut self, text: String) {
        self.turn_over();
        self.add(Tone::Hint, text);
    }

    /// Empties the screen, but not the history.
    pub(super) fn clear(&mut self) {
        self.turn_over();
        self.lingering = 0;
    }

    /// Whether the last drawing ended in `-more`.
    pub(super) const fn has_more(&self) -> bool {
        self.next_page.is_some()
    }

    /// Whether what is still to read must be read before play goes on.
    pub(super) fn holds_play(&self) -> bool {
        self.has_more() && self.fresh.iter().any(|note| note.tone != Tone::Hint)
    }

    pub(super) fn page_on(&mut self) {
        self.read = self.next_page.take().unwrap_or(self.read);
    }

    /// What to show in an area of that size.
    pub(super) fn page(&mut self, width: u16, height: u16) -> Vec<Line<'static>> {
        let height = usize::from(height);
        if std::mem::replace(&mut self.width, width) != width {
            self.read = 0;
        }
        self.next_page = None;
        let fresh = self.fresh_lines(width);
        if fresh.len() <= height || self.unpaged {
            let past = self.past.iter().rev().take(self.lingering.min(height)).rev();
            let mut lines: Vec<_> = past.flat_map(|note| note.lines(width, FAINT)).collect();
            lines.extend(fresh);
            return lines.split_off(lines.len().saturating_sub(height));
        }
        let mut lines = self.fresh_lines(width.saturating_sub(style::cells(MORE.len() + 1)));
        lines.drain(..self.read.min(lines.len()));
        if lines.len() > height {
            self.next_page = Some(self.read + height);
            lines.truncate(height);
            if let Some(last) = lines.last_mut() {
                last.extend([style::span(" ", PLAIN), style::span(MORE, CHOSEN)]);
            }
        }
        lines
    }

    pub(super) fn history(&self, width: u16) -> Vec<Line<'static>> {
        let notes = self.past.iter().chain(&self.fresh).filter(|note| note.tone != Tone::Hint);
        notes.flat_map(|note| note.lines(width, PLAIN)).collect()
    }

    fn fresh_lines(&self, width: u16) -> Vec<Line<'static>> {
        self.fresh.iter().flat_map(|note| note.lines(width, PLAIN)).collect()
    }
}
