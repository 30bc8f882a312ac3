//! Walking to a tile that was clicked, a step at a time, over ground that the player knows.

use std::collections::BTreeMap;

use grond_dungeon::step_to_nearest;
use grond_engine::frame::{Cell, Figure, Frame, Scene};
use grond_engine::things::Attitude;
use grond_grid::grid::{Direction, Grid, Pos, Tile};

/// The cost of a step onto an obstacle, which is more than that of any way round it.
const OBSTACLE: u32 = 1 << 24;

/// One step of a walk.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) way: Direction,
    to: Pos,
    /// Where the walk goes on to. There is none if this step ends it, or no way is known.
    goal: Option<Pos>,
}

impl Step {
    /// Where the walk goes on to after this step. Any message, question or enemy stops it.
    pub(super) fn goal_after(self, frame: &Frame) -> Option<Pos> {
        let scene = &frame.scene;
        let is_calm = frame.messages.is_empty()
            && frame.prompt.is_none()
            && frame.outcome.is_none()
            && scene.actors.iter().all(|actor| actor.attitude != Some(Attitude::Hostile));
        self.goal.filter(|_| is_calm && scene.player.pos == Some(self.to))
    }
}

/// The next step towards `goal`. It lands on no thing but one at the goal, so the error is the
/// thing that there is no way round.
pub(super) fn next_step(scene: &Scene, goal: Pos) -> Result<Option<Step>, &Figure> {
    let (Some(from), Some(map)) = (scene.player.pos, &scene.map) else { return Ok(None) };
    let obstacles = obstacles(scene, map);
    let known = first_step(map, from, goal, &obstacles);
    let Some(way) = known.or_else(|| toward(from, goal)) else { return Ok(None) };
    let to = from.step(way);
    match obstacles.get(&to) {
        Some(obstacle) if to != goal => Err(obstacle),
        _ => Ok(Some(Step { way, to, goal: known.and(Some(goal)).filter(|_| to != goal) })),
    }
}

/// The point of the compass that is nearest to the line between two tiles.
pub(super) fn toward(from: Pos, to: Pos) -> Option<Direction> {
    let along = |from: i32, other: i32, length: i32| {
        if 2 * (other - from).abs() < length { from } else { other }
    };
    let length = from.distance(to);
    from.direction_to(Pos::new(along(from.x, to.x, length), along(from.y, to.y, length)))
}

/// What a step might take, set off or strike: all that is known, except friends and the doors
/// that need no opening. A shut one may be trapped.
fn obstacles<'a>(scene: &'a Scene, map: &Grid<Cell>) -> BTreeMap<Pos, &'a Figure> {
    let doors = [Tile::Door, Tile::OpenDoor];
    let is_door = |figure: &Figure| {
        let tile = figure.pos.and_then(|pos| map.get(pos)?.tile);
        tile.is_some_and(|tile| doors.contains(&tile))
            && figure.glyph.is_none_or(|glyph| doors.map(Tile::symbol).contains(&glyph.symbol))
    };
    let fixed = scene.fixtures.iter().chain(&scene.remembered).filter(|it| !is_door(it));
    let strangers = scene.actors.iter().filter(|it| it.attitude != Some(Attitude::Friendly));
    let figures = fixed.chain(&scene.items).chain(strangers);
    figures.filter_map(|figure| Some((figure.pos?, figure))).collect()
}

/// The first step of a way that crosses the fewest obstacles. If it crosses none, it is a shortest.
fn first_step(
    map: &Grid<Cell>,
    from: Pos,
    goal: Pos,
    obstacles: &BTreeMap<Pos, &Figure>,
) -> Option<Direction> {
    let cost = |pos| {
        let tile = map.get(pos)?.tile;
        let is_safe = |tile: Tile| tile.is_walkable() && tile != Tile::Water && !tile.is_hazard();
        let is_open = tile.is_some_and(|tile| is_safe(tile) || tile == Tile::ShutDoor);
        match pos == goal {
            true => Some(1),
            false => is_open.then(|| if obstacles.contains_key(&pos) { OBSTACLE } else { 1 }),
        }
    };
    step_to_nearest(map, from, cost, |pos| pos == goal)
}
