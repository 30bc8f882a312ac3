//! Where things go on the screen of a game: in framed panels, or bare in a small window. A game
//! with status lines of its own has the [classic](super::classic) screen instead.

use grond_core::prelude::*;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Block, Borders, Paragraph};

use super::dialog::Dialog;
use super::log::Log;
use super::map::{self, Viewport};
use super::panels;
use super::style::{self, ACCENT, FAINT, PLAIN, cells, span};
use crate::words::underfoot;

/// The smallest window that has panels.
const FRAMED_WIDTH: u16 = 64;
const FRAMED_HEIGHT: u16 = 16;
/// The most that the panels beside and below the map grow to.
const SIDE_WIDTH: u16 = 26;
const MESSAGES_HEIGHT: u16 = 14;
/// The least that the panels beside a wide map shrink to.
const NARROW_SIDE_WIDTH: u16 = 18;
/// The height that the panels have at least, so that they do not jump as the game begins.
const SCENE_HEIGHT: u16 = 11;

pub(super) struct Board<'a> {
    pub(super) game: &'a Game,
    pub(super) scene: &'a Scene,
    pub(super) log: &'a mut Log,
    /// Lays the dialog out for a width, if there is one.
    pub(super) dialog: &'a dyn Fn(u16) -> Option<Dialog>,
    pub(super) hints: &'a [(String, &'a str)],
    /// The keys and names of the commands that matter now.
    pub(super) relevant: &'a [(String, &'a str)],
    /// The tile that the player is pointing at.
    pub(super) cursor: Option<Pos>,
    /// Whether the alarm has just gone off.
    pub(super) alarmed: bool,
}

