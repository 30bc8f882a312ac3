//! The cursor with which a player picks a target on the map, or looks around.

use grond_engine::frame::{Figure, Scene};
use grond_engine::text::capitalised;
use grond_engine::things::Attitude;
use grond_grid::grid::{Direction, Pos, Tile};
use serde::{Deserialize, Serialize};

use super::Key;

/// A cursor on the map.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cursor {
    pos: Pos,
    /// The tiles that Tab goes round.
    stops: Vec<Pos>,
}

impl Cursor {
    /// On the first of `places`, or else on the player. There is none without a map.
    pub(super) fn among(places: impl Iterator<Item = Pos>, scene: &Scene) -> Option<Self> {
        let mut stops = Vec::new();
        for pos in places {
            if !stops.contains(&pos) {
                stops.push(pos);
            }
        }
        let pos = stops.first().copied().or(scene.player.pos)?;
        scene.map.as_ref().map(|_| Self { pos, stops })
    }

    /// The tile that it is on.
    pub const fn pos(&self) -> Pos {
        self.pos
    }

    /// Whether it and all its stops are on the scene's map.
    pub(super) fn fits(&self, scene: &Scene) -> bool {
        self.stops.iter().chain([&self.pos]).all(|pos| is_on_map(scene, *pos))
    }

    /// It stays where it is if `pos` is off the map.
    pub(super) fn move_to(&mut self, pos: Pos, scene: &Scene) {
        if is_on_map(scene, pos) {
            self.pos = pos;
        }
    }

    /// Among the actors in sight: enemies first, and the nearest of them first.
    pub(super) fn aiming(scene: &Scene) -> Option<Self> {
        let mut actors = nearest_first(scene, &scene.actors);
        actors.sort_by_key(|actor| actor.attitude != Some(Attitude::Hostile));
        Self::among(actors.iter().filter_map(|actor| actor.pos), scene)
    }

    /// On the player, and then among the actors and the items in sight.
    pub(super) fn looking(scene: &Scene) -> Option<Self> {
        let others = [&scene.actors, &scene.items].map(|it| nearest_first(scene, it)).concat();
        Self::among([&scene.player].into_iter().chain(others).filter_map(|it| it.pos), scene)
    }

    /// Whether the key, which may stand for a direction, was one that moves it.
    pub(super) fn steer(&mut self, key: Key, way: Option<Direction>, scene: &Scene) -> bool {
        match way {
            Some(way) => self.move_to(self.pos.step(way), scene),
            None if key == Key::Tab || key.char() == Some('+') => self.go_to_next(),
            None => return false,
        }
        true
    }

    pub(super) fn go_to_next(&mut self) {
        let mut later = self.stops.iter().skip_while(|pos| **pos != self.pos).skip(1);
        self.pos = *later.next().or(self.stops.first()).unwrap_or(&self.pos);
    }

    /// What it is on, as a game reads it: `#ID` or `X,Y`.
    pub(super) fn operand(&self, scene: &Scene) -> String {
        match figures_at(&scene.actors, self.pos).next() {
            Some(actor) => format!("#{}", actor.id),
            None => format!("{},{}", self.pos.x, self.pos.y),
        }
    }

    /// What it is on, in a word or two.
    pub fn caption<'a>(&self, scene: &'a Scene) -> &'a str {
        let cell = scene.map.as_ref().and_then(|map| map.get(self.pos));
        match figures_at(&scene.actors, self.pos).chain(figures_at(&scene.items, self.pos)).next() {
            _ if scene.player.pos == Some(self.pos) => "yourself",
            Some(figure) => &figure.name,
            None if cell.is_some_and(|cell| cell.in_sight) => "nobody",
            None => "out of sight",
        }
    }
}

/// All that the player knows of a tile.
pub fn describe_tile(scene: &Scene, pos: Pos) -> String {
    let cell = scene.map.as_ref().and_then(|map| map.get(pos));
    let player = std::slice::from_ref(&scene.player);
    let figures = [player, &scene.actors, &scene.items, &scene.fixtures, &scene.remembered];
    let told = |figure: &Figure| format!("{}. {}", capitalised(&figure.name), figure.note);
    let mut parts: Vec<_> =
        figures.into_iter().flat_map(|it| figures_at(it, pos)).map(told).collect();
    let tile = cell.and_then(|cell| cell.tile);
    if parts.is_empty() || matches!(tile, Some(Tile::UpStairs | Tile::DownStairs)) {
        let Some(tile) = tile else { return "You know nothing of that place.".to_owned() };
        let named = cell.and_then(|cell| scene.legend.iter().find(|it| it.0 == cell.glyph));
        parts.push(
            capitalised(named.map_or(usual_name(tile), |(_, name)| name).trim_end_matches('.'))
                + ".",
        );
    }
    parts.extend(cell.filter(|cell| !cell.in_sight).map(|_| "(Out of sight.)".to_owned()));
    let parts: Vec<_> = parts.iter().map(|it| it.trim()).filter(|it| !it.is_empty()).collect();
    parts.join(" ")
}

/// Some of the scene's figures, the nearest to the player first.
pub fn nearest_first<'a>(scene: &Scene, figures: &'a [Figure]) -> Vec<&'a Figure> {
    let mut figures: Vec<_> = figures.iter().collect();
    figures.sort_by_key(|figure| Some(scene.player.pos?.distance(figure.pos?)));
    figures
}

pub(super) fn is_on_map(scene: &Scene, pos: Pos) -> bool {
    scene.map.as_ref().is_some_and(|map| map.contains(pos))
}

/// The figures on a tile, from the topmost down.
fn figures_at(figures: &[Figure], pos: Pos) -> impl Iterator<Item = &Figure> {
    figures.iter().rev().filter(move |figure| figure.pos == Some(pos))
}

/// What ground is called that the game's legend leaves out.
const fn usual_name(tile: Tile) -> &'static str {
    match tile {
        Tile::UpStairs => "stairs up",
        Tile::DownStairs => "stairs down",
        Tile::Wall => "a wall",
        Tile::Door => "a door",
        Tile::ShutDoor => "a closed door",
        Tile::OpenDoor => "an open door",
        Tile::Water => "water",
        Tile::Tree => "a tree",
        _ => "open ground",
    }
}
