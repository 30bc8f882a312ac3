//! One short run from a state in the archive. It checks each step, and notes what is novel.

use grond_engine::prelude::*;
use rustc_hash::FxHashMap;

use super::archive::{Archive, Claim, History, State};
use super::tally::{Counts, Tally, mark};
use super::trail::Trail;
use super::words::Words;
use super::{Brief, facts};
use crate::checker::coverage::Coverage;
use crate::checker::laws::{self, Checked};
use crate::checker::travel::{Played, Stop, Traveller};
use crate::checker::trial::{Move, Trial};
use crate::checker::zone::{Zone, health, player_pos};

/// The side of the squares of a level, for each of which a state is kept.
const SQUARE: i32 = 8;
/// One step in so many has its frame checked, besides those that find something new to the run.
const FRAME_EVERY: u32 = 200;
/// One in so many steps that find something new is followed by a save and a load.
const LOAD_EVERY: u32 = 24;
/// The most steps between two comparisons with a twin that was loaded in this outing.
const COMPARE_EVERY: u32 = 16;

/// What the outings of one round all read, and none changes.
#[derive(Clone, Copy)]
pub(super) struct Lore<'a> {
    pub(super) archive: &'a Archive,
    pub(super) words: &'a Words,
    pub(super) tally: &'a Tally,
    pub(super) brief: &'a Brief<'a>,
}

/// What an outing brings back.
#[derive(Default)]
pub(super) struct Findings {
    /// How many actions it tried.
    pub(super) spent: u32,
    pub(super) states: Vec<(State, Vec<Claim>)>,
    pub(super) counts: Counts,
    pub(super) texts: Vec<(Zone, String)>,
    pub(super) coverage: Coverage,
    /// The moves since it was last at its start.
    pub(super) moves: Vec<Move>,
}

pub(super) struct Outing<'a> {
    trial: &'a mut Trial,
    pub(super) lore: Lore<'a>,
    pub(super) start: &'a State,
    pub(super) dice: Stream,
    /// How many actions it may try, and the most to which it may raise that.
    pub(super) allowance: u32,
    pub(super) most: u32,
    pub(super) is_bold: bool,
    pub(super) cue: Option<(usize, usize)>,
    pub(super) zone: Zone,
    /// Some or all of the actions that were legal not long ago.
    pub(super) listed: Vec<Action>,
    /// The last action that it chose for its own sake, and not to get somewhere.
    pub(super) last_try: Option<Action>,
    /// What it answered to the questions that followed.
    pub(super) last_answers: Vec<Action>,
    pub(super) found: Findings,
    /// The way to the last state that it kept, and the actions since.
    trail: (Trail, Vec<Action>),
    history: History,
    pack: u64,
    has_loaded: bool,
    /// The merit that it takes to win the titles that it has claimed itself.
    bars: FxHashMap<u64, f32>,
    facts: Vec<u64>,
}

impl<'a> Outing<'a> {
    pub(super) fn new(
        trial: &'a mut Trial,
        lore: Lore<'a>,
        start: &'a State,
        mut dice: Stream,
        (allowance, most): (u32, u32),
    ) -> Self {
        Self {
            trial,
            lore,
            start,
            is_bold: dice.percent(50),
            dice,
            allowance,
            most,
            cue: None,
            zone: start.zone,
            listed: Vec::new(),
            last_try: None,
            last_answers: Vec::new(),
            found: Findings::default(),
            trail: Default::default(),
            history: start.history,
            pack: 0,
            has_loaded: false,
            bars: FxHashMap::default(),
            facts: Vec::new(),
        }
    }

    pub(super) fn go_to_start(&mut self) -> Checked {
        self.trial.go_back_to(&self.start.snapshot)?;
        self.trial.game.take_dispatched();
        self.found.moves.clear();
        self.trail = (self.start.trail.clone(), Vec::new());
        (self.zone, self.history, self.last_try) = (self.start.zone, self.start.history, None);
        Ok(())
    }

    /// Makes the checks that were put off.
    pub(super) fn finish(&mut self) -> Checked {
        if self.has_loaded || self.dice.percent(30) { self.trial.compare() } else { Ok(()) }
    }

    /// Has a copy of the game play along from here.
    pub(super) fn copy(&mut self) -> Checked {
        if std::mem::replace(&mut self.has_loaded, true) {
            self.trial.compare()?;
        }
        let lot = self.dice.below(40);
        self.found.moves.push(if lot == 0 { Move::Restore } else { Move::Load });
        if lot == 0 { self.trial.play(&Move::Restore).map(drop) } else { self.trial.load(lot > 1) }
    }

    /// How often something has been counted, in this outing and before.
    pub(super) fn count(&self, mark: u64) -> f32 {
        let own = self.found.counts.get(&mark).copied().unwrap_or(0);
        f32::from(self.lore.tally.get(mark)) + f32::from(own)
    }

    pub(super) fn add_to_count(&mut self, mark: u64) {
        let count = self.found.counts.entry(mark).or_default();
        *count = count.saturating_add(1);
    }

