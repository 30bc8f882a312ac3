//! Shrinking a failure: leaving things out for as long as the same invariant breaks.
//!
//! It takes turns at two things. It leaves out errands, and finds its own way between those that
//! stay; and it leaves out moves, and plays the rest as they were. When neither gains more, it
//! explores the game again, and then others, for a shorter way.

mod plan;
mod runner;

use grond_engine::prelude::Stream;

use self::plan::Leg;
use self::runner::{Checkpoint, Run, Runner};
use super::failure::Failure;
use super::laws::{self, REFUSAL};
use super::panics;
use super::recording::Recording;
use super::search::{Brief, Search};
use super::trial::{Build, Move, Trial};

/// How many moves cutting down may play for each move of the failure, and of 400 more. A count,
/// unlike a time, gives the same result everywhere.
const HASTY: u64 = 8;
const THOROUGH: u64 = 60;
/// How many actions go into looking for a shorter way, for each move of a failure, and at most.
const SEARCH_PER_MOVE: u32 = 300;
const LONGEST_SEARCH: u32 = 40_000;
/// How many other games it is looked for in.
const OTHER_GAMES: u32 = 8;
/// The longest failure for which no shorter way is looked for.
const SHORT_ENOUGH: usize = 12;
/// What trying a plan counts as, besides its moves.
const START_COST: u64 = 20;
/// The longest case in which every pair of moves is left out.
const MOST_FOR_PAIRS: usize = 30;
/// How many turns in a row may gain nothing, and how often a plan is followed with other dice.
const PATIENCE: u32 = 2;
const RETRIES: u32 = 6;

struct Shrinker<'a> {
    build: &'a Build<'a>,
    seed: u64,
    invariant: &'static str,
    /// How many moves it may play.
    budget: u64,
    runner: Runner,
    start: Run,
    /// The plan that is being cut down.
    current: Run,
    /// Ever shorter moves that fail.
    bests: Vec<Vec<Move>>,
    /// Is told the length of the shortest so far, and says whether there is time to go on.
    goes_on: &'a dyn Fn(usize) -> bool,
}

/// `goes_on` is given the length of the shortest so far, and the share of the time that may be gone.
pub(super) fn shrink(
    build: &Build,
    bots: &[String],
    found: Box<Failure>,
    goes_on: &dyn Fn(usize, f32) -> bool,
) -> Box<Failure> {
    let until = |share| move |length| goes_on(length, share);
    let mut best = cut_down(build, found, HASTY, &until(0.25));
    for (game, share) in [(Some(best.seed), 0.5), (None, 0.8)] {
        while let Some(shorter) = search_again(build, bots, (&best, game), &until(share)) {
            best = cut_down(build, shorter, HASTY, &until(share + 0.05));
        }
    }
    cut_down(build, best, THOROUGH, &until(1.0))
}

/// The same failure in the game of that seed or else in new ones, by two thirds as many moves or fewer.
fn search_again(
    build: &Build,
    bots: &[String],
    (best, game): (&Failure, Option<u64>),
    goes_on: &dyn Fn(usize) -> bool,
) -> Option<Box<Failure>> {
    let length = Some(best.lines.len()).filter(|length| *length > SHORT_ENOUGH)?;
    let tries = best.actions().into_iter().rev().filter(|it| it.verb() != "move");
    let hints: Vec<_> = tries.take(3).collect();
    let actions = SEARCH_PER_MOVE.saturating_mul(length as u32).min(LONGEST_SEARCH);
    let budget =
        if game.is_some() { (1, actions / 2) } else { (OTHER_GAMES, actions / OTHER_GAMES) };
    let (seed, longest, goal) = (length as u64, length * 2 / 3, best.zone);
    let brief = Brief { seed, budget, bots, game, longest, goal, hints: &hints };
    let mut search = Search::new(build, brief);
    while !search.is_done() && goes_on(length) {
        if let Err(found) = search.play_round(None) {
            let is_shorter = found.actions().len() < best.actions().len();
            return Some(found)
                .filter(|it| is_shorter && laws::are_alike(it.invariant(), best.invariant()));
        }
    }
    None
}

