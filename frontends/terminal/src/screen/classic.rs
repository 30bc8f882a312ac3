//! The screen of a game with status lines of its own: messages, the bare map, and those lines.

use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Paragraph};

use super::board::{Board, framed};
use super::dialog::Dialog;
use super::map::{self, Viewport};
use super::panels;
use super::style::{self, ACCENT, FAINT, INVERSE, PLAIN, cells, span};

/// The width that the messages get if the window has it, however small the map.
const WIDTH: u16 = 80;
/// The rows of messages in a window that has just enough, and in one that has plenty.
const MESSAGES: u16 = 2;
const MOST_MESSAGES: u16 = 8;
/// The columns that `(more)` takes from a row of messages.
const MORE_WIDTH: u16 = 7;
/// The width of the list of what is in sight, which a wide window has beside the map.
const SIDE_WIDTH: u16 = 28;
/// The width of the box that tells how the game ended.
const ENDING_WIDTH: u16 = 64;

/// How many rows each part of the screen gets.
struct Rows {
    header: u16,
    messages: u16,
    map: u16,
    footer: u16,
}

impl Rows {
    /// Shares out the `room` above and below the status lines.
    fn new(room: u16, map: u16) -> Self {
        let Some(spare @ 1..) = room.checked_sub(map) else {
            let messages = if room >= 5 * MESSAGES { MESSAGES } else { 1 };
            return Self { header: 0, messages, map: room - messages, footer: 0 };
        };
        let footer = u16::from(spare > MESSAGES);
        let header = u16::from(spare > 3 * MESSAGES);
        Self { header, messages: (spare - footer - header).min(MOST_MESSAGES), map, footer }
    }
}

impl Board<'_> {
    /// Gives the place for the footer, which may have no rows.
    pub(super) fn draw_classic(&mut self, frame: &mut Frame) -> Rect {
        let (window, scene) = (frame.area(), self.scene);
        let (map_width, map_height) = map::size(scene);
        let width = map_width.max(WIDTH).min(window.width);
        let mut status: Vec<_> = scene.lines.iter().flat_map(|it| style::rich(it, width)).collect();
        status.truncate((window.height / 2).into());
        let status_height = cells(status.len());
        let rows = Rows::new(window.height - status_height, map_height);
        let rows = [rows.header, rows.messages, rows.map, status_height, rows.footer];

        let side = if window.width - width >= SIDE_WIDTH { SIDE_WIDTH } else { 0 };
        let all = window.centered(Length(width + side), Length(rows.iter().sum()));
        let [main, side] = Layout::horizontal([width, side].map(Length)).areas(all);
        let [header, messages, map, lines, footer] = Layout::vertical(rows.map(Length)).areas(main);

        let game = self.game;
        let seed = span(format!("seed {}", game.recipe().seed()), FAINT);
        frame.render_widget(seed.into_right_aligned_line(), header);
        frame.render_widget(span(&game.guide().title, ACCENT), header);
        let flash = if self.alarmed { INVERSE } else { PLAIN };
        let spare = status.last().map_or(0, |last| width.saturating_sub(cells(last.width() + 1)));
        frame.render_widget(Paragraph::new(status).style(flash), lines);
        if !side.is_empty() {
            let side = Rect { x: side.x + 1, width: side.width - 1, ..side };
            let inner = framed(frame, style::panel("In sight"), side);
            frame.render_widget(
                Paragraph::new(panels::in_sight(scene, inner.width, inner.height)),
                inner,
            );
        }

        let room = messages.height + map.height / 2;
        let header = self.header(messages, room, footer.is_empty());
        let height = cells(header.lines.len()).min(room);
        let covered = Rect { height: height.max(messages.height), ..messages };
        self.draw_map_under(frame, map, covered.bottom());
        frame.render_widget(Clear, covered);
        header.draw(frame, covered);
        if footer.is_empty() && !lines.is_empty() {
            // With no line for hints, the end of the last status line has the chief ones.
            let chief = [self.relevant, self.hints.get(..1).unwrap_or_default()].concat();
            let hints = self.log.hints(spare).unwrap_or_else(|| style::hints(&chief, spare));
            let end = Rect::new(lines.right() - spare, lines.bottom() - 1, spare, 1);
            frame.render_widget(hints.right_aligned(), end);
        }
        self.draw_ending(frame, map.union(lines));
        footer
    }

    /// The messages and the question. They may need more rows than `area` has, up to `room`.
    fn header(&mut self, area: Rect, room: u16, lacks_footer: bool) -> Dialog {
        let (width, height) = (area.width, usize::from(area.height));
        // With one row for messages, a long one covers the map, rather than come a line at a time.
        let longest = || self.log.longest_news(width.saturating_sub(MORE_WIDTH));
        let rows = if area.height == 1 { longest().clamp(1, MOST_MESSAGES) } else { area.height };
        let news = self.log.news(width, rows.min(room));
        let height = height.max(news.len());
        let is_asking = !self.log.holds_play() && self.game.outcome().is_none();
        let dialog = (self.dialog)(width).filter(|_| is_asking);
        let needs_hints = self.cursor.is_some() || (self.game.turn() == 0 && dialog.is_none());
        let mut header = dialog.unwrap_or_default();
        header.tighten(width, 1);
        header.put_under(news);
        header.tighten(width, height);
        // With no line for hints, a spare row gives them where they are needed most. A cursor
        // cannot be used without them, so it takes a row of the map if it must.
        let has_row = header.lines.len() < height || (is_asking && self.cursor.is_some());
        if lacks_footer && needs_hints && has_row {
            header.lines.resize(header.lines.len().max(height - 1), Line::default());
            header.lines.push(style::hints(self.hints, width));
        } else if area.height > MESSAGES {
            header.put_under(self.log.older(width, height.saturating_sub(header.lines.len())));
        }
        header
    }

    /// The map stays where it is under a question, unless that would hide the player or the cursor.
    fn draw_map_under(&self, frame: &mut Frame, area: Rect, top: u16) {
        let mut view = Viewport::new(self.scene, self.cursor, area);
        let focus = self.cursor.or(self.scene.player.pos).and_then(|pos| view.place(pos));
        if focus.is_some_and(|place| place.y < top) {
            let rest = Rect { y: top, height: area.bottom() - top, ..area };
            view = Viewport::new(self.scene, self.cursor, rest);
        }
        view.draw(frame);
    }

    fn draw_ending(&self, frame: &mut Frame, area: Rect) {
        let width = area.width.min(ENDING_WIDTH);
        let ending =
            Dialog::ending(self.game, self.scene, width - 4).filter(|_| !self.log.holds_play());
        let Some(ending) = ending else { return };
        let area = area.centered(Length(width), Length(cells(ending.lines.len() + 2)));
        let hints = style::hints(self.hints, width - 2).right_aligned();
        let panel = style::panel(ending.title).border_style(ending.edge).title_bottom(hints);
        frame.render_widget(Clear, area);
        let inner = framed(frame, panel, area);
        ending.draw(frame, inner);
    }
}
