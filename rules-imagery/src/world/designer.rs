//! What the designer's commands need to know of an Imagery! adventure.

use grond_adventure::{Design, Renumbering};

use crate::world::prelude::*;

impl Design for LoadedAdventure {
    fn start(&self) -> RoomId {
        self.0.heading.start
    }

    fn room_id(&self, room: RoomId) -> Option<&str> {
        Some(&self.0.rooms.get(room.index())?.key)
    }

    fn thing_ids(&self) -> Vec<String> {
        let items = self.0.items.iter().map(|it| format!("item {}", it.entry.key));
        items.chain(self.0.monsters.iter().map(|it| format!("monster {}", it.entry.key))).collect()
    }

    fn spawn(&self, world: &mut World, thing: Id) {
        things::spawn_written(&mut Context::of_mut(world), &self.0, thing);
    }

    fn renumber(&self, world: &mut World, new: &Renumbering) {
        let world = &mut Context::of_mut(world);
        for id in world.all_things() {
            world.edit(id, |hands: &mut Hands| hands.0 = hands.0.and_then(|id| new.thing(id)));
        }
        let trip = world.resource_mut::<Trip>().into_inner();
        trip.came_from = trip.came_from.and_then(|room| new.room(room));
        let body = |&(room, id): &(RoomId, Id)| Some((new.room(room)?, new.thing(id)?));
        trip.bodies = trip.bodies.iter().filter_map(body).collect();
    }

    fn resume(&self, world: &mut World) {
        let world = &mut Context::of_mut(world);
        for id in (0..self.0.items.len() + self.0.monsters.len()).map(Id::nth) {
            if world.entity_of(id).is_none() {
                self.spawn(world, id);
            }
        }
        for id in world.all_things() {
            if world.has::<Hands>(id) {
                outfit(world, id);
            }
        }
        let ids = world.all_things();
        let has_met =
            |id: &Id| world.read::<Mind>(*id).is_some_and(|it| it.met && it.state != State::Dead);
        let met = ids.iter().copied().filter(has_met).collect();
        // One that is dead from the start is no actor, and lies where the file has it.
        let grave = |id: &Id| Some((self.0.monster(*id)?.entry.place.room()?, *id));
        let written = ids.iter().filter(|id| world.read::<Actor>(**id).is_none()).filter_map(grave);
        let slain = world.trip().bodies.iter().copied();
        let slain =
            slain.filter(|(_, id)| world.read::<Actor>(*id).is_some_and(|it| !it.is_alive()));
        let bodies = written.chain(slain).collect();
        let trip = world.resource_mut::<Trip>().into_inner();
        (trip.met, trip.bodies, trip.looks) = (met, bodies, true);
    }
}

/// Takes from an actor what the file has made it unable to wield or wear. What it has given to
/// the dead falls where they lie.
fn outfit(world: &mut Context, actor: Id) {
    let class =
        |id| world.read::<ItemState>(id).filter(|ware| !ware.is_broken()).map(|ware| ware.class);
    let weapon = world.readied(actor).filter(|id| {
        class(*id) == Some(Class::Weapon) && world.place(*id) == Some(Place::CarriedBy(actor))
    });
    let worn = || world.space().items_at(Place::WornBy(actor));
    let (falling, to): (IdList, Place) = if world.state(actor) == State::Dead {
        let grave = world.trip().bodies.iter().find(|(_, id)| *id == actor);
        let to = grave.map_or(Place::Nowhere, |(room, _)| (*room).into());
        (world.belongings(actor).collect(), to)
    } else {
        let armour = worn().find(|id| matches!(class(*id), Some(Class::Armour(_))));
        (worn().filter(|id| Some(*id) != armour).collect(), Place::CarriedBy(actor))
    };
    world.edit(actor, |hands: &mut Hands| hands.0 = weapon);
    things::refit(world, actor);
    falling.into_iter().for_each(|id| world.raise(Move::new(id, to)));
}