fn cut_down(
    build: &Build,
    found: Box<Failure>,
    effort: u64,
    goes_on: &dyn Fn(usize) -> bool,
) -> Box<Failure> {
    if !goes_on(found.lines.len()) {
        return found;
    }
    let (seed, invariant) = (found.seed, found.breach.invariant);
    let trial = Trial::start(build, seed).ok().filter(|_| !found.lines.is_empty());
    let Some(trial) = trial else { return found };
    let checkpoint = Checkpoint { leg: 0, moves: 0, snapshot: trial.game.snapshot() };
    let start = Run { legs: Vec::new(), moves: Vec::new(), checkpoints: vec![checkpoint] };
    let runner = Runner {
        trial,
        dice: Stream::new(seed, "shrink"),
        played: 0,
        longest: 0,
        is_bold: false,
        keeps_refusals: invariant == REFUSAL,
        moves: Vec::new(),
    };
    let (current, bests) = (start.clone(), vec![found.moves()]);
    let budget = effort * (found.lines.len() as u64 + 400);
    let mut shrinker =
        Shrinker { build, seed, invariant, budget, runner, start, current, bests, goes_on };
    shrinker.work();
    // What failed from a snapshot must fail from the start too.
    let shown = shrinker.bests[1..].iter().rev().take(4).find_map(|moves| {
        Recording::play(build, seed, moves).err().filter(|it| it.invariant() == invariant)
    });
    shown.unwrap_or(found)
}

