//! All that has been said, wrapped and scrolled.

use std::collections::VecDeque;

use grond_core::actions::Prompt;
use grond_core::controller::prompts::{goes_on, is_typed, shorthand};
use grond_core::controller::{Passage, explain};
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::screen::style::{self, ACCENT, ALERT, FAINT, GOOD, PLAIN, STRONG, cells, padding, span};

/// How many passages are kept.
const HISTORY: usize = 4000;
/// The number of choices from which they stand in two columns, if they fit so.
const MANY_CHOICES: usize = 8;

#[derive(Default)]
pub(in crate::screen) struct Transcript {
    /// Each passage, with the rows that it takes at `width`. The newest may not be laid out yet.
    passages: VecDeque<(Passage, Option<Vec<Line<'static>>>)>,
    width: u16,
    /// How many of the latest passages came of the last line typed.
    fresh: usize,
    /// The rows that lie below the window. `None` shows the fresh passages from their start.
    below: Option<usize>,
    page: usize,
}

impl Transcript {
    /// Starts an exchange with the player's line.
    pub(in crate::screen) fn begin(&mut self, echo: String) {
        self.passages.drain(..self.passages.len().saturating_sub(HISTORY));
        self.fresh = 0;
        self.extend([Passage::Echo(echo)]);
    }

    pub(in crate::screen) fn extend(&mut self, passages: impl IntoIterator<Item = Passage>) {
        for passage in passages {
            self.passages.push_back((passage, None));
            self.fresh += 1;
        }
        self.below = None;
    }

    /// Whether the last drawing stopped short of the end.
    pub(super) fn has_more(&self) -> bool {
        self.below.is_some_and(|rows| rows > 0)
    }

    pub(in crate::screen) fn page_up(&mut self) {
        self.below = self.below.map(|rows| rows + self.page);
    }

    pub(in crate::screen) fn page_down(&mut self) {
        self.below = self.below.map(|rows| rows.saturating_sub(self.page));
    }

    /// What to show in an area of that size.
    pub(super) fn window(&mut self, width: u16, height: u16) -> Vec<Line<'static>> {
        self.lay_out(width);
        let height = usize::from(height);
        let newest_first = || self.passages.iter().rev().flat_map(|(_, rows)| rows);
        let all: usize = newest_first().map(Vec::len).sum();
        // The blank row that opens an exchange need not be seen.
        let fresh = newest_first().take(self.fresh).flatten().count();
        let fresh = fresh.saturating_sub(usize::from(fresh < all));
        let below = self.below.unwrap_or(fresh.saturating_sub(height));
        let below = below.min(all.saturating_sub(height));
        let rows = newest_first().flat_map(|rows| rows.iter().rev());
        let mut rows: Vec<_> = rows.skip(below).take(height).cloned().collect();
        rows.reverse();
        (self.below, self.page) = (Some(below), height.saturating_sub(1).max(1));
        rows
    }

    fn lay_out(&mut self, width: u16) {
        let resized = std::mem::replace(&mut self.width, width) != width;
        // Whether a blank row follows the last passage, and whether one must not.
        let (mut spaced, mut joined) = (false, true);
        for (passage, rows) in &mut self.passages {
            let rows = match rows {
                Some(rows) if !resized => rows,
                _ => {
                    let mut new = lines(passage, width);
                    if !joined && (spaced || stands_apart(passage, &new)) {
                        new.insert(0, Line::default());
                    }
                    rows.insert(new)
                }
            };
            let gap = rows.iter().take_while(|row| row.spans.is_empty()).count();
            spaced = stands_apart(passage, &rows[gap..]);
            joined = matches!(passage, Passage::Echo(_));
        }
    }
}

/// Short sentences, such as the blows of a fight, stay together. Paragraphs get room.
const fn stands_apart(passage: &Passage, rows: &[Line]) -> bool {
    !matches!(passage, Passage::Story(_) | Passage::Refusal(_)) || rows.len() > 1
}

fn lines(passage: &Passage, width: u16) -> Vec<Line<'static>> {
    match passage {
        Passage::Echo(line) => style::text(&format!("> {line}"), width, ACCENT),
        Passage::Story(it) => style::text(&it.to_string(), width, style::coloured(it.colour)),
        Passage::Again(_) => Vec::new(),
        Passage::Refusal(why) => style::text(&explain(why, "help"), width, PLAIN),
        Passage::Remark(text) => style::text(text, width, GOOD),
        Passage::Trouble(text) => style::text(text, width, ALERT),
        Passage::Question(prompt) => question(prompt, width),
        Passage::Page(page) => {
            let title = (!page.title.is_empty()).then(|| style::text(&page.title, width, STRONG));
            let lines = page.lines.iter().flat_map(|line| style::rich(line, width));
            title.into_iter().flatten().chain(lines).collect()
        }
        Passage::Break => vec![Line::from(span("· · ·", FAINT)).centered()],
    }
}

fn question(prompt: &Prompt, width: u16) -> Vec<Line<'static>> {
    let mut lines = style::text(&prompt.text, width, STRONG);
    if lines.len() > 2 {
        lines = style::text(&prompt.text, width, PLAIN);
        lines.push(Line::default());
    }
    lines.extend(prompt.lines.iter().flat_map(|line| style::rich(line, width)));
    // A typed answer's default stands on the line that is typed.
    let choices = prompt.choices.iter().enumerate().filter(|_| !is_typed(prompt));
    let key = |index, choice| {
        if index == 0 && goes_on(choice) { "Enter".into() } else { shorthand(choice) }
    };
    let keys: Vec<_> = choices.map(|(index, choice)| (key(index, choice), choice)).collect();
    let column = keys.iter().map(|(key, _)| key.width()).max().unwrap_or(0) + 2;
    let first = lines.len();
    let count = keys.len();
    for (mut key, choice) in keys {
        let room = width.saturating_sub(cells(column + 2)).max(width / 2);
        for mut line in style::text(&choice.label, room, style::coloured(choice.colour)) {
            line.spans.insert(0, span(format!("  {key}{}", padding(&key, column)), ACCENT));
            lines.push(line);
            key.clear();
        }
    }
    if count >= MANY_CHOICES && lines.len() == first + count {
        let rows = lines.split_off(first);
        lines.extend(style::in_two_columns(&rows, width, 0).unwrap_or(rows));
    }
    while lines.len() > 1 && lines.last().is_some_and(|line| line.width() == 0) {
        lines.pop();
    }
    lines
}
