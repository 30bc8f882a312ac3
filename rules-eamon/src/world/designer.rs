//! What the designer's commands need to know of an Eamon adventure.

use grond_adventure::{Design, Renumbering};
use grond_core::items::Weapon;
use grond_core::prelude::*;
use grond_core::rooms::RoomId;
use grond_core::things::Things;

use super::changes::{Change, Plan};
use super::components::{Fastening, Hands, Wearable};
use super::homecoming::Trip;
use super::sight::Darkness;
use super::spawning::{self, LoadedAdventure};
use super::surroundings::Surroundings;
use super::travel::update_armour;
use crate::model::Keyhole;

fn things(world: &World) -> Vec<Id> {
    world.resource::<Things>().in_order().into_iter().map(|(id, _)| id).collect()
}

impl Design for LoadedAdventure {
    fn start(&self) -> RoomId {
        self.0.adventure.start
    }

    fn room_id(&self, room: RoomId) -> Option<&str> {
        self.0.adventure.rooms.get(room.index())?.key.as_deref()
    }

    /// The far face of a door has the id of the near one, and comes after it.
    fn thing_ids(&self) -> Vec<String> {
        let adventure = &self.0.adventure;
        let artifacts = adventure.artifacts.iter().map(|it| format!("artifact {}", it.entry.key));
        let monsters = adventure.monsters.iter().map(|it| format!("monster {}", it.entry.key));
        artifacts.chain(monsters).collect()
    }

    fn spawn(&self, world: &mut World, thing: Id) {
        let world = &mut Context::of_mut(world);
        spawning::spawn(world, &self.0, thing);
    }

    fn renumber(&self, world: &mut World, new: &Renumbering) {
        let world = &mut Context::of_mut(world);
        for id in things(world) {
            world.edit(id, |hands: &mut Hands| {
                hands.ready = hands.ready.iter().filter_map(|id| new.thing(*id)).collect();
                hands.dropped = hands.dropped.and_then(|id| new.thing(id));
            });
            world.edit(id, |fastening: &mut Fastening| {
                if let Keyhole::Key(key) = fastening.key {
                    fastening.key = new.thing(key).map_or(Keyhole::Sealed, Keyhole::Key);
                }
            });
        }
        let deposited = &mut world.resource_mut::<Trip>().into_inner().deposited;
        *deposited = deposited.iter().filter_map(|id| new.thing(*id)).collect();
        let unseen = &mut world.resource_mut::<Darkness>().into_inner().unseen;
        *unseen = unseen.iter().filter_map(|room| new.room(*room)).collect();
    }

    fn resume(&self, world: &mut World) {
        let world = &mut Context::of_mut(world);
        spawning::catch_up(world, &things(world));
        spawning::spawn_room(world, Surroundings::of(world).here);
        let around = Surroundings::of(world);
        let misplaced = |id| Some(Change::Move(id, better_place(around, id)?));
        Plan::default()
            .and(things(world).into_iter().filter_map(misplaced))
            .then(Change::LookAround)
            .raise(world);
        for actor in things(world) {
            let around = Surroundings::of(world);
            let Some(mut ready) = around.get::<Hands>(actor).map(|it| it.ready.clone()) else {
                continue;
            };
            let is_usable = |id| actor != Id::PLAYER || around.has::<Weapon>(id);
            ready.retain(|id| around.place(*id).holder() == Some(actor) && is_usable(*id));
            world.edit(actor, |hands: &mut Hands| hands.ready = ready);
        }
        update_armour(world);
    }

    fn unlock(&self, world: &mut World, thing: Id) {
        let world = &mut Context::of_mut(world);
        Plan::of(Change::Reveal(thing)).then(Change::SetOpen(thing, true)).raise(world);
    }
}

/// Where a thing must go if the file has made its place impossible.
fn better_place(around: Surroundings, id: Id) -> Option<Place> {
    match around.place(id) {
        Place::WornBy(Id::PLAYER) => {
            let slot = around.get::<Wearable>(id).map(|worn| worn.slot);
            let fits =
                slot.is_some_and(|slot| !slot.holds_one() || around.wearing(slot) == Some(id));
            (!fits).then_some(Place::CarriedBy(Id::PLAYER))
        }
        Place::Inside(holder) if !around.is_container(holder) => {
            let was_written = around.adventure.entry(id).map(|entry| entry.place);
            (was_written != Some(Place::Inside(holder))).then_some(around.here.into())
        }
        _ => None,
    }
}
