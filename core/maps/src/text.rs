//! A map of rooms in a terminal.

use grond_grid::grid::Pos;

use crate::canvas::{Canvas, Stroke};
use crate::chart::{Floor, Lead, Line, Plaque, RoomMap, UNSHOWN};
use crate::lettering::{columns, width, wrap};
use crate::ruler::{Gutter, Ruler, trace};

const ACROSS: Gutter = Gutter(4, [1, 2]);
const DOWN: Gutter = Gutter(2, [0, 1]);
/// The widths of box to try. If a floor fits with none, its rooms are only numbered.
const BOXES: [i32; 3] = [20, 16, 13];
/// The most lines that a name may take.
const NAME_LINES: usize = 6;
/// The least and the most columns that a map is given. Empty space counts towards the length of
/// a row, so without a limit a long staircase of rooms would fill a square.
const WIDTHS: (usize, usize) = (40, 1000);

const LEGEND: [&str; 13] = [
    "D door",
    "L locked door",
    "S ┄┄ secret",
    "T ┄┄ added by a trigger",
    "► one way",
    "▲ ▼ stairs, and the room that they lead to",
    "⌂ the way home",
    "○ an exit that its room's note explains",
    "→ ? it leads nowhere, unless a trigger acts",
    "* the start",
    "░ dark",
    "north is up",
    UNSHOWN,
];

impl RoomMap {
    /// The map for a terminal that is `width` columns wide, from 40 to 1,000.
    ///
    /// Where a floor is too wide for names, its rooms are numbered and the names listed below it.
    /// If it is too wide even so, it comes in parts, from west to east.
    pub fn to_text(&self, width: usize) -> String {
        let width = width.clamp(WIDTHS.0, WIDTHS.1) as i32;
        let mut text = paragraph(&format!("{}: {}", self.title, self.summary()), width, 0);
        for floor in &self.floors {
            text += &floor_text(floor, width);
        }
        text + "\n" + &in_rows(LEGEND.map(str::to_owned), width)
    }
}

/// Wrapped, with a hanging `indent`.
fn paragraph(words: &str, width: i32, indent: usize) -> String {
    let lines = wrap(words, width - indent as i32, 20, columns);
    lines.join(&format!("\n{:indent$}", "")) + "\n"
}

/// Entries set side by side, as many to a row as fit.
pub(super) fn in_rows(entries: impl IntoIterator<Item = String>, limit: i32) -> String {
    let mut rows: Vec<String> = Vec::new();
    for entry in entries {
        match rows.last_mut() {
            Some(row) if width(row, columns) + 3 + width(&entry, columns) <= limit => {
                *row += &format!("   {entry}");
            }
            _ => rows.push(paragraph(&entry, limit, 2).trim_end().to_owned()),
        }
    }
    rows.join("\n") + "\n"
}

/// A room's number, and the signs for the start and for darkness.
fn tag(room: &Plaque) -> String {
    let sign = |holds, sign| if holds { sign } else { "" };
    format!("{}{}{}", room.number, sign(room.is_start, "*"), sign(room.is_dark, "░"))
}

fn floor_text(floor: &Floor, limit: i32) -> String {
    let across = |size| Ruler::new(floor.rooms.iter().map(|it| (it.cell.x, size)), 1, ACROSS);
    let longest_tag = floor.rooms.iter().map(|room| width(&tag(room), columns)).max().unwrap_or(0);
    let fits = |size: &i32| across(*size).length() <= limit && longest_tag + 2 <= *size;
    let (parts, key) = match BOXES.into_iter().find(fits) {
        Some(size) => (named(floor, &across(size), size).print(), String::new()),
        None => {
            let size = floor.rooms.iter().map(|room| width(&token(room), columns)).max();
            let across = across(size.unwrap_or(0) + 2);
            (numbered(floor, &across, limit).print(), key(floor, longest_tag as usize, limit))
        }
    };
    let mut text = String::new();
    for (index, part) in parts.iter().enumerate() {
        let title = match (&*floor.title, parts.len()) {
            (title, 1) => title.to_owned(),
            ("", count) => format!("Part {} of {count}", index + 1),
            (title, count) => format!("{title}, part {} of {count}", index + 1),
        };
        text +=
            &if title.is_empty() { format!("\n{part}") } else { format!("\n{title}\n\n{part}") };
    }
    text + &key
}

