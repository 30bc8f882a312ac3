//! Shrinking a failure: leaving moves out for as long as the same invariant breaks.
//!
//! proptest shrinks which runs of moves to keep, in rounds from long runs to single moves. What
//! is left may still hold moves that only go together, such as a step away and the step back, so
//! a last pass leaves out pairs.

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::failure::Failure;
use super::trial::{Build, Move, Trial};

/// How many moves shrinking may play. A count, unlike a time, gives the same result everywhere.
const BUDGET: usize = 150_000;
/// What starting a game counts as.
const START_COST: usize = 30;
/// The longest case in which every pair is tried.
const MOST_FOR_PAIRS: usize = 40;

struct Shrinker<'a> {
    build: &'a Build<'a>,
    best: Box<Failure>,
    budget: usize,
}

pub(super) fn shrink(build: &Build, found: Box<Failure>) -> Box<Failure> {
    let mut shrinker = Shrinker { build, best: found, budget: BUDGET };
    loop {
        let length = shrinker.len();
        let mut run = length.next_power_of_two();
        while run > 0 {
            shrinker.leave_out_runs(run);
            run /= 2;
        }
        if shrinker.len() == length && !shrinker.leave_out_a_pair() {
            return shrinker.best;
        }
    }
}

impl Shrinker<'_> {
    fn len(&self) -> usize {
        self.best.lines.len()
    }

    fn moves(&self) -> Vec<Move> {
        self.best.lines.iter().map(|line| line.played.clone()).collect()
    }

    fn leave_out_runs(&mut self, run: usize) {
        let moves = self.moves();
        let keep_all = vec![proptest::bool::weighted(1.0); moves.len().div_ceil(run)];
        let Ok(mut kept) = keep_all.new_tree(&mut TestRunner::deterministic()) else { return };
        while self.budget > 0 && kept.simplify() {
            let runs = kept.current();
            if !self.still_fails(&moves, |index| runs[index / run]) {
                kept.complicate();
            }
        }
    }

    fn leave_out_a_pair(&mut self) -> bool {
        let moves = self.moves();
        let mut pairs = (1..moves.len()).flat_map(|second| (0..second).map(move |it| [it, second]));
        moves.len() <= MOST_FOR_PAIRS
            && pairs.any(|pair| self.still_fails(&moves, |index| !pair.contains(&index)))
    }

    /// Plays the moves that `keep` picks. A shorter case of the same failure becomes the best.
    fn still_fails(&mut self, moves: &[Move], keep: impl Fn(usize) -> bool) -> bool {
        if self.budget == 0 {
            return false;
        }
        let mut played = START_COST;
        let result = Trial::run(self.build, self.best.seed, |trial| {
            for (_, next) in moves.iter().enumerate().filter(|(index, _)| keep(*index)) {
                played += 1;
                trial.play(next.clone())?;
            }
            Ok(())
        });
        self.budget = self.budget.saturating_sub(played);
        match result {
            Err(failure) if failure.invariant() == self.best.invariant() => {
                if failure.lines.len() < self.len() {
                    self.best = failure;
                }
                true
            }
            _ => false,
        }
    }
}
