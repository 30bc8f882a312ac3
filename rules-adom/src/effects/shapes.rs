//! What effects do to the creatures and tiles that their shape reaches.

use grond_core::dungeon::{Course, Projectile, Reach};

use super::escapes;
use crate::content::{Effect, Shape};
use crate::ground::{self, AlterTile, TileChange};
use crate::harm::{ApplyEffect, Unleash};
use crate::prelude::*;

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
    let digs = it.effects.contains(&Effect::Dig) && !world.resource::<Locale>().warded;
    let Reach { path, tiles, actors: targets, .. } =
        Course::of(world).digging(digs).reach(shape, from, it.toward);
    if shape != Shape::Touch {
        Projectile::log(world, Projectile::SPARK, &path, &tiles);
    }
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
