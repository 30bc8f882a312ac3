//! What the designer's commands need to know of an Eamon adventure.

use grond_adventure::{Design, Renumbering};

use super::sight::Darkness;
use super::spawning;
use super::travel::update_armour;
use crate::world::prelude::*;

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
        spawning::spawn(&mut Context::of_mut(world), &self.0, thing);
    }

    fn renumber(&self, world: &mut World, new: &Renumbering) {
        let world = &mut Context::of_mut(world);
        for id in world.all_things() {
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
        spawning::catch_up(world, &world.all_things());
        spawning::spawn_room(world, world.here());
        let misplaced = |id: &Id| Some(Change::Move(*id, better_place(world, *id)?));
        let things = world.all_things();
        Plan::all(things.iter().filter_map(misplaced)).then(Change::LookAround).raise(world);
        for actor in things {
            let Some(mut ready) = world.read::<Hands>(actor).map(|it| it.ready.clone()) else {
                continue;
            };
            let is_usable = |id| actor != Id::PLAYER || world.has::<Weapon>(id);
            ready.retain(|id| world.whereabouts(*id).holder() == Some(actor) && is_usable(*id));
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
fn better_place(world: &Context, id: Id) -> Option<Place> {
    match world.whereabouts(id) {
        Place::WornBy(Id::PLAYER) => {
            let slot = world.read::<Wearable>(id).map(|worn| worn.slot);
            let fits =
                slot.is_some_and(|slot| !slot.holds_one() || world.wearing(slot) == Some(id));
            (!fits).then_some(Place::CarriedBy(Id::PLAYER))
        }
        Place::Inside(holder) if !world.is_container(holder) => {
            let was_written = world.adventure().entry(id).map(|entry| entry.place);
            (was_written != Some(Place::Inside(holder))).then_some(world.here().into())
        }
        _ => None,
    }
}
