//! The player and their surroundings.

use std::collections::BTreeMap;

use grond_core::frame::{Cell, Field, Figure, Glyph, Highlight, Scene};
use grond_core::grid::{Grid, Tile};
use grond_core::things::Id;
use serde_json::{Value, json};

use super::lines;

pub(super) fn scene(scene: &Scene) -> Value {
    let figures = |figures: &[Figure]| figures.iter().map(figure).collect::<Value>();
    let field = |it: &Field| json!({ "label": it.label, "value": it.value, "max": it.max });
    let entry = |(glyph, name): &(Glyph, _)| json!({ "symbol": glyph.symbol, "colour": colour_digit(*glyph), "name": name });
    let preferences = scene.preferences;
    json!({
        "player": figure(&scene.player),
        "status": scene.status.iter().map(field).collect::<Value>(),
        "lines": lines(&scene.lines),
        "skills": scene.skills,
        "alarm": scene.alarm,
        "actors": figures(&scene.actors),
        "items": figures(&scene.items),
        "contents": figures(&scene.contents),
        "fixtures": figures(&scene.fixtures),
        "remembered": figures(&scene.remembered),
        "inventory": figures(&scene.inventory),
        "map": scene.map.as_ref().map(map),
        "room": scene.room,
        "legend": scene.legend.iter().map(entry).collect::<Value>(),
        "epitaph": lines(&scene.epitaph),
        "preferences": {
            "monochrome": preferences.monochrome,
            "plainMenus": preferences.plain_menus,
            "newestFirst": preferences.newest_first,
            "highlight": match preferences.highlight {
                Highlight::Inverse => "inverse",
                Highlight::None => "none",
                _ => "cursor",
            },
        },
    })
}

/// The names of all that the player can see or carries.
pub(crate) fn names(scene: &Scene) -> BTreeMap<Id, String> {
    let others = [&scene.actors, &scene.items, &scene.fixtures, &scene.inventory];
    let figures = others.into_iter().flatten().chain([&scene.player]);
    figures.map(|figure| (figure.id, figure.name.to_string())).collect()
}

fn figure(figure: &Figure) -> Value {
    json!({
        "id": figure.id,
        "name": figure.name,
        "glyph": figure.glyph,
        "pos": figure.pos.map(|pos| json!({ "x": pos.x, "y": pos.y })),
        "attitude": figure.attitude,
        "count": figure.count,
        "note": figure.note,
        "marks": figure.marks.to_string(),
    })
}

fn colour_digit(glyph: Glyph) -> char {
    char::from_digit(glyph.colour as u32, 16).unwrap_or('0')
}

/// Each layer is a string with a character for each tile, row after row.
fn map(map: &Grid<Cell>) -> Value {
    let layer = |mark: fn(&Cell) -> char| map.rows().flatten().map(mark).collect::<String>();
    json!({
        "width": map.width(),
        "height": map.height(),
        "symbols": layer(|cell| cell.glyph.symbol),
        "colours": layer(|cell| colour_digit(cell.glyph)),
        "ground": layer(|cell| cell.tile.map_or(' ', Tile::symbol)),
        "sight": layer(|cell| if cell.in_sight { '1' } else { '0' }),
    })
}
