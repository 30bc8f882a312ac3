//! A list that only grows, and whose clones share what they have in common.

use std::sync::Arc;
use std::{fmt, iter};

/// A linked list from the last item back. Cloning it and pushing onto it take constant time.
pub(super) struct History<T>(Option<Arc<Link<T>>>);

struct Link<T> {
    item: T,
    before: History<T>,
}

impl<T> History<T> {
    pub(super) const fn new() -> Self {
        Self(None)
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub(super) fn push(&mut self, item: T) {
        self.0 = Some(Arc::new(Link { item, before: Self(self.0.take()) }));
    }

    /// The items, from the first on.
    pub(super) fn iter(&self) -> std::vec::IntoIter<&T> {
        let links = iter::successors(self.0.as_deref(), |link| link.before.0.as_deref());
        let mut items: Vec<_> = links.map(|link| &link.item).collect();
        items.reverse();
        items.into_iter()
    }
}

impl<T> Drop for History<T> {
    fn drop(&mut self) {
        // A loop, since the recursion of a derived drop would overflow the stack on a long list.
        while let Some(mut link) = self.0.take().and_then(Arc::into_inner) {
            self.0 = link.before.0.take();
        }
    }
}

impl<T> Clone for History<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: PartialEq> PartialEq for History<T> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<T: Eq> Eq for History<T> {}

impl<T: fmt::Debug> fmt::Debug for History<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clones_share_their_past_and_grow_apart() {
        let (item, mut history) = (Arc::new(0), History::new());
        history.push(item.clone());
        let mut clones = vec![history.clone(); 1000];
        assert_eq!(Arc::strong_count(&item), 2);
        clones[0].push(Arc::new(1));
        history.push(Arc::new(2));
        let items = |history: &History<Arc<i32>>| Vec::from_iter(history.iter().map(|it| **it));
        assert_eq!(
            [&clones[0], &clones[1], &history].map(items),
            [vec![0, 1], vec![0], vec![0, 2]]
        );
        drop((clones, history));
        assert_eq!(Arc::strong_count(&item), 1);
    }

    #[test]
    fn a_long_history_is_compared_and_dropped_without_recursion() {
        let mut history = History::new();
        (0..1_000_000).for_each(|item| history.push(item));
        assert!(history == history.clone());
    }
}
