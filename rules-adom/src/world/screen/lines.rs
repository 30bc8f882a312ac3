//! The three lines below the map. ADOM manual, "The Main Screen"; the third is ours.

use std::fmt::Write;

use grond_core::frame::Line;
use grond_core::stats::Statuses;
use grond_core::text::capitalised;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::character::Hunger;
use crate::combat::{Tactic, tactic};
use crate::prelude::*;
use crate::world::body::poverty::Distracted;
use crate::world::dungeon::is_swimming;
use crate::world::places::place_name;

const WIDTH: usize = 80;
/// What nine attributes and the alignment leave for the name.
const NAME_WIDTH: usize = WIDTH - 9 * " St:19".len() - " N=".len();
/// The fields, besides the attributes, that have a place of their own or need none.
const PLACED: [&str; 12] = [
    "hp",
    "pp",
    "depth",
    "gold",
    "speed",
    "satiation",
    "alignment",
    "dv",
    "pv",
    "tactics",
    "xp",
    "level",
];

/// A line that never grows past the screen's edge.
#[derive(Default)]
struct Row {
    line: Line,
    used: usize,
}

impl Row {
    /// Adds `text` after a space, cut to what fits.
    fn put(&mut self, mut text: String, colour: Colour) {
        if self.used > 0 {
            text.insert(0, ' ');
        }
        let text = cut(text, WIDTH - self.used);
        self.used += text.width();
        self.line.push(text, colour);
    }
}

/// `text` in at most `room` columns, with `…` for what is left out.
fn cut(mut text: String, room: usize) -> String {
    if text.len() <= room || text.width() <= room {
        return text;
    }
    let mut used = 1;
    let end = text.find(|letter: char| {
        used += letter.width().unwrap_or(0).max(1);
        used > room
    });
    text.truncate(end.unwrap_or(0));
    text.extend((room > 0).then_some('…'));
    text
}

fn attributes(world: &Context, name: &str) -> Line {
    let mut scores = String::with_capacity(WIDTH);
    for attribute in Attribute::all() {
        _ = write!(scores, " {}:{:2}", attribute.short(), world.attribute(attribute));
    }
    _ = write!(scores, " {}", world.resource::<Alignment>().band());
    Line::new().add(cut(name.to_owned(), NAME_WIDTH), Colour::White).plain(scores)
}

/// Yellow from two thirds down, and red from one third.
const fn health_colour(points: i64, max: i64) -> Colour {
    match points * 3 {
        thirds if thirds <= max => Colour::LightRed,
        thirds if thirds <= 2 * max => Colour::LightYellow,
        _ => Colour::Plain,
    }
}

fn numbers(world: &Context, scene: &Scene) -> Line {
    let value = |key| scene.field(key).map(|field| field.value);
    let pool = |key| scene.field(key).and_then(|field| Some((field.value, field.max?)));
    let mut row = Row::default();
    match (value("dv"), value("pv")) {
        (Some(dv), Some(pv)) => row.put(format!("DV/PV: {dv}/{pv}"), Colour::Plain),
        _ => row.put(format!("PV: {}", world.stat(Id::PLAYER, Stat::ARMOUR)), Colour::Plain),
    }
    if let Some((points, max)) = pool("hp") {
        row.put(format!("H: {points}({max})"), health_colour(points, max));
    }
    let mut middle = String::with_capacity(WIDTH);
    if let Some((points, max)) = pool("pp") {
        _ = write!(middle, "P: {points}({max}) ");
    }
    if let (Some(level), Some(points)) = (value("level"), value("xp")) {
        _ = write!(middle, "Exp: {level}/{points} ");
    }
    let moves = format!(" M: {}", world.turn());
    let room = WIDTH.saturating_sub(row.used + 1 + middle.len() + moves.len());
    match value("depth") {
        Some(depth @ 1..) => _ = write!(middle, "D: {depth}"),
        _ => middle += &cut(capitalised(place_name(world)), room),
    }
    row.put(middle + &moves, Colour::Plain);
    row.line
}

const fn condition_colour(condition: Condition) -> Colour {
    use Condition::{Blessed, Hasted, Heated, Invisible};
    match condition {
        Blessed | Hasted | Heated | Invisible => Colour::LightGreen,
        _ => Colour::LightRed,
    }
}

fn state(world: &Context, scene: &Scene) -> Line {
    let mut row = Row::default();
    row.put(format!("Sp: {}", scene.field("speed").map_or(0, |it| it.value)), Colour::Plain);
    row.put(format!("Gold: {}", world.resource::<Purse>().0), Colour::Plain);
    if scene.field("tactics").is_some() {
        let tactic = tactic(world);
        let colour = if tactic == Tactic::Normal { Colour::Plain } else { Colour::LightCyan };
        row.put(capitalised(tactic.word()), colour);
    }
    if is_swimming(world) {
        row.put("Swimming".to_owned(), Colour::LightRed);
    }
    let hunger = world.resource::<Stomach>().hunger();
    match hunger {
        Hunger::Fed => {}
        Hunger::Starving | Hunger::VeryHungry => {
            row.put(capitalised(hunger.word()), Colour::LightRed);
        }
        Hunger::Hungry | Hunger::Bloated => {
            row.put(capitalised(hunger.word()), Colour::LightYellow)
        }
        Hunger::Satiated => row.put(capitalised(hunger.word()), Colour::Green),
    }
    let burden = *world.resource::<Burden>();
    if burden != Burden::Unburdened {
        let colour = if burden > Burden::Burdened { Colour::LightRed } else { Colour::LightYellow };
        row.put(capitalised(burden.word()), colour);
    }
    if world.read::<Distracted>(Id::PLAYER).is_some() {
        row.put("Distracted".to_owned(), Colour::LightYellow);
    }
    for effect in world.read::<Statuses>(Id::PLAYER).into_iter().flat_map(Statuses::iter) {
        if let Some(condition) = Condition::all().find(|it| it.key() == effect.status.key()) {
            row.put(capitalised(condition.word()), condition_colour(condition));
        }
    }
    let is_lent =
        |field: &&Field| !PLACED.contains(&&*field.key) && Attribute::named(&field.key).is_none();
    for field in scene.status.iter().filter(is_lent) {
        row.put(field.to_string(), Colour::Plain);
    }
    row.line
}

/// The scene must have all its fields.
pub(super) fn status(world: &Context, scene: &Scene) -> Vec<Line> {
    vec![attributes(world, &scene.player.name), numbers(world, scene), state(world, scene)]
}
