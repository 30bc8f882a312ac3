//! Copies of resources that rules read often and seldom change. Bevy takes several times as long
//! to find a resource as it takes to find its copy here.

use std::any::Any;
use std::cell::Cell;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use bevy_ecs::change_detection::Tick;
use bevy_ecs::component::ComponentId;
use bevy_ecs::prelude::{DetectChanges, Resource, World};

use crate::type_map::TypeMap;

#[derive(Debug, Default)]
pub(crate) struct HeldResources {
    copies: TypeMap<Held>,
    /// A bit for each copy that a reader found to differ from its resource.
    outdated: AtomicU64,
}

#[derive(Debug)]
struct Held {
    id: ComponentId,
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
pub(crate) struct Freshness {
    /// Found equal to the resource, which nothing has had a chance to change since.
    current: Cell<u64>,
}

/// A copy beyond the 64th has no bit, so it is never made and never used.
#[inline(always)]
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

/// A clone holds the same resources, and makes its own copies when they are first read.
impl Clone for HeldResources {
    fn clone(&self) -> Self {
        let copies = self.copies.map(|held| Held { copy: Box::new(()), ..*held });
        Self { copies, outdated: AtomicU64::new(0) }
    }
}

impl Freshness {
    /// Notes that the resources with these bits may change.
    #[inline]
    pub(crate) fn doubt(&self, bits: u64) {
        self.current.set(self.current.get() & !bits);
    }
}

impl HeldResources {
    pub(crate) fn add<R: Resource + Clone>(&mut self, id: ComponentId) {
        self.copies.position_or_insert::<R>(|| Held { id, copy: Box::new(()), renew: renew::<R> });
    }

    /// The copy of `R`, if there is one and it is as the resource is.
    #[inline(always)]
    pub(crate) fn get<R: Resource>(&self, world: &World, freshness: &Freshness) -> Option<&R> {
        let (position, held) = self.copies.find::<R>()?;
        let version = held.copy.downcast_ref::<Version<R>>();
        let is_current = freshness.current.get() & bit(position) != 0
            || self.compare(version, world, freshness, bit(position));
        Some(&version.filter(|_| is_current)?.value)
    }

    #[inline(never)]
    fn compare<R: Resource>(
        &self,
        version: Option<&Version<R>>,
        world: &World,
        freshness: &Freshness,
        bit: u64,
    ) -> bool {
        let is_current = self.outdated.load(Relaxed) & bit == 0
            && version
                .zip(world.get_resource_ref::<R>())
                .is_some_and(|(version, live)| version.changed == live.last_changed());
        if is_current {
            freshness.current.set(freshness.current.get() | bit);
        } else {
            self.outdated.store(self.outdated.load(Relaxed) | bit, Relaxed);
        }
        is_current
    }

    /// Whether a reader has found that a resource has changed.
    #[inline]
    pub(crate) fn has_outdated(&self) -> bool {
        self.outdated.load(Relaxed) != 0
    }

    /// Copies again the resources that were found to have changed.
    pub(crate) fn renew(&mut self, world: &mut World) {
        let outdated = std::mem::take(self.outdated.get_mut());
        for (position, held) in self.copies.values_mut().enumerate() {
            if outdated & bit(position) != 0 {
                (held.renew)(&mut held.copy, world);
            }
        }
        // So that the next write has another tick than the one that was copied.
        world.increment_change_tick();
    }

    /// The bit of `R`, or 0 if it is not held.
    #[inline(always)]
    pub(crate) fn bit_of<R: Resource>(&self) -> u64 {
        self.copies.find::<R>().map_or(0, |(position, _)| bit(position))
    }

    pub(crate) fn bits_where(&self, is_wanted: impl Fn(ComponentId) -> bool) -> u64 {
        let is_wanted = |at: &usize| self.copies.get(*at).is_some_and(|it| is_wanted(it.id));
        (0..u64::BITS as usize).filter(is_wanted).map(bit).sum()
    }
}
