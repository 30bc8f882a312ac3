//! Kinds of item, as a table writes them.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use grond_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::aiming::Shape;
use crate::effects::Effect;
use crate::table::name_by_key;

/// The key of a kind of item. Where the file that it is read from has a table `items`, it must be
/// a key of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename = "row of items")]
pub struct ItemKey(pub Key);

impl ItemKey {
    /// A key that is written in the source, under the limits of [`Key::new`].
    pub const fn new(key: &str) -> Self {
        Self(Key::new(key))
    }
}

impl fmt::Display for ItemKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The key of a list of [`Looks`](super::Looks). Where the file that it is read from has a table
/// `looks`, it must be a key of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename = "row of looks")]
pub struct LooksKey(pub Key);

/// What a kind of item is and does. Only its `glyph` must be written.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ItemKind {
    /// What one is called. Unless it is written, it is the key, with spaces for `_`.
    #[serde(default)]
    pub name: String,
    /// How it is drawn.
    pub glyph: Glyph,
    /// What looking at one tells, once its kind is known.
    #[serde(default)]
    pub description: String,
    /// The looks that it takes one of until it is [identified](super::ItemRules::identification).
    pub looks: Option<LooksKey>,
    /// How many are made together. With none, one is.
    pub count: Option<Dice>,
    /// What using one does.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// Whom the effects reach: the user, unless it is written.
    #[serde(default)]
    pub shape: Shape,
    /// How often one can be used. Such items never stack. With none, using one uses it up.
    pub charges: Option<Dice>,
    /// Makes it a missile, if its shape is a shot: one is thrown, breaks at this percentage of its
    /// hits, and otherwise lies where its flight ends.
    pub breaks: Option<u8>,
    /// Where it is worn, such as `body`. Any word will do, and each slot holds one item.
    pub slot: Option<Key>,
    /// Other slots that it leaves no room in, as a two-handed sword leaves none for a shield.
    #[serde(default)]
    pub also_fills: Vec<Key>,
    /// What it adds to its wearer's stats.
    #[serde(default)]
    pub bonuses: BTreeMap<Stat, i32>,
    /// What its wearer strikes with, where the game's combat heeds weapons.
    pub weapon: Option<WeaponDice>,
    /// What one weighs.
    #[serde(default)]
    pub weight: i32,
    /// What one costs.
    #[serde(default)]
    pub price: u32,
    /// How good a bot takes it to be in its slot, in place of the sum of its bonuses and its
    /// weapon's mean damage.
    pub rating: Option<i32>,
}

/// A weapon's damage: `{ dice = 1, sides = 8 }`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct WeaponDice {
    /// How many dice.
    pub dice: u8,
    /// How many sides each has.
    pub sides: u16,
}

impl ItemKind {
    /// Whether it is used on a target.
    pub(super) const fn is_aimed(&self) -> bool {
        !matches!(self.shape, Shape::Caster | Shape::Ball(_))
    }
}

/// The kinds of item, by key: `[items.KEY]`. A clone shares them.
#[derive(Resource, Clone, Debug, Default, Deserialize)]
#[serde(from = "BTreeMap<Key, ItemKind>")]
pub struct ItemKinds(Arc<[(ItemKey, ItemKind)]>);

impl From<BTreeMap<Key, ItemKind>> for ItemKinds {
    fn from(kinds: BTreeMap<Key, ItemKind>) -> Self {
        let named = kinds.into_iter().map(|(key, mut kind)| {
            name_by_key(&mut kind.name, key);
            (ItemKey(key), kind)
        });
        Self(named.collect())
    }
}

impl ItemKinds {
    /// The kind with that key.
    pub fn get(&self, key: ItemKey) -> Option<&ItemKind> {
        Some(&self.0[usize::from(self.number(key)?)].1)
    }

    /// Every kind, in the order of their keys.
    pub fn iter(&self) -> impl Iterator<Item = (ItemKey, &ItemKind)> + Clone {
        self.0.iter().map(|(key, kind)| (*key, kind))
    }

    /// A kind's position.
    pub(super) fn number(&self, key: ItemKey) -> Option<u16> {
        self.0.binary_search_by_key(&key, |(key, _)| *key).ok()?.try_into().ok()
    }
}
