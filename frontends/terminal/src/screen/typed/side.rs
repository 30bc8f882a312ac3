//! The panel beside the transcript: the room, who and what is in it, and the player's things.

use grond_core::frame::{Field, Figure, Scene};
use grond_core::things::Attitude;
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::screen::panels;
use crate::screen::style::{self, ACCENT, BAD, FAINT, GOOD, PLAIN, STRONG, span};

/// The most rows that a room's name takes.
const NAME_ROWS: usize = 3;

/// The player's numbers. If they need more than `height` rows, all but the first share rows.
pub(super) fn numbers(fields: &[Field], width: u16, height: u16) -> Vec<Line<'static>> {
    if fields.len() <= height.into() {
        return panels::status(fields, width);
    }
    let mut lines = panels::status(&fields[..1], width);
    for (index, field) in fields[1..].iter().enumerate() {
        let max = field.max.map_or_else(String::new, |max| format!("/{max}"));
        let label = span(format!("{} ", field.label), PLAIN);
        let entry = Line::from(vec![label, span(format!("{}{max}", field.value), STRONG)]);
        match lines.last_mut() {
            Some(line) if index > 0 && line.width() + 2 + entry.width() <= width.into() => {
                line.push_span(span("  ", PLAIN));
                line.extend(entry);
            }
            _ => lines.push(entry),
        }
    }
    lines
}

/// The room and the three lists. If they do not all fit, the longest give way.
pub(super) fn surroundings(scene: &Scene, width: u16, height: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if let Some(room) = &scene.room {
        let name = grond_core::text::capitalised(&room.name);
        let name = style::text(&name, width, STRONG).into_iter().filter(|row| row.width() > 0);
        lines.extend(name.take(NAME_ROWS));
        lines.extend(style::text(&exits(scene), width, ACCENT));
    }
    let lists = [("Here", &scene.actors), ("Things", &scene.items), ("Carried", &scene.inventory)];
    let lists = lists.into_iter().filter(|(_, figures)| !figures.is_empty());
    let lists: Vec<_> = lists.map(|(heading, figures)| (heading, tally(figures))).collect();

    let room = usize::from(height).saturating_sub(lines.len());
    let rows = |most: usize| lists.iter().map(|(_, list)| 1 + list.len().min(most)).sum::<usize>();
    let most = (1..=room).rev().find(|most| rows(*most) <= room).unwrap_or(1);
    let airy = rows(most) + lists.len() <= room;
    for (heading, list) in &lists {
        lines.extend((airy && !lines.is_empty()).then(Line::default));
        let shown = &list[..list.len().min(most)];
        lines.push(match list.len() - shown.len() {
            0 => span(heading, FAINT).into(),
            more => span(format!("{heading} ({more} more)"), FAINT).into(),
        });
        lines.extend(shown.iter().map(|&(figure, count)| row(figure, count, width)));
    }
    lines
}

/// The room's exits, on one line.
pub(super) fn exits(scene: &Scene) -> String {
    let Some(room) = &scene.room else { return String::new() };
    let exits: Vec<_> = room.exits.iter().map(|way| way.abbreviation()).collect();
    format!("Exits: {}", if exits.is_empty() { "none seen".to_owned() } else { exits.join(" ") })
}

/// Like things that stand together, with how many there are.
fn tally(figures: &[Figure]) -> Vec<(&Figure, u64)> {
    figures
        .chunk_by(panels::are_alike)
        .map(|run| (&run[0], run.iter().map(|it| u64::from(it.count)).sum()))
        .collect()
}

/// An attitude is a word as well as a colour, for those who see none.
fn row(figure: &Figure, count: u64, width: u16) -> Line<'static> {
    let marks = panels::marks(figure);
    let (state, style): (_, Style) = match figure.attitude {
        Some(Attitude::Hostile) => (" hostile", BAD),
        Some(Attitude::Friendly) => (" friendly", GOOD),
        Some(_) => (" neutral", FAINT),
        None => (marks.as_str(), FAINT),
    };
    let count = if count > 1 { format!(" ×{count}") } else { String::new() };
    let room = usize::from(width).saturating_sub(1 + count.width() + state.len());
    let name = style::shortened(&figure.name, room);
    let gap = style::padding(&name, room);
    Line::from(vec![span(format!(" {name}"), PLAIN), span(count + &gap, FAINT), span(state, style)])
}
