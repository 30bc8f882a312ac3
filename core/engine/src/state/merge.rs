//! Merging one thing's saved components from three worlds, as a reload does.

use bevy_ecs::prelude::{Component, World};
use bevy_ecs::world::{EntityRef, EntityWorldMut};

use super::packed::Packers;
use crate::saved::Saved;
use crate::things::{Id, Things};

/// Merges one type of component, and says whether the editions differ in it.
pub(super) type Merger = fn(Option<EntityRef>, EntityRef, &mut EntityWorldMut) -> bool;

pub(super) fn merge<C: Component + Saved>(
    old: Option<EntityRef>,
    played: EntityRef,
    new: &mut EntityWorldMut,
) -> bool {
    let bytes = |value: Option<&C>| value.map(|value| postcard::to_stdvec(value).ok());
    let is_edited = old.is_some_and(|old| bytes(old.get()) != bytes(new.get()));
    match played.get::<C>() {
        _ if is_edited => {}
        Some(value) => _ = new.insert(value.clone()),
        None => _ = new.remove::<C>(),
    }
    is_edited
}

/// Gives the thing `id` in `new` each component that `was` has in `played`, but for those in which
/// it differs from `was` in `old`. Says whether there are any such. With no `old` thing, it gets
/// them all, and it is spawned if need be.
pub fn merge_thing(
    (old, played, was): (Option<&World>, &World, Id),
    (new, id): (&mut World, Id),
) -> bool {
    fn thing(world: &World, id: Id) -> Option<EntityRef<'_>> {
        Some(world.entity(world.resource::<Things>().entity(id)?))
    }
    let mergers = played.resource::<Packers>().mergers();
    let (old, Some(played)) = (old.and_then(|old| thing(old, was)), thing(played, was)) else {
        return false;
    };
    let entity = new.resource::<Things>().entity(id).unwrap_or_else(|| new.spawn(id).id());
    let mut new = new.entity_mut(entity);
    mergers.fold(false, |is_edited, merge| merge(old, played, &mut new) | is_edited)
}
