//! A frame in sentences, so that a game on a grid can be played without seeing the grid.

use grond_core::actions::Entry;
use grond_core::controller::{
    nearest_first,
    prompts::{default_answer, goes_on, is_long, is_typed, shorthand},
};
use grond_core::frame::{Figure, Line};
use grond_core::prelude::*;
use grond_core::text::{capitalised, listed};

/// Tells each step, and remembers enough to leave out what has not changed.
#[derive(Default)]
pub(crate) struct Narrator {
    status: Vec<Field>,
    lines: Vec<Line>,
    pos: Option<Pos>,
    stairs: Vec<(Pos, &'static str)>,
}

impl Narrator {
    pub(crate) fn news(&mut self, frame: &Frame) -> Vec<String> {
        let scene = &frame.scene;
        let mut lines = frame.messages.clone();
        if scene.lines.is_empty() {
            lines.extend(status(scene.status.iter().filter(|field| !self.status.contains(field))));
        }
        let changed = scene.lines.iter().filter(|line| !self.lines.contains(line));
        lines.extend(changed.map(Line::to_string));
        let stairs = stairs(scene);
        if frame.outcome.is_none() {
            if stairs != self.stairs || (self.pos.is_none() && scene.player.pos.is_some()) {
                lines.extend(look(scene));
            } else {
                lines.extend(footing(scene).filter(|_| scene.player.pos != self.pos));
                lines.extend(figures("In sight", scene, &scene.actors));
            }
        }
        lines.extend(frame.prompt.as_ref().map(question));
        if lines.is_empty() && frame.outcome.is_none() {
            lines.push(format!("Turn {}.", frame.turn));
        }
        *self = Self {
            status: scene.status.clone(),
            lines: scene.lines.clone(),
            pos: scene.player.pos,
            stairs,
        };
        lines
    }
}

pub(crate) fn heading(game: &Game) -> String {
    format!("{}, seed {}.", game.guide().title, game.recipe().seed())
}

pub(crate) fn status<'a>(fields: impl IntoIterator<Item = &'a Field>) -> Option<String> {
    let fields: Vec<_> = fields.into_iter().map(Field::to_string).collect();
    (!fields.is_empty()).then(|| fields.join(", ") + ".")
}

/// A question on one line, if it is short enough for that.
pub(crate) fn question(prompt: &Prompt) -> String {
    if is_long(prompt) { menu(prompt) } else { one_line(prompt) }
}

/// A question with its lines, and a line for each of its choices.
pub(crate) fn menu(prompt: &Prompt) -> String {
    let mut lines: Vec<_> = prompt.lines.iter().map(Line::to_string).collect();
    if prompt.entry.is_some() {
        lines.push(one_line(prompt));
        return lines.join("\n");
    }
    lines.insert(0, prompt.text.clone());
    let mut shortcuts = Vec::new();
    for (index, choice) in prompt.choices.iter().enumerate() {
        let key = if index == 0 && goes_on(choice) { "Enter".into() } else { shorthand(choice) };
        let row = format!("[{key}] {}", choice.label);
        if choice.is_shortcut {
            shortcuts.push(row)
        } else {
            lines.push(format!("  {row}"))
        }
        lines.extend(choice.note.lines().map(|line| format!("      {line}")));
    }
    lines.extend(series("Also", shortcuts.into_iter()));
    lines.join("\n")
}

fn one_line(prompt: &Prompt) -> String {
    let answers = prompt.choices.iter().map(|choice| match choice.action.operand() {
        answer if answer == choice.label => answer.to_owned(),
        answer => format!("{answer} for {}", choice.label),
    });
    let tile = (prompt.entry == Some(Entry::Target)).then(|| "a tile's COLUMN,ROW".to_owned());
    let answers = answers.chain(tile);
    match default_answer(prompt) {
        Some(default) if !is_typed(prompt) => {
            let (answers, default) = (listed(answers, "or"), default.operand());
            format!("{} ({answers}; an empty line gives {default})", prompt.text)
        }
        Some(default) => format!("{} (an empty line gives {})", prompt.text, default.operand()),
        None if prompt.choices.is_empty() && prompt.entry.is_none() => prompt.text.clone(),
        None => format!("{} ({})", prompt.text, listed(answers, "or")),
    }
}

pub(crate) fn look(scene: &Scene) -> Vec<String> {
    if scene.map.is_none() && scene.actors.is_empty() && scene.inventory.is_empty() {
        return vec!["There is nothing to see yet.".to_owned()];
    }
    let stairs = stairs(scene).into_iter().map(|(pos, way)| placed(way, scene, Some(pos)));
    let carried = scene.inventory.iter().map(|item| {
        let count = (item.count > 1).then(|| item.count.to_string());
        let marks = Some(item.marks.to_string()).filter(|it| !it.is_empty());
        match count.into_iter().chain(marks).collect::<Vec<_>>().join(", ") {
            remarks if remarks.is_empty() => item.name.to_string(),
            remarks => format!("{} ({remarks})", item.name),
        }
    });
    let actors = figures("In sight", scene, &scene.actors);
    let lines = [
        footing(scene),
        Some(actors.unwrap_or_else(|| "Nobody is in sight.".to_owned())),
        figures("On the ground", scene, &scene.items),
        figures("Around", scene, &scene.fixtures),
        series("Stairs", stairs),
        series("You carry", carried),
    ];
    lines.into_iter().flatten().collect()
}

