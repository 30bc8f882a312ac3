//! What the bot remembers of one map.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::ItemId;
use crate::prelude::*;

/// How often it uses, wears or pays for one item on a level. It may be that nothing comes of it.
const MOST_CHORES: u32 = 8;

#[derive(Default)]
pub(super) struct LevelNotes {
    /// The tile on which it arrived.
    pub(super) entry: Option<Pos>,
    pub(super) steps: u32,
    pub(super) is_explored: bool,
    /// How often it has waited for wanderers.
    pub(super) waits: u32,
    /// The steps that it has spent on getting to a thing, or past it.
    pub(super) tries: BTreeMap<Id, u32>,
    chores: BTreeMap<Id, u32>,
    /// How often it has searched from a tile, or forced its door.
    pub(super) efforts: BTreeMap<Pos, u32>,
    /// How often it has found someone peaceful in its way on a tile.
    pub(super) jostles: BTreeMap<Pos, u32>,
    /// How often it has talked to each person.
    pub(super) chats: BTreeMap<Id, u32>,
    /// What lies about and is not wanted.
    pub(super) passed_over: BTreeSet<Id>,
    /// What it has offered to a shop.
    pub(super) offered: BTreeSet<(Option<ItemId>, Category)>,
    /// The steps that it has spent on each enemy: in all, and since they last came to blows.
    pub(super) foes: BTreeMap<Id, (u32, u32)>,
    /// The stairs that it is running to, and the step at which it gives that up.
    pub(super) flight: Option<(Pos, u32)>,
    pub(super) flights: u32,
    /// The narrow place in which it means to fight, and the step at which it gives that up.
    pub(super) stand: Option<(Pos, u32)>,
    pub(super) stands: u32,
    /// The steps for which it still looks for an unseen attacker, and the way that it tries.
    pub(super) unseen: u32,
    pub(super) guess: usize,
}

impl LevelNotes {
    /// Counts a step spent on a thing, and returns how many that makes.
    pub(super) fn count(&mut self, thing: Id) -> u32 {
        let tries = self.tries.entry(thing).or_default();
        *tries += 1;
        *tries
    }

    /// An action with an item of its own, unless it has had too many.
    pub(super) fn chore(
        &mut self,
        item: Id,
        action: impl FnOnce() -> Option<Action>,
    ) -> Option<Action> {
        let done = self.chores.entry(item).or_default();
        let action = (*done < MOST_CHORES).then(action)??;
        *done += 1;
        Some(action)
    }
}
