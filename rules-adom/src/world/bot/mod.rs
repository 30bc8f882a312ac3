//! The bot called `smart`. It plays as a careful person does who knows the tables by heart, and
//! otherwise only what the game shows.
//!
//! Each step it does the first of these that applies:
//!
//! 1. It answers a question: [`answering`].
//! 2. It heals, prays or escapes, if death is near: [`surviving`].
//! 3. It gets out of deep water: [`walking`].
//! 4. It falls back to a corridor or the stairs, if the [`odds`] are bad: [`retreating`].
//! 5. It fights: [`fighting`].
//! 6. It pays, eats, dresses, studies and drops: [`equipment`], [`packing`], [`looting`].
//! 7. It rests.
//! 8. It loots and explores, and goes on to the next level that suits it: [`journey`].

mod answering;
mod equipment;
mod fighting;
mod journey;
mod knowledge;
mod looting;
mod notes;
mod odds;
mod packing;
mod retreating;
mod situation;
mod surviving;
#[cfg(test)]
mod tests;
mod usable;
mod walking;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use grond_core::combat::Attacked;
use grond_core::dungeon::Explorer;
use grond_core::stats::Damaged;

use self::fighting::MOST_STEPS_ON_A_FOE;
use self::knowledge::ReadSheet;
use self::notes::LevelNotes;
use self::situation::{RowsByKey, Situation};
use crate::content::SiteId;
use crate::prelude::*;
use crate::world::places::Whither;

/// After each so many steps on a level, it reconsiders the enemies and items that it had given up.
const RECONSIDER_EVERY: u32 = 500;
/// The steps that it gives to an enemy that hurts it, though it had given that enemy up.
const STEPS_TO_HIT_BACK: u32 = 20;
/// After so many steps on one level, or in all, it stops eating, so that its game ends.
const LONGEST_LEVEL: u32 = 6_000;
const LONGEST_GAME: u32 = 60_000;

#[derive(Default)]
struct Smart {
    rows: Option<Arc<RowsByKey>>,
    /// Whether it passes by the town and the side dungeons.
    is_direct: bool,
    steps: u32,
    place: Option<Whither>,
    level: LevelNotes,
    other_levels: BTreeMap<(SiteId, i32), LevelNotes>,
    /// The dungeon that it is working through, and the depth to which it has seen each.
    dungeon: Option<SiteId>,
    explored: BTreeMap<SiteId, i32>,
    is_climbing: bool,
    needs_town: bool,
    /// The unknown items that it has tried on.
    tried: BTreeSet<Id>,
    piety_spent: i32,
    /// The step of its last prayer that it could not be sure of.
    gambled: Option<u32>,
    /// The turn in which it last used each boost, and any hex.
    boosted: BTreeMap<String, u64>,
    hexed: u64,
    holds_fire_until: u32,
    /// The step at which it last changed its tactic.
    changed_tactic: u32,
    /// Whether another struck at it or hurt it in the last step, and whether it struck at anyone.
    was_attacked: bool,
    has_struck: bool,
    /// Whether its last step was an errand that left it where it was.
    is_held_up: bool,
    /// Where it set out from, if its last step was an errand.
    errand_from: Option<Pos>,
}

impl Smart {
    fn decide(&mut self, now: &Situation) -> Option<Action> {
        self.take_note_of_place(now);
        self.take_note_of_events(now);
        let battle = self.battle(now);
        let battle = battle.as_ref();
        (self.survive(now, battle))
            .or_else(|| self.swim(now))
            .or_else(|| self.retreat(now, battle))
            .or_else(|| self.fight(battle?))
            .or_else(|| self.lash_out(now))
            .or_else(|| self.settle_up(now))
            .or_else(|| self.recover(now))
            .or_else(|| self.see_to_pack(now))
            .or_else(|| self.lighten(now))
            .or_else(|| self.rest(now))
            .or_else(|| self.journey(now))
    }