fn named(floor: &Floor, across: &Ruler, size: i32) -> Canvas {
    let contents = |room: &Plaque| {
        let notes = room.notes.iter().flat_map(|(_, note)| wrap(note, size - 2, 9, columns));
        wrap(&room.caption, size - 2, NAME_LINES, columns).into_iter().chain(notes).collect()
    };
    let contents: Vec<Vec<String>> = floor.rooms.iter().map(contents).collect();
    let rooms = || floor.rooms.iter().zip(&contents);
    let heights = rooms().map(|(room, lines)| (room.cell.y, lines.len().max(1) as i32 + 2));
    let (down, mut canvas) = (Ruler::new(heights, 1, DOWN), Canvas::new(vec![0]));
    for (room, lines) in rooms() {
        let ((left, _), (top, height)) = (across.span(room.cell.x), down.span(room.cell.y));
        let (right, bottom) = (left + size - 1, top + height - 1);
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
        for side in corners.map(|(x, y)| Pos::new(x, y)).windows(2) {
            canvas.join(side[0], side[1], Stroke::Wall);
        }
        canvas.write(Pos::new(left + 1, top), &tag(room));
        for (line, y) in lines.iter().zip(top + 1..) {
            canvas.write(Pos::new(left + 1 + (size - 2 - width(line, columns)) / 2, y), line);
        }
    }
    floor.lines.iter().for_each(|line| draw_line(&mut canvas, line, across, &down));
    canvas
}

/// A room's tag, and the signs for its stairs.
fn token(room: &Plaque) -> String {
    let signs = room.notes.iter().filter_map(|(lead, _)| match lead {
        Lead::Up => Some('▲'),
        Lead::Down => Some('▼'),
        Lead::Home => Some('⌂'),
        Lead::Elsewhere => None,
    });
    tag(room).chars().chain(signs).collect()
}

fn numbered(floor: &Floor, across: &Ruler, limit: i32) -> Canvas {
    let down = Ruler::new(floor.rooms.iter().map(|room| (room.cell.y, 1)), 1, DOWN);
    let mut canvas = Canvas::new(across.cuts(limit));
    for room in &floor.rooms {
        let ((left, size), (top, _)) = (across.span(room.cell.x), down.span(room.cell.y));
        canvas.write(Pos::new(left, top), &format!("[{:^1$}]", token(room), size as usize - 2));
    }
    floor.lines.iter().for_each(|line| draw_line(&mut canvas, line, across, &down));
    canvas
}

fn key(floor: &Floor, indent: usize, limit: i32) -> String {
    let entry = |room: &Plaque| {
        let notes: String = room.notes.iter().map(|(_, note)| format!("; {note}")).collect();
        let words = paragraph(&(room.caption.clone() + &notes), limit, indent + 4);
        format!("  {:indent$}  {words}", tag(room))
    };
    "\n".to_owned() + &floor.rooms.iter().map(entry).collect::<String>()
}

fn draw_line(canvas: &mut Canvas, line: &Line, across: &Ruler, down: &Ruler) {
    let (points, marks) = (trace(&line.path, across, down), line.marks);
    let stroke = if marks.is_secret || marks.is_added { Stroke::Dashed } else { Stroke::Solid };
    let slant = |nodes: &[Pos]| (nodes[1].x - nodes[0].x) * (nodes[1].y - nodes[0].y);
    let slash = |nodes: &[Pos]| if slant(nodes) > 0 { "╲" } else { "╱" };
    for (nodes, ends) in line.path.windows(2).zip(points.windows(2)) {
        let (from, to) = (ends[0], ends[1]);
        if slant(nodes) == 0 {
            canvas.join(from, to, stroke);
            continue;
        }
        let rows = (to.y - from.y).abs();
        for row in 1..rows {
            let y = from.y + row * (to.y - from.y).signum();
            canvas.write(Pos::new(from.x + (to.x - from.x) * row / rows, y), slash(nodes));
        }
    }
    for (nodes, point) in line.path.windows(3).zip(&points[1..]) {
        if let Some(pair) = nodes.windows(2).find(|pair| slant(pair) != 0) {
            canvas.write(*point, slash(pair));
        }
    }
    if let Some(lead) = line.stub {
        return canvas.write(points[1], if lead == Lead::Home { "⌂" } else { "○" });
    }
    let last = points.len() - 2;
    let heading = line.path[last].direction_to(line.path[last + 1]).filter(|_| marks.is_one_way);
    let arrow = heading.map(|way| ["↑", "↗", "►", "↘", "↓", "↙", "◄", "↖"][way as usize]);
    let door = marks.has_door.then_some(if marks.is_locked { "L" } else { "D" });
    let secret = marks.is_added.then_some("T").or(marks.is_secret.then_some("S"));
    for (sign, at) in [(secret, if door.is_some() { last } else { 1 }), (door, 1), (arrow, last)] {
        sign.into_iter().for_each(|sign| canvas.write(points[at], sign));
    }
}
