//! The parts of a scene, each as lines to fill a panel.

use grond_core::controller::nearest_first;
use grond_core::frame::{Field, Figure, Marks, Scene};
use grond_core::things::Attitude;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::style::{self, ALERT, BAD, FAINT, GOOD, PLAIN, STRONG, padding, span};

/// The player's numbers, and under them as much of the pack as fits.
pub(super) fn player(scene: &Scene, width: u16, height: u16) -> Vec<Line<'static>> {
    let mut lines = status(&scene.status, width);
    let room = height.saturating_sub(style::cells(lines.len() + 2));
    if room > 0 && !scene.inventory.is_empty() {
        lines.extend([Line::default(), span("Carried", FAINT).into()]);
        lines.extend(tally(&scene.inventory, room));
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
            return Line::from(vec![span(format!("{label}: "), PLAIN), span(number, STRONG)]);
        };
        let (value, max) = (i128::from(field.value.max(0)), i128::from(max.max(1)));
        let health = match value * 4 {
            quarters if quarters <= max => BAD,
            quarters if quarters <= max * 2 => ALERT,
            _ => GOOD,
        };
        let mut line = Line::from(vec![
            span(format!("{label}: {}", padding(label, labels)), PLAIN),
            span(format!("{number:numbers$}"), STRONG.patch(health)),
        ]);
        if bar >= 4 {
            let full = ((value.min(max) * bar as i128 + max - 1) / max) as usize;
            let (full, empty) = ("━".repeat(full), "─".repeat(bar - full));
            line.extend([span(format!(" {full}"), health), span(empty, FAINT)]);
        }
        line
    };
    fields.iter().map(line).collect()
}

/// Who and what is in sight, the nearest first.
pub(super) fn in_sight(scene: &Scene, height: u16) -> Vec<Line<'static>> {
    tally([&scene.actors, &scene.items].into_iter().flat_map(|it| nearest_first(scene, it)), height)
}

/// Whether two things may share a line of a list.
pub(super) fn are_alike(a: &Figure, b: &Figure) -> bool {
    a.name == b.name && a.attitude == b.attitude && a.marks == b.marks
}

/// What follows an item's name, such as ` (worn)`. It may be empty.
pub(super) fn marks(figure: &Figure) -> String {
    if figure.marks == Marks::default() { String::new() } else { format!(" ({})", figure.marks) }
}

/// A list of things, with like ones on one line.
fn tally<'a>(figures: impl IntoIterator<Item = &'a Figure>, height: u16) -> Vec<Line<'static>> {
    let mut kinds: Vec<(&Figure, usize)> = Vec::new();
    for figure in figures {
        let alike = |other: &Figure| are_alike(other, figure);
        match kinds.iter_mut().find(|(other, _)| alike(other)) {
            Some((_, count)) => *count += 1,
            None => kinds.push((figure, 1)),
        }
    }
    let line = |&(figure, count): &(&Figure, usize)| {
        let style = match figure.attitude {
            Some(Attitude::Hostile) => STRONG,
            Some(Attitude::Friendly) => GOOD,
            _ => PLAIN,
        };
        Line::from(vec![
            figure.glyph.map_or_else(|| span(" ", PLAIN), style::glyph),
            span(format!(" {}", figure.name), style),
            span(if count > 1 { format!(" ×{count}") } else { String::new() }, FAINT),
            span(marks(figure), FAINT),
        ])
    };
    let mut lines: Vec<_> = kinds.iter().map(line).collect();
    if lines.len() > height.into() {
        lines.truncate(height.saturating_sub(1).into());
        let unseen: usize = kinds[lines.len()..].iter().map(|(_, count)| count).sum();
        lines.push(span(format!("and {unseen} more"), FAINT).into());
    }
    lines
}
