//! The player and their surroundings.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use grond_core::controller::nearest_first;
use grond_core::frame::{self, Cell, Field, Glyph, Preferences, RoomView, Tint};
use grond_core::grid::{Grid, Pos, Tile};
use grond_core::things::{Attitude, Id};
use serde::Serialize;

use super::text::{Line, lines};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Scene {
    player: Figure,
    status: Vec<Field>,
    lines: Vec<Line>,
    skills: Vec<(Cow<'static, str>, i64)>,
    alarm: bool,
    /// The nearest come first, as they do among the items.
    actors: Vec<Figure>,
    items: Vec<Figure>,
    /// What is in the open containers at hand.
    contents: Vec<Figure>,
    inventory: Vec<Figure>,
    map: Option<Tiles>,
    #[cfg_attr(test, ts(type = "{ id: number, name: string, exits: Way[] } | null"))]
    room: Option<RoomView>,
    epitaph: Vec<Line>,
    preferences: Preferences,
}

impl From<frame::Scene> for Scene {
    fn from(scene: frame::Scene) -> Self {
        let figures = |figures: Vec<_>| figures.into_iter().map(Figure::from).collect();
        let nearest = |figures| nearest_first(&scene, figures).into_iter().cloned().collect();
        let (actors, items) = (nearest(&scene.actors), nearest(&scene.items));
        Self {
            player: scene.player.into(),
            status: scene.status,
            lines: lines(&scene.lines),
            skills: scene.skills,
            alarm: scene.alarm,
            actors: figures(actors),
            items: figures(items),
            contents: figures(scene.contents),
            inventory: figures(scene.inventory),
            map: scene.map.map(Into::into),
            room: scene.room,
            epitaph: lines(&scene.epitaph),
            preferences: scene.preferences,
        }
    }
}

/// The names of all that the player can see or carries.
pub(crate) fn names(scene: &frame::Scene) -> BTreeMap<Id, String> {
    let others = [&scene.actors, &scene.items, &scene.fixtures, &scene.inventory];
    let figures = others.into_iter().flatten().chain([&scene.player]);
    figures.map(|figure| (figure.id, figure.name.to_string())).collect()
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Figure {
    id: u32,
    name: String,
    #[cfg_attr(test, ts(type = "{ symbol: string, colour: string, background?: string } | null"))]
    glyph: Option<Glyph>,
    #[cfg_attr(test, ts(type = "Pos | null"))]
    pos: Option<Pos>,
    attitude: Option<Attitude>,
    count: u32,
    note: String,
    /// Such as `worn, lit`. It may be empty.
    marks: String,
}

impl From<frame::Figure> for Figure {
    fn from(figure: frame::Figure) -> Self {
        Self {
            id: figure.id.get(),
            name: figure.name.to_string(),
            glyph: figure.glyph,
            pos: figure.pos,
            attitude: figure.attitude,
            count: figure.count,
            note: figure.note,
            marks: figure.marks.to_string(),
        }
    }
}

/// Each layer has an entry for each tile, row after row.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Tiles {
    width: i32,
    height: i32,
    symbols: String,
    /// Each pair of a colour and a background that is used.
    #[cfg_attr(test, ts(type = "[colour: string, background: string | null][]"))]
    palette: Vec<(Tint, Option<Tint>)>,
    /// Places in the palette.
    colours: Vec<usize>,
    /// The ground's usual symbol, or a space if it is unknown.
    ground: String,
    sight: String,
}

impl From<Grid<Cell>> for Tiles {
    fn from(map: Grid<Cell>) -> Self {
        let layer = |mark: fn(&Cell) -> char| map.rows().flatten().map(mark).collect();
        let (mut palette, mut places) = (Vec::new(), HashMap::new());
        let place = |Cell { glyph, .. }: &Cell| {
            *places.entry((glyph.tint(), glyph.background)).or_insert_with_key(|tints| {
                palette.push(*tints);
                palette.len() - 1
            })
        };
        Self {
            width: map.width(),
            height: map.height(),
            symbols: layer(|cell| cell.glyph.symbol),
            colours: map.rows().flatten().map(place).collect(),
            palette,
            ground: layer(|cell| cell.tile.map_or(' ', Tile::symbol)),
            sight: layer(|cell| if cell.in_sight { '1' } else { '0' }),
        }
    }
}
