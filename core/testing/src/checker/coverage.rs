//! What the checker's games reached, and what they never did.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use grond_engine::prelude::*;
use grond_engine::text::listed;

/// What a run without failures reached. It displays as a short report.
///
/// An invariant says nothing about rules that never ran, so read what was missed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    games: u32,
    steps: u64,
    deepest: i32,
    endings: BTreeMap<Outcome, u32>,
    invariants: BTreeSet<&'static str>,
    /// Whether each was reached.
    verbs: BTreeMap<String, bool>,
    events: BTreeMap<&'static str, bool>,
}

impl Coverage {
    /// How many games were played.
    pub const fn games(&self) -> u32 {
        self.games
    }

    /// How many actions were accepted, in all.
    pub const fn steps(&self) -> u64 {
        self.steps
    }

    /// The greatest depth of any level entered; 0 in a world without levels.
    pub const fn deepest(&self) -> i32 {
        self.deepest
    }

    /// The verbs that were never accepted, in alphabetical order.
    pub fn missed_verbs(&self) -> Vec<&str> {
        missed(&self.verbs)
    }

    /// The [declared](grond_engine::game::Rules::event) kinds of event that were never logged, in
    /// alphabetical order.
    pub fn missed_events(&self) -> Vec<&str> {
        missed(&self.events)
    }

    pub(super) fn begin(&mut self, game: &Game) {
        self.games += 1;
        let promises = game.invariants();
        self.invariants.extend(promises.states.iter().map(|(name, _)| name));
        self.invariants.extend(promises.steps.iter().map(|(name, _)| name));
        for verb in game.verbs() {
            self.verbs.entry(verb.to_owned()).or_default();
        }
        for kind in &promises.events {
            self.events.entry(kind).or_default();
        }
        self.observe(game);
    }

    /// Counts the step that `game` has just taken.
    pub(super) fn record(&mut self, game: &Game) {
        self.steps += 1;
        if let Some(reached) = game.last_action().and_then(|it| self.verbs.get_mut(it.verb())) {
            *reached = true;
        }
        self.observe(game);
    }

    fn observe(&mut self, game: &Game) {
        self.events.extend(game.events().all_reports().map(|event| (event.kind(), true)));
        self.deepest = self.deepest.max(game.world().resource::<Level>().deepest());
        if let Some(outcome) = game.outcome() {
            *self.endings.entry(outcome).or_default() += 1;
        }
    }
}

fn missed(all: &BTreeMap<impl AsRef<str>, bool>) -> Vec<&str> {
    all.iter().filter(|(_, reached)| !**reached).map(|(name, _)| name.as_ref()).collect()
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Games: {}", self.games)?;
        if !self.endings.is_empty() {
            let endings = self.endings.iter().map(|(outcome, count)| format!("{count} {outcome}"));
            write!(f, ", of which {}", listed(endings, "and"))?;
        }
        writeln!(f, "\nSteps: {}", self.steps)?;
        if self.deepest > 0 {
            writeln!(f, "Deepest level: {}", self.deepest)?;
        }
        let or_none = |names: Vec<&str>| match names.is_empty() {
            true => "none".to_owned(),
            false => names.join(", "),
        };
        writeln!(f, "Invariants held: the core's, and {} more", self.invariants.len())?;
        writeln!(f, "Verbs never reached: {}", or_none(self.missed_verbs()))?;
        write!(f, "Events never reached: {}", or_none(self.missed_events()))
    }
}