    /// Keeps the state if it is novel, or better than one that was.
    pub(super) fn observe(&mut self) -> Checked {
        let mut facts = std::mem::take(&mut self.facts);
        facts.clear();
        facts::of_step(&mut self.trial.game, &mut facts);
        let game = &self.trial.game;
        let (world, zone) = (game.world(), Zone::of(game));
        let has_arrived = std::mem::replace(&mut self.zone, zone) != zone;
        let (pack, load) = facts::pack(world);
        if std::mem::replace(&mut self.pack, pack) != pack || has_arrived {
            facts::of_pack(world, zone, &mut facts);
        }
        // Where there is no map, what is said tells best what has happened.
        if player_pos(game).is_none() {
            facts.extend(game.view().messages().iter().map(|it| facts::of_sentence(it)));
        }
        facts.push(mark(zone));
        facts.iter().for_each(|fact| self.history.add(*fact));
        facts::of_state(game, &mut facts);
        let wished = game.invariants().sometimes.iter().filter(|(_, holds)| holds(world));
        facts.extend(wished.map(|(name, _)| mark(("sometimes", name))));

        let is_new = |fact: &u64| !self.lore.archive.knows(*fact) && !self.bars.contains_key(fact);
        let is_novel = facts.iter().any(is_new);
        if is_novel {
            self.found.coverage.observe(game);
            let question = game.view().prompt().map(|prompt| prompt.text);
            let texts = game.view().messages().into_iter().chain(question);
            self.found.texts.extend(texts.map(|text| (zone, text)));
        }
        let is_unheard_of =
            is_novel && facts.iter().any(|it| is_new(it) && self.lore.tally.get(*it) == 0);
        let odds = if game.outcome().is_some() { 4 } else { FRAME_EVERY };
        // A frame lists every action, which may cost as much as fifty steps.
        if is_unheard_of && !self.dice.percent(20) {
            game.view().scene();
        } else if is_unheard_of || self.dice.below(odds) == 0 {
            laws::check_frame(&game.frame())?;
        }
        if has_arrived {
            self.listed.clear();
        }
        match game.outcome() {
            Some(outcome) => self.found.coverage.count_ending(outcome),
            None => self.make_claims(&facts, load),
        }
        self.facts = facts;
        if is_novel && self.dice.below(LOAD_EVERY) == 0 { self.copy() } else { Ok(()) }
    }

    fn make_claims(&mut self, facts: &[u64], load: u32) {
        let game = &self.trial.game;
        let (world, zone, (left, most)) = (game.world(), self.zone, health(game));
        let (left, most) = (left as f32, most as f32);
        let length = (self.trail.0.len() + self.trail.1.len()) as f32;
        // Twice the health makes up for four times the way.
        let merit = left * left / (length + 60.0);
        let mut claims = Vec::new();
        let mut claim = |title, merit: f32, interest, drive| {
            let is_won = merit > self.lore.archive.bar(title)
                && self.bars.get(&title).is_none_or(|bar| merit > *bar);
            if is_won {
                self.bars.insert(title, Archive::bar_over(merit));
                claims.push(Claim { title, merit, interest, drive });
            }
        };
        for &fact in facts {
            claim(fact, merit, 1.0, 0.0);
        }
        let is_back = world.resource::<Level>().deepest() > zone.depth;
        let square = player_pos(game).map(|pos| (pos.x / SQUARE, pos.y / SQUARE));
        claim(mark((zone, square, is_back)), merit, 0.5, if is_back { 0.2 } else { 1.0 });
        let riches = (self.history.len() + 4 * load + 1) as f32;
        claim(mark(("richest", zone)), riches * riches * riches * (left / most).min(0.6), 6.0, 4.0);
        claim(mark(("fullest", zone)), (load * load + 1) as f32 * (left / most).min(0.6), 6.0, 2.0);
        claim(mark(("strongest", zone)), left * most, 2.0, 4.0);
        let measures = game.invariants().progress.iter().map(|measure| measure(world));
        let progress = measures.reduce(i64::saturating_add);
        if let Some(progress) = progress {
            claim(mark(("progress", progress)), merit, 4.0, 4.0);
            claim(mark(("progress", progress, zone)), merit, 1.0, 1.0);
        }
        if let Some(cue) = self.cue {
            claim(mark(("cue", cue)), merit, 2.0, 1.0);
        }
        if claims.is_empty() {
            return;
        }
        // What no game of the run has shown before is worth the most.
        for claim in claims.iter_mut().filter(|it| it.drive == 0.0) {
            if !self.lore.archive.knows(claim.title) {
                claim.interest = 6.0 / (1.0 + self.count(claim.title)).min(8.0);
                self.add_to_count(claim.title);
            }
        }
        let (trail, since) = &mut self.trail;
        trail.extend(std::mem::take(since));
        let (snapshot, trail) = (self.trial.game.snapshot(), trail.clone());
        let (health, cue, history) = ((left / most).min(1.0), self.cue, self.history);
        let state = State { snapshot, trail, zone, health, progress, cue, history };
        self.found.states.push((state, claims));
    }
}

impl Traveller for Outing<'_> {
    fn game(&self) -> &Game {
        &self.trial.game
    }

    fn dice(&mut self) -> &mut Stream {
        &mut self.dice
    }

    fn is_bold(&self) -> bool {
        self.is_bold
    }

    fn act(&mut self, action: Action) -> Played<bool> {
        let is_too_long = self.trail.0.len() + self.trail.1.len() >= self.lore.brief.longest;
        if self.found.spent >= self.allowance || is_too_long || self.trial.game.outcome().is_some()
        {
            return Err(Stop::Over);
        }
        self.found.spent += 1;
        let next = Move::Act(action);
        self.found.moves.push(next.clone());
        if !self.trial.play(&next)? {
            return Ok(false);
        }
        self.found.coverage.count_step();
        self.trail.1.extend(self.trial.game.last_action().cloned());
        if self.has_loaded && self.found.spent.is_multiple_of(COMPARE_EVERY) {
            self.trial.compare()?;
        }
        self.observe()?;
        Ok(true)
    }
}
