//! The states of one game that are worth going on from, and the choice of the next.
//!
//! A state is kept for as long as it holds a title: it is the best that is known to stand in some
//! part of a level, to carry some item, to follow some event, and so on.

use std::collections::BTreeMap;

use grond_engine::prelude::Stream;
use rustc_hash::FxHashMap;

use super::aim::{Aim, ByAim};
use super::atlas::Atlas;
use super::state::State;
use super::tally::draw;
use crate::checker::zone::Zone;

/// The most states that are kept of one game, and the most titles that are remembered.
const MOST_STATES: usize = 1500;
const MOST_TITLES: usize = 200_000;
/// How many times the merit of its holder it takes to win a title.
const CLEARLY_BETTER: f32 = 1.15;

/// A state's bid for a title.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub(super) title: u64,
    pub(super) merit: f32,
    /// How good a start the holder is for trying things, and for getting further.
    pub(super) interest: f32,
    pub(super) drive: f32,
}

struct Entry {
    state: State,
    claims: Vec<Claim>,
    interest: f32,
    drive: f32,
    /// How often it was gone on from, for each aim.
    picks: ByAim<f32>,
}

impl Entry {
    fn weigh_claims(&mut self) {
        let most = |of: fn(&Claim) -> f32| self.claims.iter().map(of).fold(0.0, f32::max);
        (self.interest, self.drive) = (most(|it| it.interest), most(|it| it.drive));
    }

    fn weight(&self, aim: Aim) -> f32 {
        let (State { health, fitness, .. }, tried) = (&self.state, 1.0 + self.picks[aim as usize]);
        let worth = match aim {
            Aim::Dive | Aim::Grow => self.drive * health * health * fitness * fitness,
            Aim::Experiment => self.interest * (0.2 + fitness),
            Aim::Walkthrough => *fitness,
        };
        worth / (tried * tried)
    }
}

#[derive(Default)]
pub(super) struct Archive {
    /// By number, the oldest first.
    entries: Vec<(u64, Entry)>,
    added: u64,
    /// The merit of each title's holder, and the holder's number.
    titles: FxHashMap<u64, (f32, u64)>,
    pub(super) atlas: Atlas,
    /// The most progress and the greatest depth of any state.
    furthest: (Option<i64>, i32),
}

impl Archive {
    /// How far the game has got, to compare it with another.
    pub(super) fn reach(&self) -> impl Ord + use<> {
        (self.furthest, self.atlas.len())
    }

    /// The depth of the state that has got furthest.
    pub(super) const fn depth(&self) -> i32 {
        self.furthest.1
    }

    pub(super) fn knows(&self, title: u64) -> bool {
        self.titles.contains_key(&title)
    }

    /// The merit that it takes to win a title.
    pub(super) fn bar(&self, title: u64) -> f32 {
        match self.titles.get(&title) {
            Some((merit, _)) => Self::bar_over(*merit),
            None if self.titles.len() >= MOST_TITLES => f32::INFINITY,
            None => 0.0,
        }
    }

    pub(super) fn bar_over(merit: f32) -> f32 {
        merit * CLEARLY_BETTER
    }

    /// Keeps the state, if it wins any of the titles that it claims.
    pub(super) fn offer(&mut self, state: State, mut claims: Vec<Claim>) {
        claims.retain(|claim| claim.merit > self.bar(claim.title));
        if claims.is_empty() {
            return;
        }
        self.added += 1;
        // A state that only improves on others takes over a part of what was spent on them.
        let mut tried = f32::INFINITY;
        for claim in &mut claims {
            let old = self.titles.insert(claim.title, (claim.merit, self.added));
            let old = old.and_then(|(_, holder)| self.strip(holder, claim));
            tried = tried.min(old.unwrap_or(0.0));
        }
        self.atlas.note(&state);
        self.furthest = self.furthest.max((state.progress, state.zone.depth));
        let mut entry =
            Entry { state, claims, interest: 0.0, drive: 0.0, picks: [0.0, 0.0, tried, 0.0] };
        entry.weigh_claims();
        self.entries.push((self.added, entry));
        if self.entries.len() > MOST_STATES {
            self.make_room();
        }
    }

