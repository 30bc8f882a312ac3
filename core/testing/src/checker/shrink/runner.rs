//! Following a plan from a snapshot part of the way along it, to see whether it still fails.

use grond_engine::prelude::*;
use grond_engine::state::Snapshot;

use super::plan::Leg;
use crate::checker::laws::{self, Checked};
use crate::checker::panics;
use crate::checker::travel::{Played, Stop, Traveller};
use crate::checker::trial::{Move, Trial};

/// How often a plan is taken up again from an earlier leg after the player has died.
const LIVES: u32 = 20;

/// The state before a leg of a plan.
#[derive(Clone)]
pub(super) struct Checkpoint {
    pub(super) leg: usize,
    /// How many moves lead to it.
    pub(super) moves: usize,
    pub(super) snapshot: Snapshot,
}

/// A plan, and how it went.
#[derive(Clone)]
pub(super) struct Run {
    pub(super) legs: Vec<Leg>,
    pub(super) moves: Vec<Move>,
    /// In order, from the start of the game.
    pub(super) checkpoints: Vec<Checkpoint>,
}

pub(super) struct Runner {
    pub(super) trial: Trial,
    pub(super) dice: Stream,
    /// How many actions it has tried in all.
    pub(super) played: u64,
    /// A run that gets longer than this is given up.
    pub(super) longest: usize,
    pub(super) is_bold: bool,
    /// Whether a refused action is part of the failure.
    pub(super) keeps_refusals: bool,
    pub(super) moves: Vec<Move>,
}

impl Runner {
    /// Follows `legs` from the last checkpoint of `known` before they differ from its own. It stops
    /// at a breach, and leaves out the legs after that.
    pub(super) fn run(&mut self, known: &Run, mut legs: Vec<Leg>) -> (Run, Checked) {
        let same = known.legs.iter().zip(&legs).take_while(|(a, b)| a == b).count();
        let shared = known.checkpoints.iter().take_while(|it| it.leg <= same);
        let mut checkpoints: Vec<_> = shared.cloned().collect();
        self.moves.clone_from(&known.moves);
        let mut reached = 0;
        let verdict = panics::caught(|| {
            // Moves that are played as they were leave nothing to chance.
            let lives = if legs.iter().all(|it| matches!(it, Leg::Play(_))) { 1 } else { LIVES };
            for life in 0..lives {
                match self.follow(&legs, &mut checkpoints, &mut reached) {
                    Err(Stop::Broken(breach)) => return Err(breach),
                    Err(Stop::Over) if self.game().outcome() == Some(Outcome::Died) => {}
                    _ => break,
                }
                let back = self.dice.below(2 + life / 3) as usize;
                checkpoints.truncate(checkpoints.len().saturating_sub(back).max(1));
                self.is_bold = self.dice.percent(40);
            }
            laws::check_frame(&self.game().frame())
        });
        legs.truncate(reached + 1);
        (Run { legs, moves: std::mem::take(&mut self.moves), checkpoints }, verdict)
    }

    fn follow(
        &mut self,
        legs: &[Leg],
        checkpoints: &mut Vec<Checkpoint>,
        reached: &mut usize,
    ) -> Played {
        let Some(start) = checkpoints.last() else { return Ok(()) };
        self.trial.go_back_to(&start.snapshot)?;
        self.moves.truncate(start.moves);
        let (first, mut last) = (start.leg, start.moves);
        for (index, leg) in legs.iter().enumerate().skip(first) {
            *reached = index;
            if self.moves.len() >= last + (self.longest / 200).max(6)
                && self.game().outcome().is_none()
            {
                last = self.moves.len();
                checkpoints.push(Checkpoint {
                    leg: index,
                    moves: last,
                    snapshot: self.game().snapshot(),
                });
            }
            match leg {
                // Copies show nothing here, so they are only noted for a newly built game.
                Leg::Play(copy) if copy.action().is_none() => self.moves.push(copy.clone()),
                _ => leg.follow(self)?,
            }
        }
        Ok(())
    }
}

impl Traveller for Runner {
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
        if self.moves.len() >= self.longest || self.game().outcome().is_some() {
            return Err(Stop::Over);
        }
        self.played += 1;
        let next = Move::Act(action);
        self.moves.push(next.clone());
        let is_accepted = self.trial.play(&next)?;
        if !is_accepted && !self.keeps_refusals {
            self.moves.pop();
        }
        Ok(is_accepted)
    }
}
