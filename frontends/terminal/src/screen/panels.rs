//! The parts of a scene, each as lines to fill a panel.

use grond_core::controller::nearest_first;
use grond_core::frame::{Field, Figure, Marks, Scene};
use grond_core::things::Attitude;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::style::{self, ALERT, BAD, FAINT, GOOD, PLAIN, STRONG, padding, span};

/// The fewest columns that a thing's name is shortened to.
const SHORTEST_NAME: usize = 5;

/// The player's numbers, and under them as much of the pack as fits.
pub(super) fn player(scene: &Scene, width: u16, height: u16) -> Vec<Line<'static>> {
    let mut lines = status(&scene.status, width);
    let room = height.saturating_sub(style::cells(lines.len() + 2));
    if room > 0 && !scene.inventory.is_empty() {
        lines.extend([Line::default(), span("Carried", FAINT).into()]);
        lines.extend(pack(&scene.inventory, width, room));
    }
    lines
}

/// The player's numbers. A pool has a bar, if there is room for one.
pub(super) fn status(fields: &[Field], width: u16) -> Vec<Line<'static>> {
    let number = |field: &Field| match field.max {
        Some(max) => format!("{}/{max}", field.value),
        None => field.value.to_string(),
    };
    let pools = || fields.iter().filter(|field| field.max.is_some());
    let labels = pools().map(|field| field.label.width()).max().unwrap_or(0);
    let widest = |field: &Field| number(field).len().max(5);
    let numbers = pools().map(widest).max().unwrap_or(0);
    let bar = usize::from(width).saturating_sub(labels + numbers + 3).min(10);
    let line = |field: &Field| {
        let (label, number) = (&field.label, number(field));
        let Some(max) = field.max else {
            return Line::from(vec![
                span(caption(label, &number, width), PLAIN),
                span(number, STRONG),
            ]);
        };
        let (value, max) = (i128::from(field.value.max(0)), i128::from(max.max(1)));
        let health = match value * 4 {
            quarters if quarters <= max => BAD,
            quarters if quarters <= max * 2 => ALERT,
            _ => GOOD,
        };
        let mut caption = caption(label, &number, width);
        if labels + 2 + numbers <= width.into() {
            caption += &padding(label, labels);
        }
        let number = span(format!("{number:numbers$}"), STRONG.patch(health));
        let mut line = Line::from(vec![span(caption, PLAIN), number]);
        if bar >= 4 {
            let full = ((value.min(max) * bar as i128 + max - 1) / max) as usize;
            let (full, empty) = ("━".repeat(full), "─".repeat(bar - full));
            line.extend([span(format!(" {full}"), health), span(empty, FAINT)]);
        }
        line
    };
    fields.iter().map(line).collect()
}

/// What stands before a number. It gives way, so that no digit is cut off.
fn caption(label: &str, number: &str, width: u16) -> String {
    match usize::from(width).saturating_sub(number.len() + 1) {
        0 => String::new(),
        room if label.width() < room => format!("{label}: "),
        room if label.width() == room => format!("{label}:"),
        room => style::shortened(label, room) + " ",
    }
}

/// Who and what is in sight, the nearest first.
pub(super) fn in_sight(scene: &Scene, width: u16, height: u16) -> Vec<Line<'static>> {
    let figures = [&scene.actors, &scene.items].into_iter().flat_map(|it| nearest_first(scene, it));
    list(&tally(figures, are_alike), width, height)
}

/// Whether two things may share a line of a list.
pub(super) fn are_alike(a: &Figure, b: &Figure) -> bool {
    a.name == b.name && a.attitude == b.attitude && a.marks == b.marks
}

/// What follows an item's name, such as ` (worn)`. It may be empty.
pub(super) fn marks(figure: &Figure) -> String {
    if figure.marks == Marks::default() { String::new() } else { format!(" ({})", figure.marks) }
}

/// Each kind of thing among `figures`, with how many there are.
fn tally<'a>(
    figures: impl IntoIterator<Item = &'a Figure>,
    are_alike: fn(&Figure, &Figure) -> bool,
) -> Vec<(&'a Figure, u64)> {
    let mut kinds: Vec<(&Figure, u64)> = Vec::new();
    for figure in figures {
        match kinds.iter_mut().find(|(other, _)| are_alike(other, figure)) {
            Some((_, count)) => *count += u64::from(figure.count),
            None => kinds.push((figure, figure.count.into())),
        }
    }
    kinds
}

