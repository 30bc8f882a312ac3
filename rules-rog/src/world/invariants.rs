//! What is always true in ROG's world, whichever combat, magic and progression are played in it.

use grond_core::ending::Ending;
use grond_core::invariants::Step;
use grond_core::prelude::*;
use grond_core::things::Things;

use super::creature::ASPECTS;
use super::dungeon::{BOTTOM, MAX_MONSTERS, Quest};
use super::loot::{Loot, Purse};
use super::monsters::Monster;

type Finding = Result<(), String>;

/// Every thing that has a `C`.
fn all<C: Component>(world: &World) -> impl Iterator<Item = (Id, &C)> {
    let things = world.resource::<Things>().in_order();
    things.into_iter().filter_map(|(id, entity)| Some((id, world.get(entity)?)))
}

fn name(world: &World, id: Id) -> String {
    world.read(id).map_or_else(|| format!("thing {id}"), Name::definite)
}

fn depth(world: &World) -> i32 {
    world.resource::<Level>().depth()
}

fn few_monsters(world: &World) -> Finding {
    match all::<Monster>(world).count() {
        count if count > MAX_MONSTERS as usize => Err(format!("there are {count}")),
        _ => Ok(()),
    }
}

fn stats_follow_pools(world: &World) -> Finding {
    for (id, pools) in all::<Pools>(world) {
        let base = |stat| world.read::<Stats>(id).and_then(|stats| stats.base(stat)).unwrap_or(0);
        for aspect in &ASPECTS {
            let (label, points) = (aspect.label, pools.current(aspect.pool));
            if let Some(&stat) = aspect.stats.iter().find(|stat| base(**stat) != points) {
                let who = name(world, id);
                return Err(format!("{who} has {label} {points}, but {stat} {}", base(stat)));
            }
        }
    }
    Ok(())
}

fn negative_stats_kill(world: &World) -> Finding {
    let is_spent = |pools: &Pools| ASPECTS.iter().any(|aspect| pools.current(aspect.pool) < 0);
    for (id, actor) in all::<Actor>(world) {
        if actor.is_alive() && world.read(id).is_some_and(is_spent) {
            return Err(format!("{} lives on", name(world, id)));
        }
    }
    Ok(())
}

fn no_bodies(world: &World) -> Finding {
    let mut dead = all::<Actor>(world).filter(|(id, actor)| *id != Id::PLAYER && !actor.is_alive());
    dead.next().map_or(Ok(()), |(id, _)| Err(format!("{} is still there", name(world, id))))
}

fn nothing_in_walls(world: &World) -> Finding {
    let level = world.resource::<Level>();
    let mut walled = all::<At>(world)
        .filter(|(_, at)| at.place().pos().is_some_and(|at| !level.is_walkable(at)));
    walled.next().map_or(Ok(()), |(id, _)| Err(format!("{} is", name(world, id))))
}

fn warlock_waits_below(world: &World) -> Finding {
    let found = all::<Monster>(world).filter(|(_, monster)| monster.is_warlock).count();
    let awaited = depth(world) == BOTTOM && !world.resource::<Quest>().warlock_slain;
    match found == usize::from(awaited) {
        true => Ok(()),
        false => Err(format!("level {} has {found} of him", depth(world))),
    }
}

fn victory_is_earned(world: &World) -> Finding {
    let won = world.resource::<Ending>().outcome() == Some(Outcome::Won);
    match won && !world.resource::<Quest>().warlock_slain {
        true => Err("the game is won, and he lives".to_owned()),
        false => Ok(()),
    }
}

fn stairs_go_one_level(step: Step) -> Finding {
    let (from, to) = (depth(step.before()), depth(step.after()));
    let space = Space::of(step.before());
    let underfoot = space.pos(Id::PLAYER).and_then(|pos| space.level().tiles.get(pos));
    match (to - from, underfoot) {
        (0, _) | (1, None | Some(Tile::DownStairs)) | (-1, Some(Tile::UpStairs)) => Ok(()),
        _ => Err(format!("`{}` led from level {from} to {to}", step.action())),
    }
}

fn gold_comes_from_piles(step: Step) -> Finding {
    let purse = |world: &World| world.resource::<Purse>().0;
    let piles = |world| -> i64 {
        let gold = |(_, loot): (Id, &Loot)| if let Loot::Gold(gold) = *loot { gold } else { 0 };
        all::<Loot>(world).map(gold).map(i64::from).sum()
    };
    let gained = purse(step.after()) - purse(step.before());
    let same_level = depth(step.before()) == depth(step.after());
    let taken = if same_level { piles(step.before()) - piles(step.after()) } else { 0 };
    match gained == taken {
        true => Ok(()),
        false => Err(format!("the purse gained {gained}, and the floor lost {taken}")),
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .invariant("a level has at most ten monsters", few_monsters)
        .invariant("stats follow Body, Mind and Soul", stats_follow_pools)
        .invariant("a negative stat kills", negative_stats_kill)
        .invariant("a dead monster is gone", no_bodies)
        .invariant("nothing is in a wall", nothing_in_walls)
        .invariant("the Warlock is on the bottom level until he dies", warlock_waits_below)
        .invariant("only the Warlock's death wins", victory_is_earned)
        .step_invariant("only stairs change the level, and by one", stairs_go_one_level)
        .step_invariant("gold comes only from piles", gold_comes_from_piles);
}
