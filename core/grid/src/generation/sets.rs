//! Keeping track of which parts of a map are joined already.

/// Disjoint sets of the numbers below some count (union-find).
pub struct Sets {
    /// Each member's link towards its set's root; at a root, the set's size, negated.
    links: Vec<i32>,
    count: usize,
}

impl Sets {
    /// `count` sets of one member each.
    pub fn new(count: usize) -> Self {
        Self { links: vec![-1; count], count }
    }

    /// How many sets there are now.
    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// Merges the sets of `a` and `b`, and says whether they were apart.
    #[inline]
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a == b {
            return false;
        }
        let (larger, smaller) = if self.links[a] <= self.links[b] { (a, b) } else { (b, a) };
        self.links[larger] += self.links[smaller];
        self.links[smaller] = larger as i32;
        self.count -= 1;
        true
    }

    /// Finds the root, and halves the way to it for next time.
    #[inline]
    pub fn root(&mut self, mut member: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.links[member]) {
            let Ok(grandparent) = usize::try_from(self.links[parent]) else {
                return parent;
            };
            self.links[member] = grandparent as i32;
            member = grandparent;
        }
        member
    }
}
