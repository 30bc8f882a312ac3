//! Carrying what play has done to the rooms over to a new edition of them.

use bevy_ecs::prelude::World;

use super::sight::InSight;
use super::{Destination, Exit, RoomChanges, RoomGraph, RoomTexts};
use crate::things::{Id, RoomId};

/// `world` has the new graph, and the changes that were made to the `old` one. An exit or a light
/// that the file has changed is as the file has it.
///
/// `new_room` and `new_thing` give the new edition's ids, or `None` for what is gone.
pub fn carry_over(
    old: &RoomGraph,
    world: &mut World,
    new_room: impl Fn(RoomId) -> Option<RoomId>,
    new_thing: impl Fn(Id) -> Option<Id>,
) {
    let new_exit = |exit: Exit| {
        let to = match exit.to {
            Destination::Room(room) => Destination::Room(new_room(room)?),
            elsewhere => elsewhere,
        };
        Some(Exit { to, door: exit.door.and_then(&new_thing), ..exit })
    };
    let (new, played) = (world.resource::<RoomGraph>(), world.resource::<RoomChanges>());
    let both = |was| {
        let id = new_room(was)?;
        Some((id, old.get(was)?, new.get(id)?))
    };
    let mut changes = RoomChanges::default();
    for (was, _) in old.iter().filter(|(was, _)| played.was_visited(*was)) {
        if let Some(id) = new_room(was) {
            changes.visit(id);
        }
    }
    for (&(was, direction), exit) in &played.exits {
        let Some((id, before, after)) = both(was) else { continue };
        let renumbered = exit.and_then(new_exit);
        let written = before.exit(direction).and_then(new_exit);
        if written == after.exit(direction) && renumbered.is_some() == exit.is_some() {
            changes.set_exit(id, direction, renumbered);
        }
    }
    for (&was, &dark) in &played.dark {
        if let Some((id, ..)) = both(was).filter(|(_, before, after)| before.dark == after.dark) {
            changes.set_dark(id, dark);
        }
    }
    let mut texts = RoomTexts::default();
    let RoomTexts { names, descriptions } = world.resource();
    for (&was, name) in names {
        let kept = both(was).filter(|(_, before, after)| before.name == after.name);
        texts.names.extend(kept.map(|(id, ..)| (id, name.clone())));
    }
    let renumbered = |(was, text): (&RoomId, &String)| Some((new_room(*was)?, text.clone()));
    texts.descriptions = descriptions.iter().filter_map(renumbered).collect();
    world.insert_resource(texts);
    world.insert_resource(changes);

    let InSight(seen) = world.resource_mut::<InSight>().into_inner();
    *seen = seen.iter().filter_map(|id| new_thing(*id)).collect();
    seen.sort_unstable();
}
