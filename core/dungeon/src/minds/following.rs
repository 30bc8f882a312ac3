//! Monsters that go with the player: by the stairs, and by changing places.

use grond_engine::prelude::*;
use grond_engine::things::Things;
use serde::{Deserialize, Serialize};

use super::hunting::Hunter;
use super::kinds::MonsterKinds;
use crate::dialogue::Then;
use crate::effects::room_near;
use crate::levels::Enter;

/// Friends this near to the player come along.
const FRIENDS: i32 = 4;

/// Takes the actors within `radius` of the player that `follow` off the map, and lists them. Call
/// it before raising [`Enter`], and [`bring_followers`] after.
pub fn gather_followers(
    world: &mut Context,
    radius: i32,
    follows: impl Fn(&Context, Id) -> bool,
) -> Vec<Id> {
    let followers: Vec<_> =
        world.space().within(Id::PLAYER, radius).filter(|id| follows(world, *id)).collect();
    followers.iter().for_each(|id| world.raise(Move::new(*id, Place::Nowhere)));
    followers
}

/// Puts each thing that has a `C` and is nowhere beside the player. One for whom there is no room
/// waits for the next level.
pub fn bring_followers<C: Component>(world: &mut Context) {
    for (id, entity) in world.resource::<Things>().in_order() {
        if world.get::<C>(entity).is_some() && world.place(id) == Some(Place::Nowhere) {
            world.raise(Then::new(move |world| {
                if let Some(pos) = world.pos(Id::PLAYER).and_then(|here| room_near(world, here)) {
                    world.raise(Move::new(id, pos));
                    if world.attitude(id) == Some(Attitude::Hostile) {
                        world.raise(Then::new(move |world| {
                            world.log(Notice::new("follow", "{A} follows you.").of(id));
                        }));
                    }
                }
            }));
        }
    }
}

/// Marks a monster that has followed the player off a level, as against one that a rule keeps nowhere.
#[derive(Component, Clone, Serialize, Deserialize)]
pub(super) struct Following;

impl Saved for Following {
    const NAME: &'static str = "core.following";
}

fn follows(world: &Context, id: Id) -> bool {
    let Some(kind) = world.resource::<MonsterKinds>().of(world, id) else { return false };
    let is_hunting = kind.follows && world.read(id).is_some_and(Hunter::is_alert);
    let range = match world.attitude(id) {
        Some(Attitude::Friendly) => FRIENDS,
        Some(Attitude::Hostile) if is_hunting => 1,
        _ => return false,
    };
    world.is_alive(id) && world.space().visible(id, Id::PLAYER, range)
}

pub(super) fn set_off(_: InMut<Enter>, world: &mut Context) {
    for follower in gather_followers(world, FRIENDS, follows) {
        world.attach(follower, Following);
    }
}

pub(super) fn arrive(_: InMut<Enter>, world: &mut Context) {
    bring_followers::<Following>(world);
}

/// The player changes places with a friend whom they walk into.
pub(super) fn swap(InMut(&mut Attack { actor, target, .. }): InMut<Attack>, world: &mut Context) {
    if actor == Id::PLAYER
        && world.attitude(target) == Some(Attitude::Friendly)
        && world.space().adjacent(actor, target)
    {
        world.cancel();
        change_places(world, target);
    }
}

/// Has the player and another actor on the map take each other's tiles.
pub fn change_places(world: &mut Context, other: Id) {
    let (Some(here), Some(there)) = (world.pos(Id::PLAYER), world.pos(other)) else { return };
    world.raise(Move::new(other, here));
    world.raise(Then::new(move |world| {
        // A trap that the other has sprung may have filled their tile.
        let free = Some(there).filter(|it| world.space().is_free(*it));
        let to = free.or_else(|| room_near(world, there)).unwrap_or(there);
        world.raise(Move::new(Id::PLAYER, to));
    }));
}
