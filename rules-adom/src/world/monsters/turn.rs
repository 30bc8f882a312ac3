//! A monster's turn. It runs more often than any other rule, so the idle leave it early.

use grond_core::turns::ACTION_COST;

use super::{DICE, company, powers, senses, steps};
use crate::mind::{self, Beast, Mind, Post, is_failing};
use crate::prelude::*;
use crate::world::dungeon::{Held, Wriggle};
use crate::world::shops;

/// Further from the player than this, a monster with nothing to do dozes.
pub(super) const NEAR: i32 = 12;

/// The turns that a monster this far off lets pass: too few for the player to walk up unseen.
pub(super) fn nap(distance: i32) -> i32 {
    ((distance - 9) / 2).clamp(1, 6)
}

pub(super) fn take(InMut(&mut MonsterTurn { actor, .. }): InMut<MonsterTurn>, world: &mut Context) {
    let Some(thing) = world.thing(actor) else { return };
    if thing.contains::<Held>() {
        return world.raise(Wriggle(actor));
    }
    let (Some(&mind), Some(pos), Some(&Actor { attitude, .. })) =
        (thing.get::<Mind>(), world.pos(actor), thing.get())
    else {
        return;
    };
    let post = (attitude == Attitude::Neutral).then(|| thing.get::<Post>().copied()).flatten();
    let health = thing.get::<Pools>().and_then(|pools| pools.get(Pool::HEALTH));
    let is_hurt = health.is_some_and(|health| health.missing() > 0);
    let post = post.map(|post| shops::mind_door(world, actor).unwrap_or(post.0));
    let here = world.here();
    let is_idle = mind.alert == 0 && mind.foe.is_none() && attitude != Attitude::Friendly;
    if is_idle && !is_hurt && pos.distance(here) > NEAR && post.is_none_or(|post| post == pos) {
        return world.charge(ACTION_COST * nap(pos.distance(here)));
    }

    let Some(&Monster { species, gifts }) = world.read(actor) else { return };
    let content = world.content().clone();
    let mut beast = Beast { id: actor, pos, species: &content[species], gifts, mind };
    if is_hurt {
        mend(world, &beast);
    }
    match attitude {
        _ if mind.is_masked => lurk(world, &mut beast, attitude, here),
        Attitude::Hostile => hunt(world, &mut beast, here),
        Attitude::Neutral => potter(world, &mut beast, post),
        Attitude::Friendly => company::accompany(world, &mut beast, here),
    }
    if beast.mind != mind {
        mind::change(world, actor, |mind| *mind = beast.mind);
    }
}

/// A point each turn for one that regenerates, and otherwise each sixteenth.
fn mend(world: &mut Context, beast: &Beast) {
    if beast.has(Trait::Regenerates) || world.turn() % 16 == 15 {
        world.raise(Heal::new(beast.id, Pool::HEALTH, 1));
    }
}

fn lurk(world: &mut Context, beast: &mut Beast, attitude: Attitude, here: Pos) {
    let is_close = beast.pos.distance(here) <= 1;
    let is_seen_through =
        world.has(Id::PLAYER, Trait::Unfooled) && crate::creature::is_shown(world, beast.id);
    if is_close || is_seen_through || attitude != Attitude::Neutral {
        mind::unmask(world, beast.id);
        beast.mind.is_masked = false;
        beast.mind.rouse(here);
        if is_close && attitude != Attitude::Friendly {
            strike(world, beast, Id::PLAYER);
        }
    } else if beast.is(Habit::Deceiver) && senses::can_see(world, beast, here) {
        steps::approach(world, beast, here);
    }
}

/// All the blows of its turn.
pub(super) fn strike(world: &mut Context, beast: &Beast, target: Id) {
    for _ in 0..beast.species.attacks.unwrap_or(1) {
        world.raise(Attack::new(beast.id, target));
    }
}

/// Fights its foe, if it has one within `reach`, and forgets one that is further off.
pub(super) fn quarrel(world: &mut Context, beast: &mut Beast, reach: i32) -> bool {
    let Some(foe) = beast.mind.foe else { return false };
    let pos = world.pos(foe).filter(|pos| world.is_alive(foe) && pos.distance(beast.pos) <= reach);
    let Some(pos) = pos else {
        beast.mind.foe = None;
        return false;
    };
    if powers::use_one(world, beast, foe, pos) {
    } else if pos.distance(beast.pos) <= 1 {
        strike(world, beast, foe);
    } else if !steps::approach(world, beast, pos) {
        beast.mind.foe = None;
    }
    true
}

/// Runs, if it has cause to, and fights when it is cornered. Unless magic has frightened it, it
/// falters one turn in four, so that it can be caught.
fn flee(world: &mut Context, beast: &Beast, here: Pos) -> bool {
    let is_afraid = world.suffers(beast.id, Condition::Afraid);
    let is_cowed = beast.is(Habit::Coward) && is_failing(world, beast.id);
    if !(is_afraid || is_cowed || beast.mind.has_loot) {
        return false;
    }
    let runs = (is_afraid || world.dice(DICE).percent(75)) && steps::retreat(world, beast, here);
    if !runs && beast.pos.distance(here) <= 1 {
        strike(world, beast, Id::PLAYER);
    }
    true
}

fn hunt(world: &mut Context, beast: &mut Beast, here: Pos) {
    let sees = senses::watch(world, beast, here);
    let distance = beast.pos.distance(here);
    if beast.mind.is_asleep {
        return;
    }
    if beast.mind.alert == 0 {
        if !quarrel(world, beast, 1) {
            steps::idle(world, beast);
        }
        return;
    }
    if flee(world, beast, here) {
        return;
    }
    let is_torn = beast.mind.foe.is_some() && (distance > 1 || world.dice(DICE).percent(50));
    if (is_torn && quarrel(world, beast, 1)) || powers::follow_nature(world, beast) {
        return;
    }
    if beast.is(Habit::Erratic) && world.dice(DICE).percent(33) && steps::wander(world, beast) {
        return;
    }
    if sees && powers::use_one(world, beast, Id::PLAYER, here) {
        return;
    }
    let keeps_off =
        sees && distance <= 3 && beast.is(Habit::Skirmisher) && powers::has_reach(beast);
    if keeps_off && world.dice(DICE).percent(40) && steps::retreat(world, beast, here) {
        return;
    }
    if sees && distance <= 1 {
        strike(world, beast, Id::PLAYER);
    } else if !keeps_off && !steps::pursue(world, beast, sees.then_some(here)) {
        company::clear_the_way(world, beast);
    }
}

fn potter(world: &mut Context, beast: &mut Beast, post: Option<Pos>) {
    (beast.mind.alert, beast.mind.is_asleep) = (0, false);
    if quarrel(world, beast, 1) {
        return;
    }
    match post {
        Some(post) if post == beast.pos => {}
        Some(post) => _ = steps::approach(world, beast, post),
        None if world.suffers(beast.id, Condition::Afraid) => {
            steps::retreat(world, beast, world.here());
        }
        None if beast.is(Habit::Healer) && powers::tend(world, beast) => {}
        None => steps::idle(world, beast),
    }
}