/// The things that are carried. The rows that they leave are shared out among their notes.
fn pack(figures: &[Figure], width: u16, height: u16) -> Vec<Line<'static>> {
    let kinds = tally(figures, |a, b| are_alike(a, b) && a.note == b.note);
    let Some((names, mut spare)) = names(&kinds, width, height) else {
        return list(&kinds, width, height);
    };
    let mut waiting = kinds.iter().filter(|(figure, _)| !figure.note.is_empty()).count();
    let mut lines = Vec::new();
    for ((figure, _), name) in kinds.iter().zip(names) {
        lines.extend(name);
        if !figure.note.is_empty() {
            let note = note(&figure.note, width, spare.div_ceil(waiting));
            (spare, waiting) = (spare - note.len(), waiting - 1);
            lines.extend(note);
        }
    }
    lines
}

/// As much of a note as fits in so many rows, indented.
fn note(text: &str, width: u16, rows: usize) -> Vec<Line<'static>> {
    let width = width.saturating_sub(2);
    let mut wrapped: Vec<_> = style::text(text, width, PLAIN).iter().map(Line::to_string).collect();
    if rows > 0 && wrapped.len() > rows {
        wrapped[rows - 1] = style::shortened(&wrapped[rows - 1..].join(" "), width.into());
    }
    wrapped.iter().take(rows).map(|row| span(format!("  {row}"), FAINT).into()).collect()
}

/// The rows of each kind, and how many are left over. A long name takes a second row while there
/// are any to spare. `None` if there is not even one for each.
fn names(
    kinds: &[(&Figure, u64)],
    width: u16,
    height: u16,
) -> Option<(Vec<Vec<Line<'static>>>, usize)> {
    let mut spare = usize::from(height).checked_sub(kinds.len())?;
    let mut names = Vec::new();
    for &(figure, count) in kinds {
        let name = rows(figure, count, width, spare > 0);
        spare -= name.len() - 1;
        names.push(name);
    }
    Some((names, spare))
}

/// Each kind, as far as they fit.
fn list(kinds: &[(&Figure, u64)], width: u16, height: u16) -> Vec<Line<'static>> {
    if let Some((names, _)) = names(kinds, width, height) {
        return names.concat();
    }
    let (shown, rest) = kinds.split_at(height.saturating_sub(1).into());
    let unseen: u64 = rest.iter().map(|(_, count)| count).sum();
    let lines = shown.iter().flat_map(|&(figure, count)| rows(figure, count, width, false));
    lines.chain([span(format!("and {unseen} more"), FAINT).into()]).collect()
}

/// One row or, if it `may_wrap`, two. The name is shortened to leave room for the count and the marks.
fn rows(figure: &Figure, count: u64, width: u16, may_wrap: bool) -> Vec<Line<'static>> {
    // A friend is told from an enemy of the same kind by a word too, for those who see no colour.
    let (style, side) = match figure.attitude {
        Some(Attitude::Hostile) => (STRONG, ""),
        Some(Attitude::Friendly) => (GOOD, " (friend)"),
        _ => (PLAIN, ""),
    };
    let end = if count > 1 { format!(" ×{count}") } else { String::new() } + side + &marks(figure);
    let room = usize::from(width).saturating_sub(2 + end.width()).max(SHORTEST_NAME);
    let (name, full) = (figure.name.as_str(), usize::from(width).saturating_sub(2));
    let breaks = name.match_indices(' ').map(|(at, _)| at).chain([name.len()]);
    let split = breaks.take_while(|at| name[..*at].width() <= full).last();
    let glyph = figure.glyph.map_or_else(|| span(" ", PLAIN), style::glyph);
    let row = |start, name: &str, end| {
        let gap = if name.is_empty() { "" } else { " " };
        Line::from(vec![start, span(format!("{gap}{name}"), style), span(end, FAINT)])
    };
    match split.filter(|_| may_wrap && name.width() > room) {
        Some(at) => {
            let rest = style::shortened(name[at..].trim_start(), room);
            vec![row(glyph, &name[..at], String::new()), row(span(" ", PLAIN), &rest, end)]
        }
        None => vec![row(glyph, &style::shortened(name, room), end)],
    }
}
