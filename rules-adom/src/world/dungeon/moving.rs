//! A step: where it leads, whom it meets, and what it treads on. ADOM manual, "Movement".

use grond_core::actions::Perform;
use grond_core::dungeon::{MapMemory, Sight, stray};
use grond_core::stats::Statuses;
use grond_core::turns::ACTION_COST;

use super::{DICE, doors, hazards, water};
use crate::conditions::by_status;
use crate::creature::Melee;
use crate::ground::{Stride, fixture_at};
use crate::prelude::*;

const OVERBURDENED: &str = "You carry too much to take a step. Drop something.";

/// A creature has come onto the tile of a fixture.
pub(super) struct Tread {
    pub(super) actor: Id,
    pub(super) id: Id,
    pub(super) fixture: Fixture,
}

/// The player has come onto a tile that is not in the wilderness.
pub(crate) struct Stepped {
    pub(crate) from: Option<Pos>,
    pub(crate) to: Pos,
    /// The ground there.
    pub(crate) tile: Tile,
}

intents!(notices: Tread, Stepped);

/// The percentage of the player's steps that go astray. Ours.
const STRAYS: [(Condition, i32); 3] =
    [(Condition::Confused, 60), (Condition::Stunned, 40), (Condition::Drunk, 20)];

/// The energy that a step takes, with `percent` more. It is never under a tenth of the usual.
pub(super) fn step_cost(percent: i32) -> i32 {
    scaled(ACTION_COST, percent.clamp(-90, 900))
}

fn seen_actor(world: &Context, pos: Pos) -> Option<Id> {
    world.actor_at(pos).filter(|id| world.resource::<Sight>().shows(*id))
}

/// Refuses only for what the player knows. A secret door is rock to them.
pub(super) fn check_move(world: &World, action: &Action) -> Result<Stride, Refusal> {
    let world = &Context::of(world);
    let way = action.direction()?;
    let to = world.here().step(way);
    let tile = world.resource::<Level>().tiles.get(to).copied();
    let is_known = || world.resource::<MapMemory>().recall(to) == tile;
    let obstacle = match tile {
        None => "You cannot go that way.",
        Some(Tile::Wall | Tile::Tree) if is_known() => "That way is blocked.",
        Some(Tile::ShutDoor) if world.resource::<Options>().auto_open_doors => {
            return Ok(Stride(way));
        }
        Some(Tile::ShutDoor) if is_known() => "The door is shut. Open it first.",
        _ if *world.resource::<Burden>() == Burden::Overburdened => OVERBURDENED,
        _ => return Ok(Stride(way)),
    };
    if seen_actor(world, to).is_some() { Ok(Stride(way)) } else { Err(Refusal::new(obstacle)) }
}

fn meet(world: &mut Context, other: Id, way: Direction, staggers: bool) {
    let is_seen = world.resource::<Sight>().shows(other);
    let verb = match world.attitude(other) {
        Some(Attitude::Hostile) => {
            if !is_seen {
                world.say("bump", "You run into something unseen, and lash out.");
            }
            return world.raise(Melee(other));
        }
        _ if staggers || !is_seen => {
            world.log(Notice::new("bump", "You bump into {b}.").of(Id::PLAYER).and(other));
            return;
        }
        Some(Attitude::Friendly) => "swap",
        _ => "attack",
    };
    world.raise(Perform::new(Action::toward(verb, way)));
}

#[inline]
pub(super) fn step_onto(world: &mut Context, to: Pos) {
    let percent = world.bonus(Bonus::StepCost);
    if percent != 0 {
        world.charge(step_cost(percent));
    }
    world.raise(Move::new(Id::PLAYER, to));
}

fn stride(InMut(Stride(way)): InMut<Stride>, world: &mut Context) {
    let may_stray =
        world.read::<Statuses>(Id::PLAYER).is_some_and(|all| all.iter().next().is_some())
            && !world.resource::<Locale>().wilderness;
    let astray = may_stray.then(|| stray(world, by_status(&STRAYS), DICE)).flatten();
    let staggers = astray.is_some();
    if let Some(astray) = astray {
        *way = astray;
        world.say("stagger", "You stagger.");
    }
    let space = world.space();
    let to = space.pos(Id::PLAYER).unwrap_or_default().step(*way);
    let (other, tile) = (space.actors_at(to).next(), space.level().tiles.get(to).copied());
    if let Some(other) = other {
        return meet(world, other, *way, staggers);
    }
    if hazards::is_held(world, Id::PLAYER) {
        return world.raise(hazards::Struggle);
    }
    match tile {
        Some(Tile::ShutDoor) if !staggers && world.resource::<Options>().auto_open_doors => {
            doors::offer(world, *way);
        }
        Some(tile) if !tile.is_walkable() => {
            world.resource_mut::<MapMemory>().learn(to, tile);
            world.say("blocked", "You bump into something solid.");
        }
        _ if *world.resource::<Burden>() == Burden::Overburdened => {
            world.say("overburdened", OVERBURDENED);
        }
        Some(Tile::Water) if !staggers && water::is_daunting(world, to) => {
            water::hesitate(world, *way);
        }
        Some(_) => step_onto(world, to),
        None => world.say("blocked", "You cannot go that way."),
    }
}

/// Runs for every move of anything, so it only looks for what may need more.
fn arrive(InMut(step): InMut<Move>, world: &mut Context) {
    let (actor, Some(pos)) = (step.thing, step.to.pos()) else { return };
    let fixture = fixture_at(world, pos).filter(|(_, fixture)| *fixture != Fixture::Door);
    if (actor != Id::PLAYER && fixture.is_none()) || world.resource::<Locale>().wilderness {
        return;
    }
    if actor == Id::PLAYER {
        world.raise(Stepped { from: step.from.pos(), to: pos, tile: world.tile(pos) });
    }
    // Two on a tile are halfway through changing places, and neither may be carried off.
    if let Some((id, fixture)) = fixture.filter(|_| world.space().actors_at(pos).eq([actor])) {
        world.raise(Tread { actor, id, fixture });
    }
}

pub(super) fn install(rules: &mut Rules) {
    let help = "Take a step, or attack the enemy that stands there.";
    rules.verb(Verb::new("move", check_move).directed().help(help));
    for way in Direction::COMPASS {
        let action = Action::toward("move", way);
        rules.alias(way.name(), action.clone()).alias(way.abbreviation(), action);
    }
    rules.verb(Verb::new("rest", |_, _| Ok(Rest::new(Id::PLAYER))).help("Wait a turn."));
    // Late, so that other rules have seen this move before a trap causes the next.
    rules.resolve(stride).handler(Phase::After, 100, arrive);
}
