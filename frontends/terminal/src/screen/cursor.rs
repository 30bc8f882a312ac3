//! The cursor with which a player picks a target on the map, or looks around.

use grond_core::frame::{Figure, Scene};
use grond_core::grid::{Direction, Pos, Tile};
use grond_core::text::capitalised;
use grond_core::things::Attitude;

use super::surface::Key;
use crate::describe::nearest_first;
use crate::words::sentence;

pub(super) struct Cursor {
    pub(super) pos: Pos,
    /// The tiles that Tab goes round.
    stops: Vec<Pos>,
}

impl Cursor {
    /// On the first of `stops`, or else on the player. There is none without a map.
    pub(super) fn among(stops: Vec<Pos>, scene: &Scene) -> Option<Self> {
        let pos = stops.first().copied().or(scene.player.pos)?;
        scene.map.as_ref().map(|_| Self { pos, stops })
    }

    /// Among the actors in sight: enemies first, and the nearest of them first.
    pub(super) fn aiming(scene: &Scene) -> Option<Self> {
        let mut actors = nearest_first(scene, &scene.actors);
        actors.sort_by_key(|actor| actor.attitude != Some(Attitude::Hostile));
        Self::among(actors.iter().filter_map(|actor| actor.pos).collect(), scene)
    }

    /// On the player, and then among the actors and the items in sight.
    pub(super) fn looking(scene: &Scene) -> Option<Self> {
        let others = [&scene.actors, &scene.items].map(|it| nearest_first(scene, it)).concat();
        let mut stops = Vec::new();
        for pos in [&scene.player].into_iter().chain(others).filter_map(|figure| figure.pos) {
            if !stops.contains(&pos) {
                stops.push(pos);
            }
        }
        Self::among(stops, scene)
    }

    /// Whether the key, which may stand for a direction, was one that moves it.
    pub(super) fn steer(&mut self, key: Key, way: Option<Direction>, scene: &Scene) -> bool {
        match way.map(|way| self.pos.step(way)) {
            Some(next) if scene.map.as_ref().is_some_and(|map| map.contains(next)) => {
                self.pos = next;
            }
            Some(_) => {}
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
        match self.under(&scene.actors).next() {
            Some(actor) => format!("#{}", actor.id),
            None => format!("{},{}", self.pos.x, self.pos.y),
        }
    }

    /// What it is on, in a word or two.
    pub(super) fn caption<'a>(&self, scene: &'a Scene) -> &'a str {
        let cell = scene.map.as_ref().and_then(|map| map.get(self.pos));
        match self.under(&scene.actors).chain(self.under(&scene.items)).next() {
            _ if scene.player.pos == Some(self.pos) => "yourself",
            Some(figure) => &figure.name,
            None if cell.is_some_and(|cell| cell.in_sight) => "nobody",
            None => "out of sight",
        }
    }

    /// All that the player knows of its tile.
    pub(super) fn description(&self, scene: &Scene) -> String {
        let cell = scene.map.as_ref().and_then(|map| map.get(self.pos));
        let player = std::slice::from_ref(&scene.player);
        let figures = [player, &scene.actors, &scene.items, &scene.fixtures, &scene.remembered];
        let told = |figure: &Figure| format!("{}. {}", capitalised(&figure.name), figure.note);
        let mut parts: Vec<_> =
            figures.into_iter().flat_map(|it| self.under(it)).map(told).collect();
        let tile = cell.and_then(|cell| cell.tile);
        if parts.is_empty() || matches!(tile, Some(Tile::UpStairs | Tile::DownStairs)) {
            let Some(tile) = tile else { return "You know nothing of that place.".to_owned() };
            let named = cell.and_then(|cell| scene.legend.iter().find(|it| it.0 == cell.glyph));
            parts.push(sentence(named.map_or(usual_name(tile), |(_, name)| name)));
        }
        parts.extend(cell.filter(|cell| !cell.in_sight).map(|_| "(Out of sight.)".to_owned()));
        let parts: Vec<_> = parts.iter().map(|it| it.trim()).filter(|it| !it.is_empty()).collect();
        parts.join(" ")
    }

    /// Those on its tile, from the topmost down.
    fn under<'a>(&self, figures: &'a [Figure]) -> impl Iterator<Item = &'a Figure> + use<'a> {
        let pos = self.pos;
        figures.iter().rev().filter(move |figure| figure.pos == Some(pos))
    }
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
