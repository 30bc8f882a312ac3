//! The menu on the full screen.

use std::io;

use grond_core::controller::Key;
use grond_core::grid::Direction;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::board::framed;
use super::style::{self, ACCENT, ALERT, CHOSEN, FAINT, PLAIN, cells, padding, span};
use super::surface::Surface;
use crate::menu::{Menu, Offer, Selection};

const BANNER: &str = "
╔═╗ ╦═╗ ╔═╗ ╔╗╔ ╔╦╗
║ ╦ ╠╦╝ ║ ║ ║║║  ║║
╚═╝ ╩╚═ ╚═╝ ╝╚╝ ═╩╝";
const WIDTH: u16 = 80;
const HEIGHT: u16 = 24;
/// The height from which there is room for the banner.
const ROOMY_HEIGHT: u16 = 18;

/// Shows the menu until the player chooses. `None` is to leave.
pub(crate) fn choose<'m>(
    surface: &mut dyn Surface,
    menu: &'m Menu,
) -> io::Result<Option<Selection<'m>>> {
    // One who has a game waiting most likely came back for it.
    let waiting = |offer: &Offer| offer.save().is_some() && !offer.damaged;
    let mut selected = menu.offers.iter().position(waiting).unwrap_or(0);
    let last = menu.offers.len().saturating_sub(1);
    let open = |index: usize| menu.offers.get(index).map(|offer| Selection::Open(&offer.pick));
    let mut doomed = None;
    loop {
        let deleting = doomed.is_some();
        let key = surface.next_key(&mut |frame| draw(frame, menu, selected, deleting))?;
        let Some(key) = key else { return Ok(None) };
        let save = doomed.take().filter(|_| matches!(key.char(), Some('y' | 'Y')));
        match (key.char(), key.arrow()) {
            _ if let Some(save) = save => return Ok(Some(Selection::Delete(save))),
            _ if deleting => {}
            (letter, _) if letter == Some('q') || key == Key::Escape => return Ok(None),
            _ if key == Key::Enter => return Ok(open(selected)),
            (Some('d'), _) => doomed = menu.offers.get(selected).and_then(Offer::save),
            (Some('k'), _) | (_, Some(Direction::North)) => selected = selected.saturating_sub(1),
            (Some('j'), _) | (_, Some(Direction::South)) => selected = (selected + 1).min(last),
            (_, Some(Direction::NorthWest)) => selected = 0,
            (_, Some(Direction::SouthWest)) => selected = last,
            (Some(digit @ '1'..='9'), _) => {
                if let Some(order) = open(usize::from(digit as u8 - b'1')) {
                    return Ok(Some(order));
                }
            }
            _ => {}
        }
    }
}

/// The banner of Grond's own menu, or a game's title between two rules.
fn heading(title: &str, width: u16) -> Vec<Line<'static>> {
    if title == "Grond" {
        let subtitle = span("turn-based role-playing games", FAINT).into();
        return [style::text(BANNER, width, ACCENT), vec![subtitle]].concat();
    }
    let title = Line::from(span(style::shortened(&title.to_uppercase(), width.into()), ACCENT));
    let rule = Line::from(span("═".repeat((title.width() + 8).min(width.into())), FAINT));
    vec![Line::default(), rule.clone(), title, rule]
}

fn draw(frame: &mut Frame, menu: &Menu, selected: usize, deleting: bool) {
    let area = frame.area().centered(Length(WIDTH), Length(HEIGHT));
    let width = area.width - 4;
    let detail = menu.offers.get(selected).map_or("", |offer| &offer.detail);
    let mut notes = style::text(detail, width, FAINT);
    notes.retain(|_| !detail.is_empty());
    notes.extend((area.height >= ROOMY_HEIGHT).then(Line::default));
    notes.extend(menu.news.iter().flat_map(|news| style::text(news, width, ALERT)));

    let (banner, room) =
        if area.height >= ROOMY_HEIGHT { (6, area.height - 13) } else { (0, area.height - 3) };
    let list = cells(menu.offers.len() + 2).min(room);
    let rows = [Length(banner), Length(list), Fill(1), Length(1)];
    let [banner, list, under, footer] = Layout::vertical(rows).areas(area);

    frame.render_widget(Paragraph::new(heading(menu.title, width)).centered(), banner);

    let row = |(index, offer): (usize, &Offer)| {
        let number = if index < 9 { (index + 1).to_string() } else { " ".to_owned() };
        let text = format!(" {number}  {}", offer.title);
        let style = if offer.damaged { ALERT } else { PLAIN };
        let style = if index == selected { CHOSEN } else { style };
        Line::from(span(format!("{text}{}", padding(&text, width.into())), style))
    };
    let place = span(format!(" {} of {} ", selected + 1, menu.offers.len()), FAINT);
    let inner =
        framed(frame, style::panel(menu.title).title_bottom(place.into_right_aligned_line()), list);
    let hidden = (selected + 1).saturating_sub(inner.height.into());
    let rows: Vec<_> = menu.offers.iter().enumerate().skip(hidden).map(row).collect();
    frame.render_widget(Paragraph::new(rows), inner);
    frame.render_widget(Paragraph::new(notes), under.centered_horizontally(Length(width)));
    let mut hints = vec![("↑ ↓", "choose"), ("Enter", "play"), ("q", "leave")];
    hints.extend(menu.offers.get(selected).and_then(Offer::save).map(|_| ("d", "delete")));
    let mut line = style::hints(&hints, footer.width);
    if deleting {
        line = style::hints(&[("y", "yes"), ("n", "no")], footer.width);
        line.spans.insert(0, span(format!(" {}", Menu::CONFIRMATION), ALERT));
    }
    frame.render_widget(line, footer);
}
