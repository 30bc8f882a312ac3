//! One short run from a state in the archive. It checks each step, and notes what is novel.

use grond_engine::prelude::*;
use rustc_hash::FxHashMap;

use super::archive::{Archive, Claim};
use super::atlas::Atlas;
use super::caution::Caution;
use super::state::{Past, State};
use super::tally::{Counts, Tally, mark};
use super::trail::Trail;
use super::words::Words;
use super::{Brief, facts};
use crate::checker::coverage::Coverage;
use crate::checker::distances::Fears;
use crate::checker::laws::{self, Checked};
use crate::checker::travel::{Played, Stop, Traveller};
use crate::checker::trial::{Move, Trial};
use crate::checker::zone::{Zone, health, is_bottom, might, player_pos};

/// The side of the squares of a level, for each of which a state is kept.
const SQUARE: i32 = 8;
/// One step in so many has its frame checked, besides those that find something new to the run.
const FRAME_EVERY: u32 = 200;
/// One in so many steps that find something new is followed by a save and a load.
const LOAD_EVERY: u32 = 48;
/// The most steps between two comparisons with a twin that was loaded in this outing.
const COMPARE_EVERY: u32 = 16;

/// What the outings of one round all read, and none changes.
#[derive(Clone, Copy)]
pub(super) struct Lore<'a> {
    pub(super) archive: &'a Archive,
    pub(super) words: &'a Words,
    /// The atlas of the game that has got furthest, which may have the same ways.
    pub(super) leader: &'a Atlas,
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
    /// Where the player was hurt.
    pub(super) sore_spots: Vec<(Zone, Pos)>,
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
    /// How far it keeps from enemies, if it is not bold.
    berth: i32,
    pub(super) cue: Option<(usize, usize)>,
    pub(super) zone: Zone,
    /// Some or all of the actions that were legal not long ago.
    pub(super) listed: Vec<Action>,
    /// The last action that it chose for its own sake, and not to get somewhere.
    pub(super) last_try: Option<Action>,
    /// What it answered to the questions that followed.
    pub(super) last_answers: Vec<Action>,
    pub(super) found: Findings,
    pub(super) caution: Caution,
    /// The way to the last state that it kept, and the actions since.
    trail: (Trail, Vec<Action>),
    pub(super) past: Past,
    /// Where the player stood before the last step.
    pos: Option<Pos>,
    /// What the player carries, as [`facts::pack`] has it, and how much ground they have covered.
    pack: (u64, u32),
    ground: u32,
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
            berth: dice.die(4),
            dice,
            allowance,
            most,
            cue: None,
            zone: start.zone,
            listed: Vec::new(),
            last_try: None,
            last_answers: Vec::new(),
            found: Findings::default(),
            caution: Caution::default(),
            trail: Default::default(),
            past: start.past,
            pos: None,
            pack: (0, 0),
            ground: 0,
            has_loaded: false,
            bars: FxHashMap::default(),
            facts: Vec::new(),
        }
    }

    /// Goes back to a state, to which so many of its moves have led.
    pub(super) fn go_back_to(&mut self, state: &State, moves: usize) -> Checked {
        if std::mem::take(&mut self.has_loaded) {
            self.trial.compare()?;
        }
        self.trial.go_back_to(&state.snapshot)?;
        self.trial.game.take_dispatched();
        self.found.moves.truncate(moves);
        self.listed.clear();
        self.trail = (state.trail.clone(), Vec::new());
        (self.zone, self.past, self.last_try) = (state.zone, state.past, None);
        self.pos = player_pos(&self.trial.game);
        let world = self.trial.game.world();
        (self.pack, self.ground) = (facts::pack(world), facts::ground(world));
        Ok(())
    }

    /// How many actions lead here from the start of the game.
    pub(super) fn length(&self) -> usize {
        self.trail.0.len() + self.trail.1.len()
    }

    /// The state that the game is in.
    pub(super) fn state(&mut self) -> State {
        let (trail, since) = &mut self.trail;
        if !since.is_empty() {
            trail.extend(std::mem::take(since));
        }
        let (left, most) = health(self.game());
        State {
            snapshot: self.game().snapshot(),
            trail: self.trail.0.clone(),
            zone: self.zone,
            past: self.past,
            health: left as f32,
            fitness: (left as f32 / most as f32).min(1.0),
            riches: self.riches(),
            progress: self.progress(),
            cue: self.cue,
        }
    }

    fn riches(&self) -> f32 {
        (might(self.game()) + i64::from(2 * self.pack.1 + self.ground)).max(1) as f32
    }

    fn progress(&self) -> Option<i64> {
        let measures = self.game().invariants().progress.iter();
        measures.map(|measure| measure(self.game().world())).reduce(i64::saturating_add)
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
        let has_arrived = self.zone != zone;
        if has_arrived {
            self.listed.clear();
            self.past.came_from = Some((std::mem::replace(&mut self.zone, zone), self.pos));
            self.ground = facts::ground(world);
            self.past.bottom = is_bottom(game).then_some(zone).or(self.past.bottom);
        }
        self.pos = player_pos(game);
        // Where there is no map, what is said tells best what has happened.
        if self.pos.is_none() {
            let typed = game.last_action().map_or("", Action::operand);
            facts.extend(game.view().messages().iter().map(|it| facts::of_sentence(it, typed)));
        }
        let (passing, pack) = (facts.len(), facts::pack(world));
        if std::mem::replace(&mut self.pack, pack) != pack || has_arrived {
            facts::of_pack(world, zone, &mut facts);
        }
        facts.push(mark(zone));
        facts.iter().for_each(|fact| self.past.add(*fact));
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
        match game.outcome() {
            Some(outcome) => self.found.coverage.count_ending(outcome),
            None => self.make_claims(facts.split_at(passing)),
        }
        self.facts = facts;
        if is_novel && self.dice.below(LOAD_EVERY) == 0 { self.copy() } else { Ok(()) }
    }

    /// A state is of more interest for the facts that last than for those of the step to it.
    fn make_claims(&mut self, (passing, lasting): (&[u64], &[u64])) {
        let game = &self.trial.game;
        let (world, zone, (left, most)) = (game.world(), self.zone, health(game));
        let (left, most) = (left as f32, most as f32);
        let (length, load) = (self.length() as f32, self.pack.1);
        let (riches, progress) = (self.riches(), self.progress());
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
        let of_a_step = if zone.room.is_some() { 0.6 } else { 0.25 };
        passing.iter().for_each(|fact| claim(*fact, merit, of_a_step, 0.0));
        lasting.iter().for_each(|fact| claim(*fact, merit, 2.0, 0.0));
        let climbed = (world.resource::<Level>().deepest() - zone.depth).min(3);
        let square = self.pos.map(|pos| (pos.x / SQUARE, pos.y / SQUARE));
        claim(mark((zone, square, climbed > 0)), merit, 0.5, if climbed > 0 { 0.2 } else { 1.0 });
        claim(mark((zone, climbed)), merit, 3.0, 0.2);
        let (seen, fitness) = ((self.past.len() + 4 * load + 1) as f32, (left / most).min(0.6));
        claim(mark(("most seen", zone)), seen.powi(3) * fitness, 6.0, 1.0);
        claim(mark(("fullest", zone)), (load * load + 1) as f32 * fitness, 6.0, 1.0);
        claim(mark(("richest", zone)), (riches / 100.0).powi(8) * left / most, 3.0, 2.0);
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
                claim.interest *= 6.0 / (1.0 + self.count(claim.title)).min(6.0);
                self.add_to_count(claim.title);
            }
        }
        let state = self.state();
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

    fn fears(&self) -> Fears<'_> {
        let sore_spots =
            if self.berth > 1 { self.lore.archive.atlas.sore_spots(self.zone) } else { &[] };
        Fears { berth: self.berth, sore_spots }
    }

    fn act(&mut self, action: Action) -> Played<bool> {
        let is_too_long = self.length() >= self.lore.brief.longest;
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
        self.heed_danger()?;
        Ok(true)
    }
}
