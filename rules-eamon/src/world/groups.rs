//! Changing how many a monster stands for.

use crate::world::prelude::*;

const MOST: u32 = 1_000_000;

/// With none left, it is taken out of play. Weapons that nobody is left to hold are dropped.
pub(super) fn set_members(world: &mut Context, group: Id, count: i64) {
    if group == Id::PLAYER || !world.is_alive(group) {
        return;
    }
    let count = count.clamp(0, MOST.into()) as u32;
    world.edit(group, |members: &mut Members| members.0 = count);
    if count == 0 {
        return world.raise(Change::Move(group, Place::Nowhere));
    }
    let spare = world.read::<Hands>(group).and_then(|hands| hands.ready.get(count as usize..));
    let falls = |weapon: &Id| Change::Move(*weapon, world.whereabouts(group));
    Plan::all(spare.unwrap_or_default().iter().map(falls)).raise(world);
}

/// A group that had none left comes back into play as one.
pub(super) fn bring_back(world: &mut Context, group: Id) {
    if world.members(group) == 0 && world.whereabouts(group) != Place::Nowhere {
        world.edit(group, |members: &mut Members| members.0 = 1);
    }
}

/// Makes up to `count` of one group members of another. One that was out of play or dead then
/// stands where the first does, and on its side.
pub(super) fn split(world: &mut Context, count: i32, from: Id, into: Id) {
    let place = world.whereabouts(from);
    let is_monster = |id| world.adventure().monster(id).is_some();
    let Some(side) = world.side(from).filter(|_| is_monster(from) && is_monster(into)) else {
        return;
    };
    let count = count.max(0).cast_unsigned().min(world.members(from));
    if count == 0 || from == into || place == Place::Nowhere {
        return;
    }
    let is_new = world.whereabouts(into) == Place::Nowhere;
    if is_new {
        world.edit(into, Actor::revive);
        world.edit(into, super::fighting::refill);
        world.raise(Change::SetAttitude(into, side));
        world.raise(Change::Move(into, place));
    }
    let there = if is_new { 0 } else { world.members(into) };
    set_members(world, into, (there + count).into());
    set_members(world, from, (world.members(from) - count).into());
}
