//! What the bot carries, as `inventory` lists it, and what it has learned of magic items.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use grond_core::events::Report;

use crate::GearKind;
use crate::prelude::*;
use crate::world::{ListedArms, Shown};

/// It keeps its best weapon, and one for when that breaks.
const WEAPONS_KEPT: usize = 2;

#[derive(Default)]
pub(super) struct Equipment {
    /// What it held when it last looked, unless it must look again.
    listed: Option<Vec<Id>>,
    /// The best first.
    weapons: Vec<Piece>,
    armour: Vec<Piece>,
    broken: Vec<String>,
    /// All that it has ever held.
    finds: BTreeSet<Id>,
    /// What it has put down on purpose.
    spurned: BTreeSet<Id>,
    /// The `use` that it has just tried.
    trying: Option<Action>,
    /// Those that healed it, and those that did not.
    remedies: BTreeSet<Action>,
    duds: BTreeSet<Action>,
}

struct Piece {
    name: String,
    merit: i64,
    is_in_use: bool,
}

impl Equipment {
    pub(super) fn observe(&mut self, scene: &Scene, events: &[Report]) {
        let mut notices = events.iter().filter_map(Report::get::<Notice>).map(|it| it.what);
        if let Some(action) = self.trying.take() {
            let has_healed = notices.clone().any(|what| ["healed", "regenerating"].contains(&what));
            if has_healed { &mut self.remedies } else { &mut self.duds }.insert(action);
        }
        let held: Vec<Id> = scene.inventory.iter().map(|item| item.id).collect();
        self.finds.extend(&held);
        if let Some(arms) = events.iter().find_map(|it| it.get::<Shown>()?.arms.as_ref()) {
            self.read(scene, arms);
            self.listed = Some(held);
        } else if self.listed.as_ref() != Some(&held)
            || notices.any(|what| ["broke", "ready", "wear"].contains(&what))
        {
            self.listed = None;
        }
    }

    fn read(&mut self, scene: &Scene, arms: &[ListedArms]) {
        (self.weapons, self.armour, self.broken) = Default::default();
        for &ListedArms { id, kind, is_broken, is_in_use } in arms {
            let Some(item) = scene.inventory.iter().find(|item| item.id == id) else { continue };
            let piece = |merit| Piece { name: item.name.to_string(), merit, is_in_use };
            match kind {
                _ if is_broken => self.broken.push(item.name.to_string()),
                GearKind::Weapon { bonus, dice, sides } => {
                    let damage = i64::from(dice) * (i64::from(sides) + 1);
                    self.weapons.push(piece(damage.saturating_mul(i64::from(bonus) + 20)));
                }
                GearKind::Armour { bonus } => self.armour.push(piece(bonus.into())),
                _ => {}
            }
        }
        for pieces in [&mut self.weapons, &mut self.armour] {
            pieces.sort_by_key(|piece| Reverse((piece.merit, piece.is_in_use)));
        }
    }

    pub(super) fn finds(&self) -> usize {
        self.finds.len()
    }

    pub(super) const fn is_armed(&self) -> bool {
        !self.weapons.is_empty()
    }

    pub(super) fn wants(&self, item: Id) -> bool {
        !self.spurned.contains(&item)
    }

    /// Looks at its pack if that has changed, and puts the best of it to use.
    pub(super) fn upkeep(&self) -> Option<Action> {
        let improve = |(verb, pieces): (&str, &Vec<Piece>)| {
            pieces.first().filter(|best| !best.is_in_use).map(|best| Action::with(verb, &best.name))
        };
        match self.listed {
            None => Some(Action::new("inventory")),
            Some(_) => {
                [("ready", &self.weapons), ("wear", &self.armour)].into_iter().find_map(improve)
            }
        }
    }

    /// Drops what it has no more use for, unless the name could mean something better.
    pub(super) fn discard(&mut self, scene: &Scene) -> Option<Action> {
        let spare = self.weapons.iter().skip(WEAPONS_KEPT).chain(self.armour.iter().skip(1));
        let only_one = |name: &String| {
            let mut named = scene.inventory.iter().filter(|item| item.name == name);
            named.next().filter(|_| named.next().is_none())
        };
        let item = spare.map(|piece| &piece.name).chain(&self.broken).find_map(only_one)?;
        self.spurned.insert(item.id);
        Some(Action::with("drop", &item.name))
    }

    /// Of the magic at hand, what has healed it before, or else what it has yet to try.
    pub(super) fn remedy(&mut self, mut at_hand: Vec<Action>) -> Option<Action> {
        at_hand.retain(|action| !self.duds.contains(action));
        self.trying = at_hand.into_iter().max_by_key(|action| self.remedies.contains(action));
        self.trying.clone()
    }
}
