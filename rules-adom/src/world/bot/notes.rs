//! What the bot remembers of one map.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::ItemId;
use crate::prelude::*;

/// How often it uses, wears or pays for one item on a level. It may be that nothing comes of it.
const MOST_CHORES: u32 = 8;

/// The steps that it has spent on one enemy.
#[derive(Clone, Copy, Default)]
pub(super) struct FoeNotes {
    pub(super) steps: u32,
    /// Those since they last came to blows.
    pub(super) idle: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Retreat {
    pub(super) to: Pos,
    /// The step at which it gives that up.
    pub(super) until: u32,
}

/// Adds one to a count, and returns how many that makes.
pub(super) fn count<K: Ord>(counts: &mut BTreeMap<K, u32>, key: K) -> u32 {
    *counts.entry(key).and_modify(|it| *it += 1).or_insert(1)
}

#[derive(Default)]
pub(super) struct LevelNotes {
    /// The tile on which it arrived.
    pub(super) entry: Option<Pos>,
    pub(super) steps: u32,
    pub(super) is_explored: bool,
    /// How often it has waited for wanderers.
    pub(super) waits: u32,
    /// The steps that it has spent on getting to an item, a person or an altar.
    pub(super) approaches: BTreeMap<Id, u32>,
    /// How often it has tried to change places with each person.
    pub(super) swaps: BTreeMap<Id, u32>,
    chores: BTreeMap<Id, u32>,
    /// How often it has searched from a tile.
    pub(super) searches: BTreeMap<Pos, u32>,
    /// How often it has tried to get through the door on a tile.
    pub(super) door_tries: BTreeMap<Pos, u32>,
    /// How often it has found someone peaceful in its way on a tile.
    pub(super) jostles: BTreeMap<Pos, u32>,
    /// How often it has talked to each person.
    pub(super) chats: BTreeMap<Id, u32>,
    /// What it has seen and did not want, or could not reach, since it last reconsidered.
    pub(super) passed_over: BTreeSet<Id>,
    pub(super) dropped: BTreeSet<Id>,
    /// What it has offered to a shop.
    pub(super) offered: BTreeSet<(Option<ItemId>, Category)>,
    pub(super) foes: BTreeMap<Id, FoeNotes>,
    /// To the stairs.
    pub(super) flight: Option<Retreat>,
    pub(super) flights: u32,
    /// To a narrow place in which it means to fight.
    pub(super) stand: Option<Retreat>,
    pub(super) stands: u32,
    /// The steps for which it still looks for an unseen attacker, and the way that it tries.
    pub(super) unseen: u32,
    pub(super) guess: usize,
}

impl LevelNotes {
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
