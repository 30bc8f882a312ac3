//! A map from types to values, for the lookups that every intent and event makes.

use std::any::TypeId;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

/// Keeps one value for each type, at a position that never changes. A type's hash is a constant,
/// so most lookups are a mask and one comparison.
#[derive(Debug)]
pub(crate) struct TypeMap<V> {
    /// Open addressing into `entries`. The length is a power of two, and most are `VACANT`.
    buckets: Vec<u32>,
    entries: Vec<(TypeId, V)>,
}

const VACANT: u32 = u32::MAX;

impl<V> Default for TypeMap<V> {
    fn default() -> Self {
        Self { buckets: vec![VACANT; 16], entries: Vec::new() }
    }
}

impl<V> TypeMap<V> {
    /// The bucket where the type is, or would go.
    #[inline(always)]
    fn bucket(&self, key: TypeId) -> usize {
        let mut bucket = FxBuildHasher.hash_one(key) as usize;
        loop {
            bucket &= self.buckets.len() - 1;
            match self.entries.get(self.buckets[bucket] as usize) {
                Some((other, _)) if *other != key => bucket += 1,
                _ => return bucket,
            }
        }
    }

    /// The position and the value of `T`.
    #[inline(always)]
    pub(crate) fn find<T: 'static>(&self) -> Option<(usize, &V)> {
        let position = self.buckets[self.bucket(TypeId::of::<T>())] as usize;
        Some((position, &self.entries.get(position)?.1))
    }

    /// The position of `T`, which is added if it is new.
    #[inline]
    pub(crate) fn position_or_insert<T: 'static>(&mut self, make: impl FnOnce() -> V) -> usize {
        match self.find::<T>() {
            Some((position, _)) => position,
            None => self.insert(TypeId::of::<T>(), make()),
        }
    }

    #[cold]
    fn insert(&mut self, key: TypeId, value: V) -> usize {
        self.entries.push((key, value));
        let (count, mut first) = (self.entries.len(), self.entries.len() - 1);
        if 4 * count > self.buckets.len() {
            (self.buckets, first) = (vec![VACANT; 2 * self.buckets.len()], 0);
        }
        for position in first..count {
            let bucket = self.bucket(self.entries[position].0);
            self.buckets[bucket] = position as u32;
        }
        count - 1
    }

    #[inline]
    pub(crate) fn get(&self, position: usize) -> Option<&V> {
        Some(&self.entries.get(position)?.1)
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, position: usize) -> Option<&mut V> {
        Some(&mut self.entries.get_mut(position)?.1)
    }

    pub(crate) fn values_mut(&mut self) -> impl Iterator<Item = &mut V> {
        self.entries.iter_mut().map(|(_, value)| value)
    }
}
