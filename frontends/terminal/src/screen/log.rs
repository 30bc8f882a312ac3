//! Messages: the newest, paged if they overflow, under those that went before.

use std::collections::VecDeque;

use grond_core::controller::{Key, Message, Passage};
use grond_core::frame::{self, Colour, Page, Preferences, Scene};
use ratatui::style::Style;
use ratatui::text::Line;

use super::style::{self, CHOSEN, FAINT, PLAIN};

/// How many lines the history keeps, unless the player asks for another number.
const HISTORY: usize = 1000;
/// The value of `read` that shows the last page.
const ALL: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tone {
    /// What happened in the game.
    Story,
    /// A word from outside it, or one of its pages.
    Remark,
    /// What went wrong outside it.
    Trouble,
    /// An answer to a key, which is gone with the next.
    Hint,
}

struct Note {
    text: frame::Line,
    tone: Tone,
}

impl Note {
    fn lines(&self, width: u16, extra: Style) -> Vec<Line<'static>> {
        let styled = |(text, colour)| (text, style::coloured(colour).patch(extra));
        style::wrapped(self.text.spans().map(styled), width)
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
    /// Whether it stands on the classic screen, where Enter skips what is left to read.
    classic: bool,
    preferences: Preferences,
}

impl Log {
    /// A log that never asks for a key.
    pub(super) fn unpaged() -> Self {
        Self { unpaged: true, ..Self::default() }
    }

    /// Takes up the ways of the screen that the scene asks for.
    pub(super) const fn apply_preferences(&mut self, scene: &Scene) {
        (self.classic, self.preferences) = (!scene.lines.is_empty(), scene.preferences);
    }

    pub(super) const fn preferences(&self) -> Preferences {
        self.preferences
    }

    /// Makes way for new messages.
    pub(super) fn turn_over(&mut self) {
        for note in self.fresh.drain(..).filter(|note| note.tone != Tone::Hint) {
            self.past.push_back(note);
            self.lingering += 1;
        }
        self.past.drain(..self.past.len().saturating_sub(self.limit()));
        (self.read, self.next_page) = (0, None);
    }

    pub(super) fn add(&mut self, tone: Tone, text: String) {
        if !text.is_empty() {
            let colour = if tone == Tone::Remark { Colour::Plain } else { Colour::Yellow };
            self.fresh.push(Note { text: frame::Line::new().add(text, colour), tone });
        }
    }

    /// Adds a step's messages, which run on from `start` in one paragraph.
    pub(super) fn narrate(&mut self, start: String, messages: Vec<Message>) {
        let mut text = frame::Line::from(start);
        for (index, message) in messages.iter().enumerate() {
            text.push(if index == 0 { "" } else { " " }, Colour::Plain);
            text.push(message.to_string(), message.colour);
        }
        if text.spans().next().is_some() {
            self.fresh.push(Note { text, tone: Tone::Story });
        }
    }

    pub(super) fn tell(&mut self, passages: Vec<Passage>) {
        let mut story = Vec::new();
        for passage in passages {
            let (tone, text) = match passage {
                Passage::Story(message) => {
                    story.push(message);
                    continue;
                }
                Passage::Again(_) => {
                    self.take_back_story();
                    continue;
                }
                Passage::Remark(text) => (Tone::Remark, text),
                Passage::Trouble(text) => (Tone::Trouble, text),
                _ => continue,
            };
            self.narrate(String::new(), std::mem::take(&mut story));
            self.add(tone, text);
        }
        self.narrate(String::new(), story);
    }

    fn take_back_story(&mut self) {
        if let Some(last) = self.past.iter().rposition(|note| note.tone == Tone::Story) {
            self.lingering -= usize::from(self.past.len() - last <= self.lingering);
            self.past.remove(last);
        }
    }

    pub(super) fn hint(&mut self, text: String) {
        self.turn_over();
        self.add(Tone::Hint, text);
    }

    /// Tells a page that has no title. Its lines run on, as a step's messages do.
    pub(super) fn remark(&mut self, page: &Page) {
        self.turn_over();
        let mut text = frame::Line::new();
        for (index, line) in page.lines.iter().enumerate() {
            text.push(if index == 0 { "" } else { " " }, Colour::Plain);
            line.spans().for_each(|(piece, colour)| text.push(piece, colour));
        }
        self.fresh.push(Note { text, tone: Tone::Remark });
    }

