//! `explore`, `travel` and `sleep`: walking and resting until something needs the player.

use std::collections::BTreeMap;

use grond_engine::actions::Perform;
use grond_engine::frame::UnderWay;
use grond_engine::prelude::*;
use grond_engine::text::{find_name, quoted};

use super::advice::{self, ErrandHooks, is_known, is_unseen, obstacle};
use super::errand::{Errand, enemy_in_sight};
use crate::dialogue::{DialogueRules, Halt, Words, seen_actor_at, seen_actors};
use crate::furnishing::neighbours;
use crate::ground::{is_known_hazard, is_known_locked, known_tile};
use crate::routes::{Goal, Journey, known_things, makes_way, step};

/// The most turns of one errand.
const LONGEST: u32 = 2_000;
/// A walk that has come to one tile so often is going to and fro, and ends.
const MOST_VISITS: u32 = 8;
/// A sleeper who has regained nothing for so many turns gives up.
const PATIENCE: u32 = 100;
const STAIRS: [(&str, Tile, &str); 2] =
    [("<", Tile::UpStairs, "the stairs up"), (">", Tile::DownStairs, "the stairs down")];

pub(super) fn add_verbs(rules: &mut Rules) {
    let explore = Verb::new("explore", check_explore).optionally("[step]");
    let sleep = Verb::new("sleep", check_sleep).optionally("[step]");
    let travel = "Walk to the stairs, or to a place, an item or a tile that you know.";
    rules
        .verb(explore.help("Walk to unseen ground, until you find something."))
        .command("travel", "[< | > | NAME | X,Y] [step]", travel, check_travel)
        .verb(sleep.help("Rest until you are healed, or disturbed."));
}

/// For a verb that takes no operand: the action to offer next, if it is played step by step.
fn next_of(action: &Action) -> Result<Option<Action>, Refusal> {
    match (UnderWay::without_step(action.operand()), action.verb()) {
        (("", is_stepwise), _) => Ok(is_stepwise.then(|| action.clone())),
        (_, verb) => Err(Refusal::new(format!("Say `{verb}`, or `{verb} step` for one step."))),
    }
}

fn check_calm(world: &Context) -> Result<(), Refusal> {
    let Some(enemy) = enemy_in_sight(world) else { return Ok(()) };
    let name = world.read(enemy).map_or_else(|| "an enemy".to_owned(), Name::definite);
    Err(Refusal::new(format!("Not with {name} in sight.")))
}

fn check_explore(world: &World, action: &Action) -> Result<Errand, Refusal> {
    let (world, next) = (&Context::of(world), next_of(action)?);
    let mut items: Vec<_> = known_things(world, true).map(|(id, ..)| id).collect();
    items.sort_unstable();
    Ok(walk(world, Goal::Unexplored, next)?.stopping_for(move |world| {
        let mut known = known_things(world, true).map(|(id, ..)| id);
        enemy_in_sight(world).or_else(|| known.find(|id| items.binary_search(id).is_err()))
    }))
}

/// The tiles from which to deal with what is on these.
fn beside(tiles: impl IntoIterator<Item = Pos>) -> Goal {
    Goal::Tiles(tiles.into_iter().flat_map(neighbours).collect())
}

/// The stairs, the people, the locked doors, the other fixtures less doors and traps, and then the
/// items that the player knows of, each with the word for it.
fn landmarks<'a>(world: &'a Context) -> Vec<(Goal, &'a str)> {
    let stairs = STAIRS.into_iter().filter(|(_, tile, _)| is_known(world, *tile));
    let mut people = BTreeMap::<_, Vec<_>>::new();
    for (id, pos) in (world.resource::<ErrandHooks>().people)(world) {
        people.entry(world.name(id)).or_default().push(pos);
    }
    let people = people.into_iter().map(|(name, tiles)| (beside(tiles), name));
    let doors = known_things(world, false).map(|(_, pos, _)| pos);
    let locks: Vec<_> = doors.filter(|pos| is_known_locked(world, *pos)).collect();
    let locks = (!locks.is_empty()).then(|| (beside(locks), "locked door"));
    let is_door = |pos| matches!(known_tile(world, pos), Some(Tile::ShutDoor | Tile::OpenDoor));
    let mut places = BTreeMap::<_, Vec<_>>::new();
    for is_item in [false, true] {
        for (_, pos, name) in known_things(world, is_item) {
            if (is_item || !is_door(pos)) && !is_known_hazard(world, pos) && !name.is_empty() {
                places.entry((is_item, name)).or_default().push(pos);
            }
        }
    }
    let places = places.into_iter().map(|((_, name), tiles)| (Goal::Tiles(tiles), name));
    stairs
        .map(|(word, tile, _)| (Goal::Ground(tile), word))
        .chain(people)
        .chain(locks)
        .chain(places)
        .collect()
}

/// The landmark with that name, or else the first that has it as a word of its name.
fn named(typed: &str, landmarks: Vec<(Goal, &str)>) -> Option<Goal> {
    let names = landmarks.iter().map(|(goal, name)| (goal, *name));
    let words = names.clone().flat_map(|(goal, name)| name.split(' ').map(move |it| (goal, it)));
    find_name(typed, names).or_else(|| find_name(typed, words)).cloned()
}

