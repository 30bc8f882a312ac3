//! The creatures and tiles that a shape reaches, on a grid or in a room.

use grond_core::grid;

use super::escapes;
use crate::content::{Effect, Shape};
use crate::ground::{self, AlterTile, TileChange};
use crate::harm::{ApplyEffect, Toward, Unleash};
use crate::prelude::*;

/// The tile that `toward` points at from `start`. A direction points past the edge of any map.
fn aim(world: &Context, start: Pos, toward: Toward) -> Option<Pos> {
    match toward {
        Toward::Nowhere => None,
        Toward::Direction(way) => Some((0..100).fold(start, |pos, _| pos.step(way))),
        Toward::Actor(actor) => world.pos(actor),
        Toward::Tile(pos) => Some(pos),
    }
}

/// The tiles of the map along a line, through its aim and on, whatever is in the way.
pub(crate) fn ray(world: &Context, start: Pos, toward: Toward, reach: i32) -> Vec<Pos> {
    let Some(aim) = aim(world, start, toward).filter(|aim| *aim != start) else {
        return Vec::new();
    };
    let level = world.space().level();
    let line = grid::line_of_sight(start, aim, |pos| level.is_clear(pos));
    let leg = line.unwrap_or_else(|| grid::line(start, aim)).skip(1);
    let (dx, dy) = (aim.x - start.x, aim.y - start.y);
    let legs =
        (0..).flat_map(|n| leg.clone().map(move |pos| Pos::new(pos.x + n * dx, pos.y + n * dy)));
    legs.take(reach.max(0) as usize).take_while(|pos| level.tiles.contains(*pos)).collect()
}

/// The tiles within `radius` that can be seen from `centre`.
fn area(world: &Context, centre: Pos, radius: i32) -> Vec<Pos> {
    let level = world.space().level();
    let span = |middle: i32, size: i32| (middle - radius).max(0)..=(middle + radius).min(size - 1);
    span(centre.y, level.tiles.height())
        .flat_map(|y| span(centre.x, level.tiles.width()).map(move |x| Pos::new(x, y)))
        .filter(|pos| grid::sees(centre, *pos, |between| level.is_clear(between)))
        .collect()
}

/// Where a burst goes off: at its aim, or at the last open tile on the way there.
fn ground_zero(world: &Context, start: Pos, toward: Toward) -> Pos {
    let reach = aim(world, start, toward).map_or(0, |aim| start.distance(aim));
    let open = ray(world, start, toward, reach)
        .into_iter()
        .take_while(|pos| world.tile(*pos).is_walkable());
    let is_blind = matches!(toward, Toward::Direction(_));
    let struck = open.clone().find(|pos| is_blind && world.actor_at(*pos).is_some());
    struck.or_else(|| open.last()).unwrap_or(start)
}

fn tiles_reached(world: &Context, start: Pos, it: &Unleash) -> Vec<Pos> {
    match it.shape {
        Shape::Caster => Vec::new(),
        Shape::Touch => ray(world, start, it.toward, 1),
        Shape::Bolt(reach) => {
            let digs = it.effects.contains(&Effect::Dig) && !world.resource::<Locale>().warded;
            let stops = |tile: Tile| !(tile.is_walkable() || (digs && tile == Tile::Wall));
            let mut path = ray(world, start, it.toward, reach);
            if let Some(last) = path.iter().position(|pos| stops(world.tile(*pos))) {
                path.truncate(last + 1);
            }
            path
        }
        Shape::Ball(radius) => area(world, start, radius),
        Shape::Burst(radius) => area(world, ground_zero(world, start, it.toward), radius),
    }
}

/// In a room a ball reaches everyone, and a wide burst all who side with its target.
fn reached_in_room(world: &Context, it: &Unleash) -> Vec<Id> {
    let others = world.space().within(it.from, 0);
    match (it.shape, it.toward) {
        (Shape::Ball(_), _) => others.collect(),
        (Shape::Burst(1..), Toward::Actor(target)) => {
            others.filter(|id| world.attitude(*id) == world.attitude(target)).collect()
        }
        (_, Toward::Actor(target)) => others.filter(|id| *id == target).collect(),
        _ => Vec::new(),
    }
}

const fn is_for_tiles(effect: Effect) -> bool {
    matches!(effect, Effect::Dig | Effect::Unlock | Effect::Lock | Effect::Web)
}

/// What an effect does to the ground, if anything.
pub(super) fn work_on(world: &mut Context, pos: Pos, effect: Effect) {
    if world.resource::<Locale>().wilderness {
        return;
    }
    let (tile, fixture) = (world.tile(pos), ground::fixture_at(world, pos).map(|(_, it)| it));
    let is_door = fixture == Some(Fixture::Door);
    let labour = match effect {
        Effect::Dig if tile == Tile::Wall => TileChange::Dig,
        Effect::Unlock if is_door => TileChange::Unlock,
        Effect::Lock if is_door => TileChange::Lock,
        Effect::Harm { element: Element::Fire, .. }
            if tile == Tile::Tree || fixture == Some(Fixture::Web) =>
        {
            TileChange::Burn
        }
        Effect::Web if tile == Tile::Floor && fixture.is_none() && world.character().is_some() => {
            ground::erect(world, pos, Fixture::Web);
            return;
        }
        _ => return,
    };
    world.raise(AlterTile { pos, labour });
}

pub(super) fn unleash(InMut(it): InMut<Unleash>, world: &mut Context) {
    let Unleash { from, shape, origin, .. } = *it;
    if !world.is_alive(from) {
        return world.cancel();
    }
    if shape == Shape::Caster {
        return crate::harm::apply_effect(world, from, &it.effects, origin);
    }
    let start = world.pos(from);
    let tiles = start.map(|start| tiles_reached(world, start, it)).unwrap_or_default();
    let mut targets = match start {
        Some(_) => tiles.iter().filter_map(|pos| world.actor_at(*pos)).collect(),
        None => reached_in_room(world, it),
    };
    targets.retain(|id| *id != from && world.is_alive(*id));
    for &pos in tiles.iter().filter(|pos| Some(**pos) != start) {
        // One of each, or two webs would go up on a tile.
        for (at, &effect) in it.effects.iter().enumerate() {
            if !it.effects[..at].contains(&effect) {
                work_on(world, pos, effect);
            }
        }
    }
    let on_creatures = || it.effects.iter().copied().filter(|effect| !is_for_tiles(*effect));
    if from == Id::PLAYER {
        if it.effects.contains(&Effect::Web) {
            world.say("web", "Sticky strands fly out.");
        } else if targets.is_empty() && on_creatures().next().is_some() {
            world.say("wasted", "It touches nobody.");
        }
    }
    let is_attack = it.effects.iter().any(|effect| effect.is_harmful());
    let can_dodge = shape != Shape::Touch
        && on_creatures().any(|effect| effect.is_harmful() && !escapes::is_mental(effect));
    for target in targets {
        if is_attack && origin.actor == Some(Id::PLAYER) {
            crate::offence::take_offence(world, target, Id::PLAYER);
        }
        if !(can_dodge && escapes::dodges(world, target)) {
            on_creatures().for_each(|effect| world.raise(ApplyEffect { target, effect, origin }));
        }
    }
}
