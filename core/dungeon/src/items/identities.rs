//! Which look each kind of item has in this game, and which kinds the player can name.

use std::collections::{BTreeMap, BTreeSet};

use grond_engine::prelude::*;
use serde::{Deserialize, Serialize};

/// Each kind's look, and the kinds that the player knows. Both go by their positions in a game's
/// tables. [`identification`](super::ItemRules::identification) keeps one, and so may a game with
/// tables of its own.
///
/// ```
/// use grond_core::dungeon::Identities;
/// use grond_core::prelude::*;
///
/// let (looks, kinds) = (["potion", "potion"], [Some("potion"), None, Some("potion")]);
/// let mut identities = Identities::dealt(looks, kinds, &mut Stream::new(1, "looks"));
/// assert_ne!(identities.look(0), identities.look(2));
/// assert_eq!(identities.look(1), None);
/// assert!(identities.learn(0) && identities.knows(0));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identities {
    known: BTreeSet<u16>,
    /// By kind.
    #[serde(alias = "guises")]
    looks: Vec<Option<u16>>,
}

impl Identities {
    /// Shuffles the looks of each group, and deals them to its kinds. `looks` gives the group of
    /// each look, and `kinds` that of each kind. If there are too few, some kinds look alike.
    pub fn dealt<G: Ord>(
        looks: impl IntoIterator<Item = G>,
        kinds: impl IntoIterator<Item = Option<G>>,
        dice: &mut Stream,
    ) -> Self {
        let mut decks = BTreeMap::<G, Vec<u16>>::new();
        (0..=u16::MAX)
            .zip(looks)
            .for_each(|(look, group)| decks.entry(group).or_default().push(look));
        decks.values_mut().for_each(|deck| dice.shuffle(deck));
        let looks = kinds.into_iter().map(|group| {
            let deck = decks.get_mut(&group?)?;
            deck.rotate_left(1);
            deck.first().copied()
        });
        Self { known: BTreeSet::new(), looks: looks.collect() }
    }

    /// The look that a kind was dealt, even if the player knows the kind by now.
    pub fn look(&self, kind: u16) -> Option<u16> {
        *self.looks.get(usize::from(kind))?
    }

    /// Whether the player has learnt the kind.
    pub fn knows(&self, kind: u16) -> bool {
        self.known.contains(&kind)
    }

    /// The kinds that the player has learnt, in order.
    pub fn known(&self) -> impl Iterator<Item = u16> {
        self.known.iter().copied()
    }

    /// Has the player know a kind, and says whether that is news.
    pub fn learn(&mut self, kind: u16) -> bool {
        self.known.insert(kind)
    }
}
