//! Where things go on the screen of a typed game: in framed panels, or bare in a small window.

use grond_core::Game;
use grond_core::frame::Scene;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::editor::Editor;
use super::{Transcript, side};
use crate::screen::board::framed;
use crate::screen::style::{self, ACCENT, ALERT, CHOSEN, FAINT, cells, span};

/// The smallest window that has panels.
const FRAMED_WIDTH: u16 = 64;
const FRAMED_HEIGHT: u16 = 16;
/// The widest that the page gets, since long lines are hard to read.
const MAX_WIDTH: u16 = 126;

pub(in crate::screen) struct Page<'a> {
    pub(in crate::screen) game: &'a Game,
    pub(in crate::screen) scene: &'a Scene,
    pub(in crate::screen) transcript: &'a mut Transcript,
    pub(in crate::screen) hints: &'a [(&'a str, &'a str)],
}

impl Page<'_> {
    /// `typing` is the line, and what it says while it is empty. A replay has none.
    pub(in crate::screen) fn draw(self, frame: &mut Frame, typing: Option<(&Editor, &str)>) {
        let area = frame.area().centered_horizontally(Length(MAX_WIDTH));
        let [body, footer] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        let text = if area.width >= FRAMED_WIDTH && area.height >= FRAMED_HEIGHT {
            self.draw_panels(frame, body)
        } else {
            self.draw_headline(frame, body)
        };
        let entry = Length(typing.map_or(0, |_| 1));
        let [story, gap, entry] = Layout::vertical([Fill(1), Length(1), entry]).areas(text);
        let rows = self.transcript.window(story.width, story.height);
        frame.render_widget(Paragraph::new(rows), story);

        let has_more = self.transcript.has_more();
        if has_more {
            frame.render_widget(span(" more ↓ ", CHOSEN).into_right_aligned_line(), gap);
        }
        if let Some((editor, implied)) = typing {
            editor.draw(frame, entry, if has_more { "" } else { implied });
        }
        let hints = match has_more && typing.is_some() {
            true => &[("Enter", "read on"), ("PgUp PgDn", "scroll")],
            false => self.hints,
        };
        let options = typing.and_then(|(editor, _)| editor.options(footer.width));
        frame.render_widget(options.unwrap_or_else(|| style::hints(hints, footer.width)), footer);
    }

    /// Gives the place for the text. It has the whole width while there is nothing to stand beside it.
    fn draw_panels(&self, frame: &mut Frame, area: Rect) -> Rect {
        let (game, scene) = (self.game, self.scene);
        let is_bare = scene.room.is_none() && scene.status.is_empty() && scene.inventory.is_empty();
        let side = if is_bare { 0 } else { (area.width * 7 / 20).clamp(24, 34) };
        let [text, side] = Layout::horizontal([Fill(1), Length(side)]).areas(area);
        if !is_bare {
            let lists = [&scene.actors, &scene.items, &scene.inventory];
            let is_nowhere = scene.room.is_none() && lists.iter().all(|list| list.is_empty());
            let most = if is_nowhere { side.height } else { side.height / 3 + 1 };
            let status = side::numbers(&scene.status, side.width - 4, most - 2);
            let rows = if status.is_empty() { 0 } else { cells(status.len() + 2) };
            let rows = if is_nowhere { side.height } else { rows.min(side.height / 2) };
            let [numbers, around] = Layout::vertical([Length(rows), Fill(1)]).areas(side);
            let inner = framed(frame, style::panel(&scene.player.name), numbers);
            frame.render_widget(Paragraph::new(status), inner);
            let inner = framed(frame, style::panel(""), around);
            let lines = side::surroundings(scene, inner.width, inner.height);
            frame.render_widget(Paragraph::new(lines), inner);
        }
        let progress =
            span(format!(" turn {} · seed {} ", game.turn(), game.recipe().seed()), FAINT);
        let block = style::panel(&game.guide().title);
        framed(frame, block.title_bottom(progress.into_right_aligned_line()), text)
    }

    /// The pools and the exits on one line. Gives the place for the text.
    fn draw_headline(&self, frame: &mut Frame, area: Rect) -> Rect {
        let [headline, text] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let pools = self.scene.status.iter().filter(|field| field.max.is_some());
        let mut line: Line = pools.map(|field| span(format!("{field}  "), ALERT)).collect();
        line.push_span(span(side::exits(self.scene), ACCENT));
        frame.render_widget(line, headline);
        text
    }
}