/// What a close look tells of each thing in sight.
pub(crate) fn notes(scene: &Scene) -> impl Iterator<Item = String> {
    let figures = scene.actors.iter().chain(&scene.items).chain(&scene.fixtures);
    let noted = figures.filter(|figure| !figure.note.is_empty());
    noted.map(|it| format!("{}: {}", capitalised(&placed(&it.name, scene, it.pos)), it.note))
}

/// The room that the player is in: its name, its exits, and who and what is there.
pub(crate) fn room(scene: &Scene) -> String {
    let name = scene.room.as_ref().map(|room| capitalised(&room.name)).filter(|it| !it.is_empty());
    let exits = scene.room.iter().flat_map(|room| &room.exits).map(|way| way.name().to_owned());
    let lines = [
        name,
        series("Exits", exits),
        figures("Here", scene, &scene.actors),
        figures("You see", scene, &scene.items),
        figures("You carry", scene, &scene.inventory),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// Where the player stands, and the ways on from there.
fn footing(scene: &Scene) -> Option<String> {
    let (here, map) = (scene.player.pos?, scene.map.as_ref()?);
    let tile = |pos| map.get(pos).and_then(|cell| cell.tile);
    let is_open = |way: &Direction| tile(here.step(*way)).is_some_and(Tile::is_walkable);
    let open: Vec<_> =
        Direction::COMPASS.into_iter().filter(is_open).map(Direction::name).collect();
    let open = match open.len() {
        0 => "no way".to_owned(),
        8 => "every way".to_owned(),
        _ => listed(open, "or"),
    };
    let stairs = tile(here).and_then(way_of_stairs);
    let stairs = stairs.map_or_else(String::new, |way| format!(", on the stairs {way}"));
    let (x, y, hazards) = (here.x, here.y, hazards(scene).unwrap_or_default());
    Some(format!("You are at column {x}, row {y}{stairs}. You can go {open}.{hazards}"))
}

/// A sentence on the harmful ground beside the player, after a space.
fn hazards(scene: &Scene) -> Option<String> {
    let (here, map) = (scene.player.pos?, scene.map.as_ref()?);
    let tell = |way: Direction| {
        let cell = map.get(here.step(way)).filter(|it| it.tile.is_some_and(Tile::is_hazard))?;
        let named = scene.legend.iter().find(|(glyph, _)| *glyph == cell.glyph);
        Some(format!("{} to the {}", named.map_or("a hazard", |(_, name)| name), way.name()))
    };
    series(" Beware", Direction::COMPASS.into_iter().filter_map(tell))
}

fn stairs(scene: &Scene) -> Vec<(Pos, &'static str)> {
    let cells = scene.map.iter().flat_map(|map| map.iter());
    cells.filter_map(|(pos, cell)| Some((pos, way_of_stairs(cell.tile?)?))).collect()
}

const fn way_of_stairs(tile: Tile) -> Option<&'static str> {
    match tile {
        Tile::UpStairs => Some("up"),
        Tile::DownStairs => Some("down"),
        _ => None,
    }
}

fn figures(heading: &str, scene: &Scene, figures: &[Figure]) -> Option<String> {
    let tell = |figure: &Figure| {
        let attitude = match figure.attitude {
            Some(Attitude::Hostile) => " (hostile)",
            Some(Attitude::Friendly) => " (friendly)",
            _ => "",
        };
        placed(&format!("{}{attitude}", figure.name), scene, figure.pos)
    };
    series(heading, nearest_first(scene, figures).into_iter().map(tell))
}

fn series(heading: &str, parts: impl Iterator<Item = String>) -> Option<String> {
    let parts: Vec<_> = parts.collect();
    (!parts.is_empty()).then(|| format!("{heading}: {}.", parts.join("; ")))
}

/// `name`, and the steps from the player to `pos`: "rat, 3 east and 1 north".
fn placed(name: &str, scene: &Scene, pos: Option<Pos>) -> String {
    let (Some(from), Some(to)) = (scene.player.pos, pos) else { return name.to_owned() };
    let leg = |from: i32, to: i32, less, more| {
        (from != to)
            .then(|| format!("{} {}", from.abs_diff(to), if to < from { less } else { more }))
    };
    let legs = [leg(from.x, to.x, "west", "east"), leg(from.y, to.y, "north", "south")];
    let way = if from == to { "here".to_owned() } else { listed(legs.iter().flatten(), "and") };
    format!("{name}, {way}")
}