    /// Empties the screen, but not the history.
    pub(super) fn clear(&mut self) {
        self.turn_over();
        self.lingering = 0;
    }

    /// Whether what is still to read must be read before play goes on.
    pub(super) fn holds_play(&self) -> bool {
        self.next_page.is_some() && self.fresh.iter().any(|note| note.tone != Tone::Hint)
    }

    /// Whether the key was used up on messages that are still to read.
    pub(super) fn takes(&mut self, key: Key) -> bool {
        let Some(next_page) = self.next_page else { return false };
        let holds_play = self.holds_play();
        match (key, key.char()) {
            (Key::Enter, _) if self.classic => self.read = ALL,
            (Key::Enter, _) | (_, Some(' ')) => self.read = next_page,
            _ if !holds_play => return false,
            (Key::Escape, _) => self.turn_over(),
            (_, Some('z' | 'Z')) => self.read = next_page,
            _ if self.preferences.any_key_for_more => self.read = next_page,
            _ => {}
        }
        true
    }

    /// The keys that read on, if the last drawing left something to read.
    pub(super) fn hints(&self, width: u16) -> Option<Line<'static>> {
        let (onward, skip) =
            if self.classic { ("Space Z", "Enter") } else { ("Space Enter", "Esc") };
        let onward = if self.preferences.any_key_for_more { "Any key" } else { onward };
        let hints = [(onward, "read on"), (skip, "skip"), ("Ctrl-P", "messages")];
        self.next_page.map(|_| style::hints(&hints, width))
    }

    /// What to show in an area of that size: the news, under as much of the past as fits.
    pub(super) fn page(&mut self, width: u16, height: u16) -> Vec<Line<'static>> {
        let news = self.news(width, height);
        [self.older(width, usize::from(height) - news.len()), news].concat()
    }

    /// The page of the newest messages that is being read.
    pub(super) fn news(&mut self, width: u16, height: u16) -> Vec<Line<'static>> {
        let height = usize::from(height);
        if std::mem::replace(&mut self.width, width) != width && self.read != ALL {
            self.read = 0;
        }
        self.next_page = None;
        let mut lines = self.fresh_lines(width);
        if lines.len() <= height || self.unpaged || self.read == ALL {
            return lines.split_off(lines.len().saturating_sub(height));
        }
        let more = if self.classic { "(more)" } else { "-more (Space)" };
        lines = self.fresh_lines(width.saturating_sub(style::cells(more.len() + 1)));
        lines.drain(..self.read.min(lines.len()));
        if lines.len() > height {
            self.next_page = Some(self.read + height);
            lines.truncate(height);
            if let Some(last) = lines.last_mut() {
                last.extend([style::span(" ", PLAIN), style::span(more, CHOSEN)]);
            }
        }
        lines
    }

    /// How many rows the longest of the newest messages takes.
    pub(super) fn longest_news(&self, width: u16) -> u16 {
        style::cells(self.fresh.iter().map(|it| it.lines(width, PLAIN).len()).max().unwrap_or(0))
    }

    /// The last rows of the messages before those, faintly. There are none while news is paged.
    pub(super) fn older(&self, width: u16, rows: usize) -> Vec<Line<'static>> {
        let count = if self.read == 0 { self.lingering.min(rows) } else { 0 };
        let past = self.past.iter().rev().take(count).rev();
        let mut lines: Vec<_> = past.flat_map(|note| note.lines(width, FAINT)).collect();
        lines.split_off(lines.len().saturating_sub(rows))
    }

    pub(super) fn history(&self, width: u16) -> Vec<Line<'static>> {
        let notes = self.past.iter().chain(&self.fresh).filter(|note| note.tone != Tone::Hint);
        let lines = |note: &Note| note.lines(width, PLAIN);
        if self.preferences.newest_first {
            return notes.rev().flat_map(lines).take(self.limit()).collect();
        }
        let mut lines: Vec<_> = notes.flat_map(lines).collect();
        lines.split_off(lines.len().saturating_sub(self.limit()))
    }

    fn limit(&self) -> usize {
        self.preferences.history_lines.map_or(HISTORY, |lines| lines as usize)
    }

    fn fresh_lines(&self, width: u16) -> Vec<Line<'static>> {
        self.fresh.iter().flat_map(|note| note.lines(width, PLAIN)).collect()
    }
}