impl Board<'_> {
    pub(super) fn draw(mut self, frame: &mut Frame) {
        let area = frame.area();
        let footer = if !self.scene.lines.is_empty() {
            self.draw_classic(frame)
        } else if area.width >= FRAMED_WIDTH && area.height >= FRAMED_HEIGHT {
            self.draw_framed(frame)
        } else {
            self.draw_bare(frame)
        };
        let hints = self.log.hints(footer.width);
        let usual = || style::hints(&[self.relevant, self.hints].concat(), footer.width);
        frame.render_widget(hints.unwrap_or_else(usual), footer);
    }

    /// Gives the place for the footer.
    fn draw_framed(&mut self, frame: &mut Frame) -> Rect {
        let (map_width, _) = map::size(self.scene);
        let wanted = self.scene_height().saturating_add(2).max(SCENE_HEIGHT);
        let area = frame.area().centered(
            Length(map_width.max(36).saturating_add(4 + 2 * SIDE_WIDTH)),
            Length(wanted.saturating_add(MESSAGES_HEIGHT + 2)),
        );
        let dialog = (self.dialog)(area.width - 4);
        // The header, the footer and one framed line of messages always have their five rows.
        let room = area.height - 5;
        let asking = dialog.as_ref().map_or(0, |it| cells(it.lines.len() + 2).min(room - 3));
        let scene = wanted.min(room - asking.max(2));
        let rows = [Length(1), Length(scene), Fill(1), Length(asking), Length(1)];
        let [header, scene, messages, asking, footer] = Layout::vertical(rows).areas(area);

        let game = self.game;
        let progress = format!("turn {} · seed {} ", game.turn(), game.recipe().seed());
        frame.render_widget(span(progress, FAINT).into_right_aligned_line(), header);
        frame.render_widget(span(format!(" {} ", game.guide().title), ACCENT), header);
        self.draw_panels(frame, scene);
        let inner = framed(frame, style::panel("Messages"), messages);
        frame.render_widget(Paragraph::new(self.log.page(inner.width, inner.height)), inner);
        if let Some(dialog) = dialog.filter(|_| !self.log.holds_play()) {
            let inner = framed(frame, style::panel(dialog.title).border_style(dialog.edge), asking);
            dialog.draw(frame, inner);
        }
        footer
    }

    fn draw_panels(&self, frame: &mut Frame, area: Rect) {
        let scene = self.scene;
        let spare = area.width.saturating_sub(map::size(self.scene).0.saturating_add(2).max(28));
        let side = (spare / 2).clamp(NARROW_SIDE_WIDTH, SIDE_WIDTH);
        let columns = [Length(side), Fill(1), Length(side)];
        let [status, map, sight] = Layout::horizontal(columns).areas(area);
        if scene.map.is_none() {
            // Until there is something to see, the game says what it is about.
            let inner = framed(frame, style::panel(""), map.union(sight));
            let about = self.game.guide().about.first().map_or("", String::as_str);
            let lines = style::text(about, inner.width, PLAIN);
            let inner = inner.centered_vertically(Length(cells(lines.len())));
            frame.render_widget(Paragraph::new(lines).centered(), inner);
        } else {
            // The frame hugs a small map, so that its edge is the edge of the level.
            let (width, height) = map::size(self.scene);
            let map =
                map.centered(Length(width.saturating_add(2)), Length(height.saturating_add(2)));
            let inner = framed(frame, style::panel("").padding(Default::default()), map);
            Viewport::new(scene, self.cursor, inner).draw(frame);
            let inner = framed(frame, style::panel("In sight"), sight);
            frame.render_widget(
                Paragraph::new(panels::in_sight(scene, inner.width, inner.height)),
                inner,
            );
        }
        let mut panel = style::panel(&scene.player.name);
        if let Some(ground) = underfoot(scene) {
            panel = panel.title_bottom(span(format!(" {ground} "), ACCENT));
        }
        let inner = framed(frame, panel, status);
        let lines = panels::player(scene, inner.width, inner.height);
        frame.render_widget(Paragraph::new(lines), inner);
    }

    /// Messages on top, and the numbers to the left of the map. Gives the place for the footer.
    fn draw_bare(&mut self, frame: &mut Frame) -> Rect {
        let area = frame.area();
        let dialog = (self.dialog)(area.width);
        let asking = dialog.as_ref().map_or(0, |it| cells(it.lines.len()).min(area.height - 2));
        let scene = self.scene_height().min(area.height - asking - 1);
        let spare = area.height - asking - scene - 1;
        let footer = spare.min(1);
        let rows = [1 + (spare - footer).min(3), scene, asking].map(Length);
        let rows = rows.into_iter().chain([Fill(1), Length(footer)]);
        let [messages, scene, asking, _, footer] = Layout::vertical(rows).areas(area);

        let columns = [Length(if area.width < 48 { 15 } else { 22 }), Fill(1)];
        let [status, map] = Layout::horizontal(columns).areas(scene);
        let lines = panels::player(self.scene, status.width - 1, status.height);
        frame.render_widget(Paragraph::new(lines), status);
        let edges = Block::new().borders(Borders::LEFT).border_style(FAINT);
        let mut map = framed(frame, edges, map);
        if map.width > map::size(self.scene).0 {
            map.width = map::size(self.scene).0 + 1;
            map = framed(frame, Block::new().borders(Borders::RIGHT).border_style(FAINT), map);
        }
        Viewport::new(self.scene, self.cursor, map).draw(frame);
        let mut lines = self.log.page(messages.width, messages.height);
        lines.extend(underfoot(self.scene).map(|ground| span(ground, ACCENT).into()));
        frame.render_widget(Paragraph::new(lines), messages);
        if let Some(dialog) = dialog.filter(|_| !self.log.holds_play()) {
            dialog.draw(frame, asking);
        }
        footer
    }

    fn scene_height(&self) -> u16 {
        map::size(self.scene).1.max(cells(self.scene.status.len()))
    }
}

/// Draws a frame, and gives the place inside it.
pub(super) fn framed(frame: &mut Frame, block: Block, area: Rect) -> Rect {
    let inner = block.inner(area);
    frame.render_widget(block, area);
    inner
}