    const fn has_given_up(&self) -> bool {
        self.level.steps > LONGEST_LEVEL || self.steps > LONGEST_GAME
    }

    /// Turns to its notes on the map that it is on. It keeps only those on dungeons.
    fn take_note_of_place(&mut self, now: &Situation) {
        let before = self.place.replace(now.me.place);
        if before != self.place {
            let notes = std::mem::take(&mut self.level);
            if let Some(Whither::Site(site, depth @ 1..)) = before {
                self.other_levels.insert((site, depth), notes);
            }
            if let Whither::Site(site, depth @ 1..) = now.me.place {
                self.level = self.other_levels.remove(&(site, depth)).unwrap_or_default();
                // It may be taking over a game that is under way.
                self.explored.entry(site).or_insert(depth - 1);
                self.dungeon.get_or_insert(site);
            }
            self.needs_town |= before.is_none() && now.me.is_overland && !self.is_direct;
            (self.level.entry, self.level.stand, self.level.flight) = (Some(now.here), None, None);
            self.level.passed_over.clear();
        }
        self.is_held_up = self.errand_from.take() == Some(now.here);
        self.steps += 1;
        self.level.steps += 1;
        if self.level.steps.is_multiple_of(RECONSIDER_EVERY) {
            self.level.foes.clear();
            self.level.jostles.clear();
            self.level.passed_over.clear();
        }
    }

    fn take_note_of_events(&mut self, now: &Situation) {
        (self.was_attacked, self.has_struck) = (false, false);
        for event in now.view.events() {
            let attack = event.get::<Attacked>();
            self.has_struck |= attack.is_some_and(|it| it.actor == Id::PLAYER);
            let blow = attack.filter(|it| it.target == Id::PLAYER);
            let wound = event.get::<Damaged>().filter(|it| it.target == Id::PLAYER);
            let Some(enemy) = blow.map(|it| it.actor).or(wound.and_then(|it| it.source)) else {
                continue;
            };
            self.was_attacked = true;
            if now.scene.actors.iter().any(|it| it.id == enemy) {
                // It never turns its back on one that does it harm.
                let foe = self.level.foes.entry(enemy).or_default();
                foe.idle = 0;
                if wound.is_some() {
                    foe.steps = foe.steps.min(MOST_STEPS_ON_A_FOE - STEPS_TO_HIT_BACK);
                }
            } else if blow.is_some_and(|it| it.weapon.is_none()) {
                self.level.unseen = 3;
            }
        }
    }
}

impl Bot for Smart {
    fn choose(&mut self, view: View) -> Option<Action> {
        let me = view.inquire(ReadSheet);
        if let Some(prompt) = view.prompt() {
            return self.answer(view, &prompt, me.as_ref());
        }
        let scene = &view.glance();
        let seen = me.as_ref().zip(scene.map.as_ref()).zip(scene.player.pos);
        let decided = seen.and_then(|((me, map), here)| {
            let rows =
                &Arc::clone(self.rows.get_or_insert_with(|| RowsByKey::of(&me.tables).into()));
            let now = Situation { view, scene, map, here, me, tables: &me.tables, rows };
            self.decide(&now).filter(|it| view.accepts(it)).or_else(|| now.stagger())
        });
        decided.or_else(|| view.legal_actions().pop())
    }
}

/// The bot called `explorer`: the kit's, once it has been led across the wilderness to the dungeon.
struct Guided {
    guide: Smart,
    explorer: Explorer,
}

impl Bot for Guided {
    fn choose(&mut self, view: View) -> Option<Action> {
        let is_below = view.glance().field("depth").is_some_and(|depth| depth.value > 0);
        if is_below { self.explorer.choose(view) } else { self.guide.choose(view) }
    }
}

pub(crate) fn install(rules: &mut Rules) {
    knowledge::install(rules);
    rules.bot("smart", Smart::default).explorer(|| Guided {
        guide: Smart { is_direct: true, ..Smart::default() },
        explorer: Explorer::default(),
    });
}
