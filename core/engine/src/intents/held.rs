//! Copies of resources that rules read often and seldom change. Bevy takes several times as long
//! to find a resource as it takes to find its copy here.

use std::any::Any;
use std::cell::Cell;

use bevy_ecs::change_detection::Tick;
use bevy_ecs::prelude::{DetectChanges, Resource, World};

use crate::type_map::TypeMap;

#[derive(Default)]
pub(super) struct HeldResources(TypeMap<Held>);

struct Held {
    /// A [`Version`] of the resource's type, or `()` before the first is made.
    copy: Box<dyn Any + Send + Sync>,
    renew: fn(&mut Box<dyn Any + Send + Sync>, &World),
}

struct Version<R> {
    value: R,
    /// When the resource had last changed, as the copy was made.
    changed: Tick,
}

/// What one `Context` knows of the copies. Each has the bit of its position in the map.
#[derive(Default)]
pub(super) struct Freshness {
    /// Found equal to the resource, which nothing has had a chance to change since.
    current: Cell<u64>,
    /// Found to differ from the resource.
    outdated: Cell<u64>,
}

/// A copy beyond the 64th has no bit, so it is never made and never used.
const fn bit(position: usize) -> u64 {
    1_u64.unbounded_shl(position as u32)
}

fn renew<R: Resource + Clone>(copy: &mut Box<dyn Any + Send + Sync>, world: &World) {
    let Some(live) = world.get_resource_ref::<R>() else { return };
    let changed = live.last_changed();
    match copy.downcast_mut::<Version<R>>() {
        Some(old) => {
            old.value.clone_from(&live);
            old.changed = changed;
        }
        None => *copy = Box::new(Version { value: R::clone(&live), changed }),
    }
}

impl Freshness {
    /// Notes that any resource may change.
    #[inline]
    pub(super) fn doubt_all(&self) {
        self.current.set(0);
    }
}

impl HeldResources {
    pub(super) fn add<R: Resource + Clone>(&mut self) {
        self.0.position_or_insert::<R>(|| Held { copy: Box::new(()), renew: renew::<R> });
    }

    /// The copy of `R`, if there is one and it is as the resource is.
    #[inline(always)]
    pub(super) fn get<R: Resource>(&self, world: &World, freshness: &Freshness) -> Option<&R> {
        let (position, held) = self.0.find::<R>()?;
        let version = held.copy.downcast_ref::<Version<R>>();
        let is_current = freshness.current.get() & bit(position) != 0
            || Self::compare(version, world, freshness, bit(position));
        Some(&version.filter(|_| is_current)?.value)
    }

    #[inline(never)]
    fn compare<R: Resource>(
        version: Option<&Version<R>>,
        world: &World,
        freshness: &Freshness,
        bit: u64,
    ) -> bool {
        let is_current = freshness.outdated.get() & bit == 0
            && version
                .zip(world.get_resource_ref::<R>())
                .is_some_and(|(version, live)| version.changed == live.last_changed());
        let set = if is_current { &freshness.current } else { &freshness.outdated };
        set.set(set.get() | bit);
        is_current
    }

    /// Notes that `R` may change.
    #[inline]
    pub(super) fn doubt<R: Resource>(&self, freshness: &Freshness) {
        if let Some((position, _)) = self.0.find::<R>() {
            freshness.current.set(freshness.current.get() & !bit(position));
        }
    }

    /// Copies again the resources that were found to have changed.
    #[inline]
    pub(super) fn renew(&mut self, world: &mut World, freshness: &Freshness) {
        let outdated = freshness.outdated.take();
        if outdated != 0 {
            for (position, held) in self.0.values_mut().enumerate() {
                if outdated & bit(position) != 0 {
                    (held.renew)(&mut held.copy, world);
                }
            }
            // So that the next write has another tick than the one that was copied.
            world.increment_change_tick();
        }
    }
}
