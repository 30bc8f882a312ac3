//! A map of rooms as SVG.

use grond_grid::grid::Pos;

use crate::chart::{Floor, Lead, Line, Marks, Plaque, RoomMap, UNSHOWN};
use crate::layout::shelve;
use crate::lettering::{pixels, width, wrap, xml};
use crate::ruler::{Gutter, Ruler, trace};
use crate::svg_file;

const GUTTER: Gutter = Gutter(42, [14, 28]);
const BOX: i32 = 128;
/// The size of a column or a row that has no room in it.
const EMPTY: i32 = 4;
const LEADING: i32 = 14;
const NAME_LINES: usize = 6;
const MARGIN: i32 = 20;
/// The height of the title and the legend, and that of a floor's title.
const HEAD: i32 = 124;
const FLOOR_HEAD: i32 = 22;
/// The width that the legend needs.
const NARROWEST: i32 = 780;

const STYLE: &str = "<style>
text{font:12px Verdana,'DejaVu Sans',sans-serif;fill:#1f2933}
.title{font-size:22px;font-weight:bold}.quiet{fill:#616e7c}
.floor>text{font-size:14px;font-weight:bold;fill:#52606d}
.floor>rect{fill:#f4f1ea;stroke:#e0dace}
.room rect{fill:#fff;stroke:#52606d;stroke-width:1.2}.room text{text-anchor:middle}
.room .number{font-size:10px;font-weight:bold;text-anchor:start;fill:#616e7c}
.dark rect{fill:#cbd2d9}.start rect{stroke:#1a7f37;stroke-width:3.5}.start .number{fill:#1a7f37}
text.home{fill:#1a7f37;font-weight:bold}text.stairs{fill:#1c5fb8;font-weight:bold}
text.elsewhere{fill:#a8480b}
path{fill:none;stroke:#52606d;stroke-width:2;stroke-linejoin:round}
.gap{stroke:#f4f1ea;stroke-width:7}.secret{stroke:#8e3bbf;stroke-dasharray:4 3}
.added{stroke:#1c5fb8;stroke-dasharray:2 3}
.arrow{fill:#1f2933;stroke:none}.door{fill:#fff;stroke:#8a5a1c;stroke-width:2}
.locked{fill:#c62828;stroke:#7a1414}
circle{stroke-width:2}circle.home{fill:#1a7f37}circle.elsewhere{fill:#fff;stroke:#a8480b}
</style>
";

impl RoomMap {
    /// The map as a whole SVG file, with its floors side by side from the top one down.
    pub fn to_svg(&self) -> String {
        let panels: Vec<_> = self.floors.iter().map(panel).collect();
        let spaced = |(size, _): &(Pos, _)| ((size.x + MARGIN) as u32, (size.y + MARGIN) as u32);
        let corners = shelve(&panels.iter().map(spaced).collect::<Vec<_>>(), 1400);
        let (mut right, mut bottom, mut floors) = (NARROWEST, HEAD, String::new());
        for ((size, panel), (x, y)) in panels.iter().zip(corners) {
            let (x, y) = (x as i32 + MARGIN, y as i32 + HEAD);
            floors +=
                &format!("<g class=\"floor\" transform=\"translate({x} {y})\">\n{panel}</g>\n");
            (right, bottom) = (right.max(x + size.x), bottom.max(y + size.y));
        }
        // The title's type is bold, and nearly twice the size.
        let title = wrap(&self.title, right * 10 / 22, 1, pixels).concat();
        let head =
            label("title", MARGIN, 38, &title) + &label("quiet", MARGIN, 58, &self.summary());
        let caveat = label("quiet", MARGIN + width(&self.summary(), pixels) + 24, 58, UNSHOWN);
        let body = [STYLE, &head, &caveat, &legend(), &floors].concat();
        svg_file(&self.title, (right + MARGIN, bottom + MARGIN), "#fff", &body)
    }
}

fn label(class: &str, x: i32, y: i32, words: &str) -> String {
    let class = if class.is_empty() { String::new() } else { format!(" class=\"{class}\"") };
    format!("<text{class} x=\"{x}\" y=\"{y}\">{}</text>\n", xml(words))
}

const fn class_of(lead: Lead) -> &'static str {
    match lead {
        Lead::Home => "home",
        Lead::Up | Lead::Down => "stairs",
        Lead::Elsewhere => "elsewhere",
    }
}

/// The lines in a room's box, each with its class.
fn contents(room: &Plaque) -> Vec<(&'static str, String)> {
    let name = wrap(&room.caption, BOX - 12, NAME_LINES, pixels).into_iter().map(|line| ("", line));
    let notes = room.notes.iter().flat_map(|(lead, note)| {
        wrap(note, BOX - 24, 9, pixels).into_iter().map(|line| (class_of(*lead), line))
    });
    name.chain(notes).collect()
}

/// A floor's size, and its picture.
fn panel(floor: &Floor) -> (Pos, String) {
    let contents: Vec<_> = floor.rooms.iter().map(contents).collect();
    let rooms = || floor.rooms.iter().zip(&contents);
    let heights = rooms().map(|(room, lines)| (room.cell.y, 26 + LEADING * lines.len() as i32));
    let across = Ruler::new(floor.rooms.iter().map(|room| (room.cell.x, BOX)), EMPTY, GUTTER);
    let down = Ruler::new(heights, EMPTY, GUTTER);
    let head = if floor.title.is_empty() { 0 } else { FLOOR_HEAD };
    let size = Pos::new(across.length(), down.length() + head);

    let mut svg = format!("<rect width=\"{}\" height=\"{}\" rx=\"8\"/>\n", size.x, size.y);
    if head > 0 {
        svg += &label("", 12, 22, &floor.title);
    }
    svg += &format!("<g transform=\"translate(0 {head})\">\n");
    for line in &floor.lines {
        svg += &draw_line(line, &trace(&line.path, &across, &down));
    }
    for (room, lines) in rooms() {
        let ((x, _), (y, height)) = (across.span(room.cell.x), down.span(room.cell.y));
        let pick = |holds, word| if holds { word } else { "" };
        let (dark, start) = (pick(room.is_dark, " dark"), pick(room.is_start, " start"));
        svg += &format!(
            "<g class=\"room{dark}{start}\"><title>{}</title>\n\
             <rect x=\"{x}\" y=\"{y}\" width=\"{BOX}\" height=\"{height}\" rx=\"4\"/>\n",
            xml(&room.name),
        );
        let number = format!("{}{}", room.number, pick(room.is_start, " · START"));
        svg += &label("number", x + 6, y + 13, &number);
        let top = y + (height - LEADING * lines.len() as i32) / 2 + 15;
        for ((class, line), row) in lines.iter().zip(0..) {
            svg += &label(class, x + BOX / 2, top + row * LEADING, line);
        }
        svg += "</g>\n";
    }
    (size, svg + "</g>\n")
}

/// The point that is `distance` from one towards another, but at most half way.
fn toward(from: Pos, to: Pos, distance: i32) -> Pos {
    let (x, y) = (i64::from(to.x - from.x), i64::from(to.y - from.y));
    let length = (x * x + y * y).isqrt().max(1);
    let part = |whole: i64| (whole * i64::from(distance).min(length / 2) / length) as i32;
    Pos::new(from.x + part(x), from.y + part(y))
}

fn draw_line(line: &Line, points: &[Pos]) -> String {
    let (first, last) = (points[0], points[points.len() - 1]);
    let mut corners = vec![first];
    for (nodes, point) in line.path.windows(3).zip(&points[1..]) {
        let is_slanted = nodes[0].x != nodes[1].x && nodes[0].y != nodes[1].y;
        let is_long = is_slanted && points.len() > 4;
        if is_long || nodes[0].direction_to(nodes[1]) != nodes[1].direction_to(nodes[2]) {
            corners.push(*point);
        }
    }
    corners.push(last);
    let mut path = format!("M{} {}", first.x, first.y);
    for bend in corners.windows(3) {
        let (before, after) = (toward(bend[1], bend[0], 8), toward(bend[1], bend[2], 8));
        let Pos { x, y } = bend[1];
        path += &format!("L{} {}Q{x} {y} {} {}", before.x, before.y, after.x, after.y);
    }
    path += &format!("L{} {}", last.x, last.y);

    // A gap in what lies under it shows that two lines cross, and do not meet.
    let mut svg = match points.len() {
        ..=4 => String::new(),
        _ => format!("<path class=\"gap\" d=\"{path}\"/>"),
    };
    let Marks { is_locked, has_door, is_secret, is_one_way, is_added } = line.marks;
    let class = match (is_added, is_secret) {
        (true, _) => " class=\"added\"",
        (_, true) => " class=\"secret\"",
        _ => "",
    };
    svg += &format!("<path{class} d=\"{path}\"/>\n");
    if has_door {
        let is_short = corners.len() == 2 && !is_one_way;
        let at = if is_short { toward(first, last, 21) } else { points[1] };
        let (class, x, y) = (if is_locked { "door locked" } else { "door" }, at.x - 5, at.y - 5);
        svg +=
            &format!("<rect class=\"{class}\" x=\"{x}\" y=\"{y}\" width=\"10\" height=\"10\"/>\n");
    }
    let heading = line.path[line.path.len() - 2].direction_to(line.path[line.path.len() - 1]);
    if let Some(way) = heading.filter(|_| is_one_way) {
        let place = format!("translate({} {}) rotate({})", last.x, last.y, 45 * way as i32);
        svg += &format!("<path class=\"arrow\" transform=\"{place}\" d=\"M0 0l6 12h-12z\"/>\n");
    }
    if let Some(lead) = line.stub {
        let (class, radius) = (class_of(lead), if lead == Lead::Home { 6 } else { 4 });
        let Pos { x, y } = last;
        svg += &format!("<circle class=\"{class}\" cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"/>\n");
    }
    svg
}

/// Two rows: the lines, and then the boxes and their notes.
fn legend() -> String {
    let plain = Marks::default();
    let lines = [
        (Marks { has_door: true, ..plain }, None, "door"),
        (Marks { has_door: true, is_locked: true, ..plain }, None, "locked door"),
        (Marks { is_secret: true, ..plain }, None, "secret"),
        (Marks { is_added: true, ..plain }, None, "by trigger"),
        (Marks { is_one_way: true, ..plain }, None, "one way"),
        (plain, Some(Lead::Home), "way home"),
        (plain, Some(Lead::Elsewhere), "see the note"),
    ];
    let (mut svg, mut x) = (String::new(), MARGIN);
    for (marks, stub, words) in lines {
        let line = Line { path: vec![Pos::new(0, 0), Pos::new(1, 0)], marks, stub };
        let end = x + if stub.is_some() { 16 } else { 34 };
        svg += &draw_line(&line, &[Pos::new(x, 80), Pos::new(end, 80)]);
        svg += &label("", end + 10, 84, words);
        x = end + width(words, pixels) + 36;
    }
    x = MARGIN;
    for class in ["start", "dark"] {
        let shape = format!("<rect x=\"{x}\" y=\"96\" width=\"24\" height=\"14\" rx=\"3\"/>");
        svg += &format!("<g class=\"room {class}\">{shape}</g>{}", label("", x + 32, 108, class));
        x += 88;
    }
    let notes = [
        ("stairs", "▲ ▼ 7", "stairs to room 7"),
        ("elsewhere", "N → 7", "north leads to room 7"),
        ("elsewhere", "N → ?", "only a trigger uses it"),
    ];
    for (class, sample, words) in notes {
        svg += &(label(class, x, 108, sample) + &label("", x + 46, 108, words));
        x += 46 + width(words, pixels) + 24;
    }
    svg
}
