//! Monsters that come along when the player leaves a level.

use grond_engine::prelude::*;
use grond_engine::things::Things;

use super::hunting::Hunter;
use super::kinds::{Breed, MonsterKinds};
use crate::dialogue::Then;
use crate::effects::room_near;
use crate::levels::Enter;

/// Friends this near to the player come along.
const FRIENDS: i32 = 4;

/// Takes the actors within `radius` of the player that `follow` off the map. Call it before
/// raising [`Enter`], and [`bring_followers`] after.
pub fn gather_followers(world: &mut Context, radius: i32, follows: impl Fn(&Context, Id) -> bool) {
    for other in world.space().within(Id::PLAYER, radius) {
        if follows(world, other) {
            world.raise(Move::new(other, Place::Nowhere));
        }
    }
}

/// Puts each thing that has a `C` and is nowhere beside the player. One for whom there is no room
/// waits for the next level.
pub fn bring_followers<C: Component>(world: &mut Context) {
    for (id, entity) in world.resource::<Things>().in_order() {
        if world.get::<C>(entity).is_some() && world.place(id) == Some(Place::Nowhere) {
            world.raise(Then::new(move |world| {
                if let Some(pos) = world.pos(Id::PLAYER).and_then(|here| room_near(world, here)) {
                    world.raise(Move::new(id, pos));
                }
            }));
        }
    }
}

pub(super) fn set_off(_: InMut<Enter>, world: &mut Context) {
    gather_followers(world, FRIENDS, |world, id| {
        let Some(kind) = world.resource::<MonsterKinds>().of(world, id) else { return false };
        let is_at_heels =
            world.space().adjacent(id, Id::PLAYER) && world.read(id).is_some_and(Hunter::is_alert);
        world.is_alive(id)
            && (world.attitude(id) == Some(Attitude::Friendly) || (kind.follows && is_at_heels))
    });
}

pub(super) fn arrive(_: InMut<Enter>, world: &mut Context) {
    bring_followers::<Breed>(world);
}
