//! What effects do to the creatures and tiles that their shape reaches.

use grond_core::dungeon::{Applicable, Launch, Reach};

use super::escapes;
use crate::content::{Effect, Shape};
use crate::ground::{self, AlterTile, TileChange};
use crate::prelude::*;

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

pub(super) fn land(it: &Launch<Effect>, reach: &Reach, world: &mut Context) {
    let start = world.pos(it.actor);
    for &pos in reach.tiles.iter().filter(|pos| Some(**pos) != start) {
        // One of each, or two webs would go up on a tile.
        for (at, &effect) in it.effects.iter().enumerate() {
            if !it.effects[..at].contains(&effect) {
                work_on(world, pos, effect);
            }
        }
    }
    if it.actor == Id::PLAYER && it.effects.contains(&Effect::Web) {
        world.say("web", "Sticky strands fly out.");
    }
}

/// A creature takes offence at the player's attack even if it dodges.
pub(super) fn hits(it: &Launch<Effect>, target: Id, world: &mut Context) -> bool {
    let mut harms = it.effects.iter().copied().filter(|effect| effect.is_harmful());
    if it.source == Some(Id::PLAYER) && harms.clone().next().is_some() {
        crate::offence::take_offence(world, target, Id::PLAYER);
    }
    let can_dodge = it.shape != Shape::Touch
        && harms.any(|effect| effect.is_for_actors() && !escapes::is_mental(effect));
    !(can_dodge && escapes::dodges(world, target))
}
