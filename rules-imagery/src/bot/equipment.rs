//! What the bot carries, as `inventory` lists it, and what it has learned of magic items.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use grond_core::prelude::*;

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
    pub(super) fn observe(&mut self, scene: &Scene, messages: &[String]) {
        let told =
            |words: &[&str]| messages.iter().any(|told| words.iter().any(|it| told.contains(it)));
        if let Some(action) = self.trying.take() {
            if told(&["wounds"]) { &mut self.remedies } else { &mut self.duds }.insert(action);
        }
        let held: Vec<Id> = scene.inventory.iter().map(|item| item.id).collect();
        self.finds.extend(&held);
        if let Some(sheet) =
            messages.iter().find(|it| it.starts_with("You have ") && it.contains(" gold"))
        {
            self.read(sheet);
            self.listed = Some(held);
        } else if self.listed.as_ref() != Some(&held)
            || told(&["breaks!", "You ready", "You put on"])
        {
            self.listed = None;
        }
    }

    /// Reads lines such as `  axe (weapon 1d10, bonus 15, 300 hp, weight 20), ready`.
    fn read(&mut self, sheet: &str) {
        (self.weapons, self.armour, self.broken) = Default::default();
        for (name, facts) in sheet.lines().filter_map(|line| line.trim().rsplit_once(" (")) {
            let numbers = facts.split(|c: char| !c.is_ascii_digit());
            let numbers: Vec<i64> = numbers.filter_map(|digits| digits.parse().ok()).collect();
            let is_in_use = facts.contains(", ready") || facts.contains(", worn");
            let piece = |merit| Piece { name: name.to_owned(), merit, is_in_use };
            match (facts.split([' ', ',']).next(), numbers.as_slice()) {
                (Some("weapon" | "armour"), _) if facts.contains("broken") => {
                    self.broken.push(name.to_owned())
                }
                (Some("weapon"), &[dice, sides, bonus, ..]) => {
                    self.weapons.push(piece((dice * (sides + 1)).saturating_mul(bonus + 20)));
                }
                (Some("armour"), &[bonus, ..]) => self.armour.push(piece(bonus)),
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
