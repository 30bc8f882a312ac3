//! How much of an adventure a player can get to.

/// How many of an adventure's rooms can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    reachable: usize,
    total: usize,
}

impl Reach {
    /// So many rooms, out of `total`.
    pub const fn new(reachable: usize, total: usize) -> Self {
        Self { reachable, total }
    }

    /// The rooms that a player can get to from the first.
    pub const fn reachable(self) -> usize {
        self.reachable
    }

    /// All the rooms that there are.
    pub const fn total(self) -> usize {
        self.total
    }

    /// Whether every room can be reached.
    pub const fn is_complete(self) -> bool {
        self.reachable == self.total
    }
}