impl Shrinker<'_> {
    fn best(&self) -> &[Move] {
        self.bests.last().map_or(&[], Vec::as_slice)
    }

    fn may_go_on(&self) -> bool {
        self.runner.played < self.budget && (self.goes_on)(self.best().len())
    }

    fn work(&mut self) {
        let moves = self.best().iter().cloned().map(Leg::Play);
        let actions = moves.clone().filter(|leg| matches!(leg, Leg::Play(Move::Act(_))));
        let (actions, moves) = (actions.collect(), moves.collect());
        if !self.still_fails(actions) {
            self.still_fails(moves);
        }
        let mut in_vain = 0;
        while in_vain < PATIENCE && self.may_go_on() {
            let length = self.best().len();
            self.leave_out_errands();
            // While errands gain much, single moves are not worth their time.
            if 4 * self.best().len() > 3 * length {
                self.leave_out_moves(if in_vain == 0 { 1 } else { 4 });
            }
            in_vain = if self.best().len() < length { 0 } else { in_vain + 1 };
        }
    }

    fn leave_out_errands(&mut self) {
        let moves = self.best().to_vec();
        let errands = panics::caught(|| {
            self.runner.trial.go_back_to(&self.start.checkpoints[0].snapshot)?;
            Ok(plan::errands(&mut self.runner.trial.game, &moves))
        });
        let Ok(errands) = errands else { return };
        self.current = self.start.clone();
        // Most failures need only the way there and the last few errands.
        let tails = (0..).map(|power| 1 << power).take_while(|it| it / 2 < errands.len());
        let works = tails.into_iter().any(|tail| {
            let is_kept = |(index, leg): &(usize, &Leg)| {
                index + tail >= errands.len() || leg.is_travel() || matches!(leg, Leg::Play(_))
                    // Such as the making of a character.
                    || errands[..=*index].iter().all(|it| matches!(it, Leg::Do(_)))
            };
            let legs: Vec<_> =
                errands.iter().enumerate().filter(is_kept).map(|it| it.1.clone()).collect();
            let direct = plan::without_loops(&legs, tail);
            self.runner.is_bold = false;
            if direct.len() < legs.len() && self.still_fails(direct) {
                return true;
            }
            let tries = if legs.len() == errands.len() { RETRIES } else { 2 };
            (0..tries).any(|nth| {
                self.runner.is_bold = nth % 2 == 1;
                self.still_fails(legs.clone())
            })
        });
        if !works {
            // Luck has a part in it. The start is then kept as it was, and only the end is changed.
            return self.replan_the_end(&moves);
        }
        self.cut_loops();
        self.leave_out_runs(1);
        for nth in 0..RETRIES {
            let legs = std::mem::replace(&mut self.current, self.start.clone());
            self.runner.is_bold = nth % 3 == 2;
            if !self.still_fails(legs.legs.clone()) {
                self.current = legs;
            }
        }
    }

    fn replan_the_end(&mut self, moves: &[Move]) {
        let (start, end) = moves.split_at(self.runner.dice.below(moves.len() as u32) as usize);
        let errands = panics::caught(|| {
            self.runner.trial.go_back_to(&self.start.checkpoints[0].snapshot)?;
            let game = &mut self.runner.trial.game;
            start.iter().filter_map(Move::action).for_each(|action| _ = game.act(action.clone()));
            Ok(plan::errands(game, end))
        });
        let legs: Vec<_> =
            start.iter().cloned().map(Leg::Play).chain(errands.unwrap_or_default()).collect();
        if (0..RETRIES).any(|_| self.still_fails(legs.clone())) {
            self.leave_out_runs(4);
        }
    }

    fn cut_loops(&mut self) {
        while plan::loops(&self.current.legs)
            .into_iter()
            .take(20)
            .any(|it| self.fails_without(|index| it.contains(&index)))
        {}
    }

    fn leave_out_moves(&mut self, shortest_run: usize) {
        self.current = self.start.clone();
        if !self.still_fails(self.best().iter().cloned().map(Leg::Play).collect()) {
            return;
        }
        let is_short = self.current.legs.len() <= MOST_FOR_PAIRS;
        self.leave_out_runs(if is_short { 1 } else { shortest_run });
        // Some moves only go together, such as a step away and the step back.
        let length = self.current.legs.len();
        let mut pairs = (1..length).flat_map(|second| (0..second).map(move |it| [it, second]));
        if length <= MOST_FOR_PAIRS {
            pairs.any(|pair| self.fails_without(|index| pair.contains(&index)));
        }
    }

    /// From the end, since the snapshots before a cut stay good.
    fn leave_out_runs(&mut self, shortest: usize) {
        let mut run = self.current.legs.len().next_power_of_two();
        while run >= shortest {
            let mut end = self.current.legs.len();
            while end > 0 && self.may_go_on() {
                let cut = end.saturating_sub(run)..end;
                let is_kept = |index: usize| self.current.legs[index].is_travel() && run > 2;
                let gone: Vec<_> = cut.clone().filter(|index| !is_kept(*index)).collect();
                if !gone.is_empty() {
                    self.fails_without(|index| gone.binary_search(&index).is_ok());
                }
                end = cut.start.min(self.current.legs.len());
            }
            run /= 2;
        }
    }

    fn fails_without(&mut self, is_gone: impl Fn(usize) -> bool) -> bool {
        let legs = self.current.legs.iter().enumerate().filter(|(index, _)| !is_gone(*index));
        self.still_fails(legs.map(|(_, leg)| leg.clone()).collect())
    }

    /// Follows a plan, and takes it as the current one if the same invariant breaks.
    fn still_fails(&mut self, legs: Vec<Leg>) -> bool {
        if !self.may_go_on() {
            return false;
        }
        self.runner.played += START_COST;
        self.runner.longest = self.best().len() * 5 / 4 + 20;
        let (mut run, verdict) = self.runner.run(&self.current, legs);
        if verdict.as_ref().is_err_and(|breach| laws::spoils_the_game(breach.invariant))
            && let Ok(trial) = Trial::start(self.build, self.seed)
        {
            self.runner.trial = trial;
        }
        let verdict = match laws::compares_games(self.invariant) {
            true => self.play_anew(&mut run.moves),
            false => verdict.err().map(|breach| breach.invariant),
        };
        if verdict != Some(self.invariant) {
            return false;
        }
        if run.moves.len() < self.best().len() {
            self.bests.push(run.moves.clone());
        }
        run.checkpoints.retain(|it| it.moves <= run.moves.len());
        self.current = run;
        true
    }

    /// The invariant that `moves` break in a newly built game. Those after that are left out.
    fn play_anew(&mut self, moves: &mut Vec<Move>) -> Option<&'static str> {
        self.runner.played += 10 * START_COST + 4 * moves.len() as u64;
        if moves.contains(&Move::Rewind) {
            let failure = Recording::play(self.build, self.seed, moves).err()?;
            moves.truncate(failure.lines.len());
            return Some(failure.breach.invariant);
        }
        let (mut played, has_copy) = (0, moves.iter().any(|it| it.action().is_none()));
        let verdict = panics::caught(|| {
            let mut trial = Trial::start(self.build, self.seed)?;
            moves.iter().try_for_each(|next| {
                played += 1;
                trial.is_strict |= !has_copy || next.action().is_none();
                trial.play(next).map(drop)
            })
        });
        moves.truncate(played);
        verdict.err().map(|breach| breach.invariant)
    }
}