    /// Takes a title from its holder, and says how many experiments started from that.
    fn strip(&mut self, holder: u64, claim: &mut Claim) -> Option<f32> {
        let index = self.entries.binary_search_by_key(&holder, |(number, _)| *number).ok()?;
        let entry = &mut self.entries[index].1;
        let lost = entry.claims.iter().position(|it| it.title == claim.title)?;
        claim.interest = claim.interest.max(entry.claims.swap_remove(lost).interest);
        entry.weigh_claims();
        let tried = entry.picks[Aim::Experiment as usize];
        // The start of the game stays, as the one state that is sure not to be a dead end.
        if entry.claims.is_empty() && index > 0 {
            self.entries.remove(index);
        }
        Some(tried)
    }

    /// Drops the fifth of the states that promise least, sparing those of zones that have few.
    fn make_room(&mut self) {
        let mut crowds = BTreeMap::<Zone, f32>::new();
        self.entries.iter().for_each(|(_, it)| *crowds.entry(it.state.zone).or_default() += 1.0);
        let promise = |it: &Entry| {
            (it.weight(Aim::Experiment) + it.drive * it.drive) / crowds[&it.state.zone]
        };
        let mut all: Vec<_> = self.entries.iter().map(|(_, it)| promise(it)).collect();
        let (_, &mut least, _) = all.select_nth_unstable_by(MOST_STATES / 5, f32::total_cmp);
        let mut left = MOST_STATES / 5;
        self.entries.retain(|(number, it)| {
            let goes = left > 0 && *number > 1 && promise(it) <= least;
            left -= usize::from(goes);
            !goes
        });
    }

    /// A state to go on from, and how often that was done before.
    pub(super) fn pick(
        &mut self,
        aim: Aim,
        goal: Option<Zone>,
        dice: &mut Stream,
    ) -> Option<(State, u32)> {
        let goal = goal.filter(|_| aim == Aim::Dive || dice.percent(60));
        let by_progress = self.furthest.0.is_some() && dice.percent(50);
        let weights = match aim {
            Aim::Walkthrough => self.favouring(aim, |it| Some(it.cue?.1 as i64)),
            _ if by_progress => self.favouring(aim, |it| it.progress),
            Aim::Dive if dice.percent(15) => self.favouring_riches(aim),
            Aim::Grow if dice.percent(75) => self.favouring_riches(aim),
            Aim::Dive | Aim::Grow | Aim::Experiment => {
                let by_zone = aim != Aim::Experiment || goal.is_some() || dice.percent(65);
                let zone = by_zone.then(|| self.atlas.seldom_tried(aim, goal, dice)).flatten();
                let is_in = |it: &Entry| zone.is_none_or(|zone| zone == it.state.zone);
                let weight = |it: &Entry| if is_in(it) { it.weight(aim) } else { 0.0 };
                self.entries.iter().map(|(_, it)| weight(it)).collect()
            }
        };
        let (_, entry) = self.entries.get_mut(draw(dice, &weights).unwrap_or(0))?;
        self.atlas.count_pick(entry.state.zone, aim);
        let picks = &mut entry.picks[aim as usize];
        *picks += 1.0;
        Some((entry.state.clone(), *picks as u32 - 1))
    }

    /// The state that has got furthest, by the shortest way.
    pub(super) fn furthest(&self) -> Option<&State> {
        let states = self.entries.iter().map(|(_, it)| &it.state);
        states.max_by_key(|it| (it.progress, it.zone.depth, it.past.len()))
    }

    fn favouring_riches(&self, aim: Aim) -> Vec<f32> {
        let most = self.entries.iter().map(|(_, it)| it.state.riches).fold(0.0, f32::max);
        let share = |it: &Entry| (1.0 + (most - it.state.riches) / 8.0).powi(-6);
        self.entries
            .iter()
            .map(|(_, it)| it.weight(aim) * share(it) * self.atlas.freshness(it.state.zone, aim))
            .collect()
    }

    /// Weights that fall to a third with each value of `measure` below the highest.
    fn favouring(&self, aim: Aim, measure: fn(&State) -> Option<i64>) -> Vec<f32> {
        let mut values: Vec<_> =
            self.entries.iter().filter_map(|it| measure(&it.1.state)).collect();
        values.sort_unstable();
        values.dedup();
        let shares: Vec<f32> =
            std::iter::successors(Some(1.0), |it| Some(it / 3.0)).take(8).collect();
        let weight = |it: &Entry| {
            let rank = values.len() - 1 - values.binary_search(&measure(&it.state)?).ok()?;
            Some(it.weight(aim) * shares[rank.min(shares.len() - 1)])
        };
        self.entries
            .iter()
            .map(|(_, it)| if values.is_empty() { 0.0 } else { weight(it).unwrap_or(0.0) })
            .collect()
    }
}
