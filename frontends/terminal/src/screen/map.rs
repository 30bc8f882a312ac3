//! The map, or as much of it as fits.

use grond_core::frame::{Highlight, Scene};
use grond_core::grid::Pos;
use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::style::{self, FAINT, INVERSE, PLAIN, STRONG, cells, span};

/// The map in the middle of an area, or the part of it around the player. The view moves on from
/// there only as far as it must to hold the cursor.
pub(super) struct Viewport<'a> {
    scene: &'a Scene,
    cursor: Option<Pos>,
    area: Rect,
    /// The tile at the area's top left. It is off the map if the map is the smaller.
    origin: Pos,
}

impl<'a> Viewport<'a> {
    pub(super) fn new(scene: &'a Scene, cursor: Option<Pos>, area: Rect) -> Self {
        let (width, height) = size(scene);
        let centre = scene.player.pos.unwrap_or_default();
        let focus = cursor.unwrap_or(centre);
        let start = |centre: i32, focus: i32, size: u16, room: u16| {
            let room = i32::from(room);
            match i32::from(size) - room {
                spare @ ..=0 => spare / 2,
                hidden => (centre - room / 2).max(focus - room + 1).min(focus).clamp(0, hidden),
            }
        };
        let origin = Pos::new(
            start(centre.x, focus.x, width, area.width),
            start(centre.y, focus.y, height, area.height),
        );
        Self { scene, cursor, area, origin }
    }

    /// Where a tile is on the screen, if it is in view.
    pub(super) fn place(&self, pos: Pos) -> Option<Position> {
        let x = u16::try_from(pos.x - self.origin.x + i32::from(self.area.x)).ok()?;
        let y = u16::try_from(pos.y - self.origin.y + i32::from(self.area.y)).ok()?;
        Some(Position::new(x, y)).filter(|place| self.area.contains(*place))
    }

    pub(super) fn draw(&self, frame: &mut Frame) {
        let Self { scene, cursor, area, origin } = *self;
        let Some(map) = &scene.map else { return };
        let highlight = scene.preferences.highlight;
        let cell = |pos| {
            let Some(cell) = map.get(pos) else { return span(" ", PLAIN) };
            style::glyph(cell.glyph).patch_style(match Some(pos) {
                here if here == cursor => INVERSE,
                here if here != scene.player.pos && cell.in_sight => PLAIN,
                here if here != scene.player.pos => FAINT,
                _ if highlight == Highlight::Inverse && cursor.is_none() => INVERSE,
                _ => STRONG,
            })
        };
        let columns = origin.x..origin.x + i32::from(area.width);
        let row = |y| columns.clone().map(|x| cell(Pos::new(x, y))).collect::<Line>();
        let rows: Vec<_> = (origin.y..origin.y + i32::from(area.height)).map(row).collect();
        frame.render_widget(Paragraph::new(rows), area);
        // The terminal's cursor would turn the inverse of a pointed tile back again.
        let marked =
            scene.player.pos.filter(|_| highlight == Highlight::Cursor && cursor.is_none());
        if let Some(place) = marked.and_then(|pos| self.place(pos)) {
            frame.set_cursor_position(place);
        }
    }
}

/// The map's columns and rows.
pub(super) fn size(scene: &Scene) -> (u16, u16) {
    scene.map.as_ref().map_or((0, 0), |map| (cells(map.width()), cells(map.height())))
}
