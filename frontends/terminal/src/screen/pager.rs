//! A long text that scrolls: the help, or the history of messages.

use std::io;

use grond_core::grid::Direction;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::board::framed;
use super::style::{self, FAINT, span};
use super::surface::{Input, Key, Surface};

/// The widest that the text gets, since long lines are hard to read.
const WIDTH: u16 = 92;
/// The `top` that shows the end.
pub(super) const END: usize = usize::MAX;

/// Shows the text that `lay_out` gives for a width, from line `top`, until it is closed.
pub(super) fn read(
    surface: &mut dyn Surface,
    title: &str,
    mut top: usize,
    lay_out: impl Fn(u16) -> Vec<Line<'static>>,
) -> io::Result<()> {
    let mut page = 1;
    loop {
        let input = surface.show(None, &mut |frame| {
            let area = frame.area().centered_horizontally(Length(WIDTH));
            let [body, footer] = Layout::vertical([Fill(1), Length(1)]).areas(area);
            let mut lines = lay_out(body.width - 4);
            page = usize::from(body.height - 2);
            top = top.min(lines.len().saturating_sub(page));
            let bottom = (top + page).min(lines.len());
            let place = span(format!(" {bottom} of {} lines ", lines.len()), FAINT);
            let block = style::panel(title).title_bottom(place.into_right_aligned_line());
            let inner = framed(frame, block, body);
            frame
                .render_widget(Paragraph::new(lines.drain(top..bottom).collect::<Vec<_>>()), inner);
            let hints = [("Esc", "close"), ("↑ ↓", "scroll"), ("Space b", "page")];
            frame.render_widget(style::hints(&hints, footer.width), footer);
        })?;
        let key = match input {
            Input::Close | Input::Key(Key::Escape | Key::Enter | Key::F1) => return Ok(()),
            Input::Key(key) => key,
            Input::Tick | Input::Redraw => continue,
        };
        top = match (key.char(), key.arrow()) {
            (Some('q' | '?'), _) => return Ok(()),
            (Some('k'), _) | (_, Some(Direction::North)) => top.saturating_sub(1),
            (Some('j'), _) | (_, Some(Direction::South)) => top.saturating_add(1),
            (Some('b'), _) | (_, Some(Direction::NorthEast)) => top.saturating_sub(page),
            (Some(' '), _) | (_, Some(Direction::SouthEast)) => top.saturating_add(page),
            (_, Some(Direction::NorthWest)) => 0,
            (_, Some(Direction::SouthWest)) => END,
            _ => top,
        };
    }
}
