//! The state of an item that a list shows beside its name.

use std::fmt;

/// What to say of an item beside its name. It displays as `worn, lit`, or as nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marks {
    /// It is on its bearer's body.
    pub worn: bool,
    /// It is in hand, to fight or work with.
    pub ready: bool,
    /// It is burning.
    pub lit: bool,
    /// It still belongs to a shop.
    pub unpaid: bool,
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { worn, ready, lit, unpaid } = *self;
        let all = [(worn, "worn"), (ready, "ready"), (lit, "lit"), (unpaid, "unpaid")];
        let words: Vec<_> =
            all.into_iter().filter_map(|(holds, word)| holds.then_some(word)).collect();
        f.pad(&words.join(", "))
    }
}
