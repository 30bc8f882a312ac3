//! A map from ids to values, which seldom hashes.

use rustc_hash::FxHashMap;

use super::Id;

/// Ids are issued in sequence, so the low bits of those in play seldom clash, and index a table.
/// Its size follows the number of entries, however large the ids are.
#[derive(Clone, Debug)]
pub(super) struct IdMap<V> {
    /// Its length is a power of two.
    table: Vec<Option<(Id, V)>>,
    /// The entries that found their row of the table taken.
    overflow: FxHashMap<Id, V>,
    len: usize,
}

impl<V: Copy> Default for IdMap<V> {
    fn default() -> Self {
        Self::with_rows(2)
    }
}

impl<V: Copy> IdMap<V> {
    fn with_rows(rows: usize) -> Self {
        Self { table: vec![None; rows], overflow: FxHashMap::default(), len: 0 }
    }

    #[inline]
    fn row(&self, id: Id) -> usize {
        id.get() as usize & (self.table.len() - 1)
    }

    pub(super) const fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(super) fn get(&self, id: Id) -> Option<&V> {
        match &self.table[self.row(id)] {
            Some((found, value)) if *found == id => Some(value),
            _ => self.get_overflowed(id),
        }
    }

    #[inline(never)]
    fn get_overflowed(&self, id: Id) -> Option<&V> {
        self.overflow.get(&id)
    }

    pub(super) fn get_mut(&mut self, id: Id) -> Option<&mut V> {
        let row = self.row(id);
        match &mut self.table[row] {
            Some((found, value)) if *found == id => Some(value),
            _ => self.overflow.get_mut(&id),
        }
    }

    pub(super) fn insert(&mut self, id: Id, value: V) {
        if let Some(old) = self.get_mut(id) {
            return *old = value;
        }
        if 2 * self.len >= self.table.len() {
            let old = std::mem::replace(self, Self::with_rows(2 * self.table.len()));
            old.iter().for_each(|(id, value)| self.insert(id, value));
        }
        let row = self.row(id);
        match &mut self.table[row] {
            Some(_) => _ = self.overflow.insert(id, value),
            vacant => *vacant = Some((id, value)),
        }
        self.len += 1;
    }

    pub(super) fn remove(&mut self, id: Id) {
        let row = self.row(id);
        let in_table = self.table[row].take_if(|(found, _)| *found == id).is_some();
        self.len -= usize::from(in_table || self.overflow.remove(&id).is_some());
    }

    /// The entries, in an order that must not show.
    pub(super) fn iter(&self) -> impl Iterator<Item = (Id, V)> {
        let overflowed = self.overflow.iter().map(|(id, value)| (*id, *value));
        self.table.iter().flatten().copied().chain(overflowed)
    }
}