fn check_travel(words: &mut Words) -> Result<Errand, Halt> {
    let world = words.world;
    check_calm(world)?;
    // The answer to the menu comes after the word `step`.
    let is_asked = words.peek() == Some(UnderWay::STEP) && words.take().is_some();
    let stairs = |word: &str| STAIRS.into_iter().find(|it| it.0 == word);
    if words.peek().is_none() {
        let label = |_: &Goal, word: &str| stairs(word).map_or(word, |it| it.2).to_owned();
        let none = "You know of no place to travel to. Explore first.";
        words.pick("Travel where?", none, landmarks(world), label)?;
    }
    let (place, is_stepwise) = UnderWay::without_step(words.text("", "")?);
    let actor =
        || world.pos(place.parse().ok().filter(|id| seen_actors(world).any(|it| it == *id))?);
    let to_tile = |pos| obstacle(world, pos).map_or(Goal::Tiles(vec![pos]), |_| beside([pos]));
    let goal = (stairs(place).map(|it| Goal::Ground(it.1)))
        .or_else(|| place.parse().ok().or_else(actor).map(to_tile))
        .or_else(|| named(place, landmarks(world)))
        .ok_or_else(|| {
            format!("You know no place {}. `travel` alone lists them.", quoted(place))
        })?;
    if has_arrived(world, &goal) {
        return Err("You are there already.".into());
    }
    let next = Action::with("travel", &format!("{place} {}", UnderWay::STEP));
    Ok(walk(world, goal, (is_asked || is_stepwise).then_some(next))?)
}

fn has_arrived(world: &Context, goal: &Goal) -> bool {
    world.pos(Id::PLAYER).is_some_and(|here| match goal {
        // One who cannot see even the next tile would only pace to and fro.
        Goal::Unexplored => neighbours(here).any(|it| {
            world.resource::<Level>().tiles.get(it).is_some() && known_tile(world, it).is_none()
        }),
        Goal::Ground(tile) => world.tile(here) == *tile,
        Goal::Tiles(tiles) => tiles.contains(&here),
    })
}

/// The action for a walk's next turn, and the tile that it steps to or opens the door of.
fn next_step(world: &Context, journey: &mut Journey) -> Result<(Action, Pos), Refusal> {
    if has_arrived(world, &journey.route.goal) {
        return Err(advice::cannot_see(world));
    }
    let here = crate::player_pos(world.space())?;
    let way = if is_unseen(world, &journey.route.goal) { None } else { journey.way(world) };
    let way = way.ok_or_else(|| advice::no_way(world, here, &journey.route.goal))?;
    let (action, to) = (step(world, way), here.step(way));
    match seen_actor_at(world, to).filter(|it| !makes_way(world, *it)) {
        Some(actor) => Err(advice::in_the_way(world, actor, way)),
        None if action.is_legal_command(world) => Ok((action, to)),
        None => Err(Refusal::new("You cannot take the first step. Try it by hand.")),
    }
}

/// With a `next` action, it takes one turn and offers that in place of a second.
fn walk(world: &Context, goal: Goal, next: Option<Action>) -> Result<Errand, Refusal> {
    check_calm(world)?;
    let mut journey = Journey::to(goal);
    let (mut first, mut last) = (Some(next_step(world, &mut journey)?), None);
    let mut visits = BTreeMap::<Pos, u32>::new();
    Ok(Errand::new(LONGEST, move |world| {
        let is_on_course = last.is_none_or(|to| {
            world.pos(Id::PLAYER) == Some(to) || known_tile(world, to) == Some(Tile::OpenDoor)
        });
        let step =
            first.take().or_else(|| is_on_course.then(|| next_step(world, &mut journey).ok())?);
        let Some((action, to)) = step else { return false };
        if *visits.entry(to).and_modify(|it| *it += 1).or_insert(1) > MOST_VISITS {
            world.say("pacing", "You are getting no nearer. Go on by hand.");
            return false;
        }
        let is_begun = last.replace(to).is_some();
        proceed(world, action, next.as_ref().filter(|_| is_begun))
    }))
}

/// Plays `action`, unless there is a `next` to offer the frontend, and says whether it has.
fn proceed(world: &mut Context, action: Action, next: Option<&Action>) -> bool {
    match next {
        Some(next) => _ = world.log(UnderWay::new(next.clone())),
        None => world.raise(Perform::new(action)),
    }
    next.is_none()
}

/// What the player's pools lack.
fn lacking(world: &Context) -> i32 {
    let pools = world.read::<Pools>(Id::PLAYER).into_iter().flat_map(Pools::iter);
    pools.map(|(_, gauge)| gauge.missing().max(0)).fold(0, i32::saturating_add)
}

/// One step of a sleep lasts until a pool has risen.
fn check_sleep(world: &World, action: &Action) -> Result<Errand, Refusal> {
    let (world, next, rest) = (&Context::of(world), next_of(action)?, Action::new("rest"));
    if let Some(danger) = (world.resource::<ErrandHooks>().forbids_sleep)(world) {
        return Err(Refusal::new(danger));
    }
    check_calm(world)?;
    let (mut before, mut waited) = (lacking(world), 0);
    if before == 0 || !rest.is_legal_command(world) {
        return Err(Refusal::new("You are rested already."));
    }
    Ok(Errand::new(LONGEST, move |world| {
        let now = lacking(world);
        let has_risen = now < std::mem::replace(&mut before, now);
        waited = if has_risen { 1 } else { waited + 1 };
        if now == 0 {
            world.say("rested", "You are rested.");
        } else if waited > PATIENCE {
            world.say("restless", "Resting does you no good now.");
        } else {
            return proceed(world, rest.clone(), next.as_ref().filter(|_| has_risen));
        }
        false
    }))
}
