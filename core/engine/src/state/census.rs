//! Some things in the order of their ids, and which of them have each component.

use bevy_ecs::component::ComponentId;
use bevy_ecs::prelude::{Component, Entity, World};
use bevy_ecs::world::EntityRef;

use crate::things::{Id, Things};

/// Lets each saved component be read from the things that have it, with no look at the others.
pub(super) struct Census<'w> {
    things: Vec<(Id, EntityRef<'w>)>,
    pub(super) owners: Owners,
}

/// For each component, the positions in a [`Census`] of the things that have it.
pub(super) struct Owners {
    /// Component after component, each in order.
    positions: Vec<u32>,
    /// Where in `positions` each component's owners end, by the component's index.
    ends: Vec<u32>,
}

impl<'w> Census<'w> {
    /// The census of every thing.
    pub(super) fn of(world: &'w World) -> Self {
        Self::among(world, &world.resource::<Things>().in_order())
    }

    /// `things` are in the order of their ids.
    pub(super) fn among(world: &'w World, things: &[(Id, Entity)]) -> Self {
        let things: Vec<_> =
            things.iter().map(|&(id, entity)| (id, world.entity(entity))).collect();
        Self { owners: Owners::count(world, &things), things }
    }

    pub(super) fn ids(&self) -> impl ExactSizeIterator<Item = Id> {
        self.things.iter().map(|(id, _)| *id)
    }

    /// Each `C`, whose id is `component`, after its owner's position and id.
    pub(super) fn values<C: Component>(
        &self,
        component: ComponentId,
    ) -> impl ExactSizeIterator<Item = (u32, Id, &'w C)> {
        self.owners.of(component).iter().map(|&position| {
            let (id, thing) = self.things[position as usize];
            (position, id, thing.get().expect("its archetype has the component"))
        })
    }
}

impl Owners {
    /// A counting sort by component.
    fn count(world: &World, things: &[(Id, EntityRef)]) -> Self {
        let mut next = vec![0; world.components().num_registered()];
        for (_, thing) in things {
            thing.archetype().components().iter().for_each(|it| next[it.index()] += 1);
        }
        let mut total = 0;
        for count in &mut next {
            total += std::mem::replace(count, total);
        }
        let mut positions = vec![0; total as usize];
        for (position, (_, thing)) in (0..).zip(things) {
            for component in thing.archetype().components() {
                let next = &mut next[component.index()];
                positions[*next as usize] = position;
                *next += 1;
            }
        }
        Self { positions, ends: next }
    }

    pub(super) fn of(&self, component: ComponentId) -> &[u32] {
        let start = component.index().checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.positions[start as usize..self.ends[component.index()] as usize]
    }
}
