//! The monsters and loot of a new level.

use grond_core::dungeon::{bare_spot, is_in_the_open};

use super::levels::centred;
use crate::content::{Drawing, SiteId, Special};
use crate::creature::{random_species, summon};
use crate::gear::{self, Gear};
use crate::ground::{erect, level_dice};
use crate::mind::Post;
use crate::prelude::*;
use crate::world::monsters::muster;
use crate::world::shops::{OpenShop, is_in_shop};

/// Nothing is put closer than this to where the player arrives.
const ELBOW_ROOM: i32 = 7;

/// Fills the new level that the player is on.
pub(super) struct People {
    pub(super) site: SiteId,
    pub(super) depth: i32,
}

intents!(People);

/// How many monsters a level has, to which a last pack may add. Ours.
const fn crowd(danger: i32) -> i32 {
    if danger < 24 { 7 + danger / 3 } else { 15 }
}

fn place_marks(world: &mut Context, special: &Special, drawing: &Drawing, dice: &mut Stream) {
    let danger = world.resource::<Locale>().danger;
    for (pos, symbol) in centred(drawing) {
        if world.tile(pos) == Tile::Door {
            erect(world, pos, Fixture::Door);
        }
        let Some(mark) = special.legend.iter().find(|mark| mark.symbol == symbol) else { continue };
        if let Some(fixture) = mark.fixture {
            erect(world, pos, fixture);
        }
        if let Some(kind) = mark.item {
            gear::conjure(world, Gear::found(world.content(), kind, danger, dice), pos);
        }
        // The player may have fallen onto its tile.
        if let Some((species, free)) =
            mark.monster.and_then(|it| Some((it, room_near(world, pos)?)))
        {
            let monster = summon(world, species, free, None, dice);
            if mark.stays {
                world.attach(monster, Post(pos));
            }
        }
        let doors =
            centred(drawing).map(|(door, _)| door).filter(|it| world.tile(*it) == Tile::Door);
        if let Some(door) = mark.shop.and_then(|_| doors.min_by_key(|door| door.distance(pos))) {
            world.raise(OpenShop { door, inside: pos, kind: mark.shop });
        }
    }
}

fn scatter_loot(world: &mut Context) {
    let (danger, dice) = (world.resource::<Locale>().danger, &mut level_dice(world, "adom.loot"));
    for _ in 0..dice.between(8, 13) {
        let kind = gear::random_kind(world.content(), danger, None, dice);
        if let (Some(kind), Some(pos)) =
            (kind, bare_spot(world, dice, |pos| !is_in_shop(world, pos)))
        {
            gear::conjure(world, Gear::found(world.content(), kind, danger, dice), pos);
        }
    }
}

pub(super) fn people(InMut(&mut People { site, depth }): InMut<People>, world: &mut Context) {
    let content = world.content().clone();
    let (danger, here) = (world.resource::<Locale>().danger, world.here());
    let dice = &mut level_dice(world, "adom.monsters");
    let special = content.special(site, depth);
    let drawing = special.and_then(|special| Some((special, special.map.as_ref()?)));
    match drawing {
        Some((special, drawing)) => place_marks(world, special, drawing, dice),
        None => scatter_loot(world),
    }
    let far_spot = |world: &Context, dice: &mut Stream| {
        bare_spot(world, dice, |pos| pos.distance(here) > ELBOW_ROOM && !is_in_shop(world, pos))
    };
    for &resident in special.iter().flat_map(|special| &special.residents) {
        // A resident may never move, so it must not stand in a passage.
        let is_roomy = |pos: Pos| is_in_the_open(world, pos);
        let pos = bare_spot(world, dice, |pos| pos.distance(here) > ELBOW_ROOM && is_roomy(pos));
        if let Some(pos) = pos.or_else(|| far_spot(world, dice)).or_else(|| room_near(world, here))
        {
            muster(world, resident, pos, dice);
        }
    }
    let usual = if drawing.is_some() { 0 } else { crowd(danger) };
    let mut wanted = special.and_then(|special| special.crowd).map_or(usual, i32::from);
    let only = special.map_or(&[][..], |special| &special.dwellers);
    let fits = |id: &SpeciesId| i32::from(content[*id].level) <= danger;
    let dwellers: Vec<_> = content[site].dwellers.iter().copied().filter(fits).collect();
    while wanted > 0 {
        let local = if only.is_empty() && dice.percent(50) { &dwellers } else { only };
        let species = dice.pick(local).copied().or_else(|| random_species(&content, danger, dice));
        let (Some(species), Some(pos)) = (species, far_spot(world, dice)) else { break };
        wanted -= muster(world, species, pos, dice);
    }
}
