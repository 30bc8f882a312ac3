//! Walk mode: one action that goes on for many turns. ADOM manual, "Movement".

use grond_core::dungeon::{Errand, ErrandHooks, MapMemory, Search, Sight};
use grond_core::items::Weight;

use super::{hazards, known_trap, moving, water};
use crate::ground::{Stride, fixture_at};
use crate::mind::Post;
use crate::prelude::*;
use crate::{creature, gear};

fn load(world: &Context) -> i64 {
    let weights = world.held_by(Id::PLAYER).filter_map(|id| world.read::<Weight>(id));
    weights.map(|weight| i64::from(weight.0)).sum()
}

/// The creatures in sight that are no companions.
fn strangers(world: &Context) -> impl Iterator<Item = Id> {
    seen_actors(world).filter(move |id| world.attitude(*id) != Some(Attitude::Friendly))
}

fn is_beside_stranger(world: &Context, pos: Pos) -> bool {
    strangers(world).filter_map(|id| world.pos(id)).any(|other| other.distance(pos) <= 1)
}

/// Whether a walk ends on this tile. An open door is nothing special.
fn is_of_interest(world: &Context, pos: Pos) -> bool {
    let is_shown = |(id, fixture)| fixture != Fixture::Door && world.read::<Look>(id).is_some();
    matches!(world.tile(pos), Tile::UpStairs | Tile::DownStairs | Tile::Water)
        || gear::at(world, pos).next().is_some()
        || fixture_at(world, pos).is_some_and(is_shown)
}

/// Whether a walk ends short of this tile: it is blocked, or plainly unsafe.
fn bars_the_way(world: &Context, pos: Pos) -> bool {
    let tile = world.tile(pos);
    !tile.is_walkable()
        || tile == Tile::Water
        || world.actor_at(pos).is_some_and(|id| world.resource::<Sight>().shows(id))
        || known_trap(world, pos).is_some()
        || matches!(fixture_at(world, pos), Some((_, Fixture::Hole | Fixture::Web)))
}

/// Whether a walk in that direction ends here.
fn ends_walk(world: &Context, way: Direction) -> bool {
    use Condition::{Bleeding, Blind, Confused, Muddied, Poisoned, Sick, Stunned};
    let (ills, here) =
        ([Stunned, Confused, Blind, Muddied, Bleeding, Sick, Poisoned], world.here());
    ills.iter().any(|ill| world.suffers(Id::PLAYER, *ill))
        || hazards::is_held(world, Id::PLAYER)
        || *world.resource::<Burden>() == Burden::Overburdened
        || is_of_interest(world, here)
        || bars_the_way(world, here.step(way))
        || is_beside_stranger(world, here.step(way))
}

/// Walk mode, in a direction or on the spot. Its first turn is always taken, as a step, a rest or a
/// search would be.
fn walk_mode(
    world: &Context,
    way: Option<Direction>,
    turns: i32,
    act: impl Fn(&mut Context) + Send + Sync + 'static,
) -> Errand {
    // What is picked up unasked changes the load, and so ends a walk where it lay.
    let state = |world: &Context| (load(world), world.resource::<Locale>().terrain);
    let (mut at_first, met) = (None, strangers(world).collect::<Vec<_>>());
    let (is_careful, mut due_at) = (world.resource::<Options>().walk_carefully, None);
    let errand = Errand::new(turns.max(1).unsigned_abs(), move |world| {
        let (here, at_first) = (world.here(), *at_first.get_or_insert_with(|| state(world)));
        let is_over = due_at.replace(way.map_or(here, |way| here.step(way))).is_some_and(|due| {
            due != here
                || state(world) != at_first
                || is_beside_stranger(world, here)
                || way.is_some_and(|way| ends_walk(world, way))
        });
        (!is_over).then(|| act(world)).is_some()
    });
    errand.stopping_for(move |world| {
        let is_worrying =
            |id: &Id| world.attitude(*id) == Some(Attitude::Hostile) || !met.contains(id);
        is_careful.then(|| strangers(world).find(is_worrying))?
    })
}

fn check_walk(world: &World, action: &Action) -> Result<Errand, Refusal> {
    let world = &Context::of(world);
    let Stride(way) = moving::check_move(world, action)?;
    match seen_actor_at(world, world.here().step(way)) {
        Some(_) => Err(Refusal::new("Someone is in the way. Attack, swap places, or go round.")),
        None => Ok(walk_mode(world, Some(way), i32::MAX, move |world| world.raise(Stride(way)))),
    }
}

/// Walk mode on the spot.
fn stay(world: &Context, turns: i32, act: fn(&mut Context)) -> Result<Errand, Refusal> {
    match water::forbids_staying(world) {
        Some(danger) => Err(Refusal::new(danger)),
        None => Ok(walk_mode(world, None, turns, act)),
    }
}

/// How to leave a map that is under the open sky.
fn way_out(world: &Context) -> Option<&'static str> {
    let locale = world.resource::<Locale>();
    match locale.wilderness {
        true => Some("`travel` alone lists the places that you know, and `down` enters one."),
        false => locale.terrain.map(|_| "`up` leaves from any open ground."),
    }
}

/// The peaceful who have something to say: where they are seen, or else at a post that has been.
fn people(world: &Context) -> Vec<(Id, Pos)> {
    let (sight, memory) = (world.resource::<Sight>(), world.resource::<MapMemory>());
    let talks = |id: &Id| {
        world.attitude(*id) == Some(Attitude::Neutral)
            && !crate::mind::passes_for_item(world, *id)
            && crate::mind::seeming(world, *id).is_some_and(|it| it.unique || !it.says.is_empty())
    };
    let whereabouts = |id| {
        let post =
            || world.read::<Post>(id).map(|it| it.0).filter(|it| memory.recall(*it).is_some());
        Some((id, world.pos(id).filter(|_| sight.shows(id)).or_else(post)?))
    };
    creature::monsters(world).into_iter().filter(talks).filter_map(whereabouts).collect()
}

pub(super) fn install(rules: &mut Rules) {
    let walk = Verb::new("walk", check_walk).directed();
    let recover = Verb::new("recover", |world, _| {
        let turns = world.resource::<Options>().recovery;
        stay(&Context::of(world), turns, |world| world.raise(Rest::new(Id::PLAYER)))
    });
    let scour = Verb::new("scour", |world, _| {
        let turns = world.resource::<Options>().persistence;
        stay(&Context::of(world), turns, |world| world.raise(Search))
    });
    let mut hooks = ErrandHooks::default();
    hooks.forbids_sleep = water::forbids_staying;
    hooks.remedy_for_blindness = |world| world.remedy_for_blindness().unwrap_or("Go on by hand.");
    (hooks.way_out, hooks.people) = (way_out, people);
    rules
        .verb(walk.help("Walk on until you meet something of interest."))
        .verb(recover.help("Wait on the spot for many turns, unless you are disturbed."))
        .verb(scour.help("Search on the spot for many turns, or until you find something."))
        .errands_with(hooks)
        .no_longer_saved("adom.walk_mode");
}
