//! Being surrounded. ADOM manual, "Skills", under Courage.

use smallvec::SmallVec;

use super::Manner;
use crate::prelude::*;
use crate::skills;

/// No more can stand round one tile, so no more count in a room.
const MOST: usize = 8;

/// What the player's to-hit changes by, with so many attackers above the critical number.
pub(super) const fn hindrance(excess: i32, manner: Manner) -> i32 {
    if manner.is_missile() { -4 * excess } else { -excess }
}

/// What each of a crowd of attackers gains to hit, by how many too many they are.
pub(super) const fn advantage(excess: i32) -> i32 {
    2 * excess
}

/// The enemies beside the player that are above the critical number: the youngest.
fn excess(world: &Context) -> SmallVec<[Id; MOST]> {
    let critical = if world.has(Id::PLAYER, Trait::Warrior) { 2 } else { 1 };
    let is_enemy = |id: &Id| {
        world.read::<Actor>(*id).is_some_and(|it| it.is_alive() && it.attitude == Attitude::Hostile)
    };
    world.space().within(Id::PLAYER, 1).filter(is_enemy).take(MOST).skip(critical).collect()
}

/// What the crowd round the player adds to a blow's to-hit. A Courage check makes it nothing.
pub(super) fn press(world: &mut Context, actor: Id, target: Id, manner: Manner) -> i32 {
    if actor != Id::PLAYER && target != Id::PLAYER {
        return 0;
    }
    let excess = excess(world);
    let points = match actor {
        Id::PLAYER => hindrance(excess.len() as i32, manner),
        _ if excess.contains(&actor) => advantage(excess.len() as i32),
        _ => 0,
    };
    if points != 0 && skills::check(world, Skill::Courage, 0) { 0 } else { points }
}
