//! The checker: many generated games, and the first that goes wrong.

mod coverage;
mod failure;
mod laws;
mod panics;
mod player;
mod shrink;
mod trial;

use std::fmt;
use std::path::PathBuf;

pub use coverage::Coverage;
pub use failure::Failure;
use grond_engine::prelude::*;

use self::player::Player;
use self::trial::{Build, Trial};

/// Plays generated games, and holds them to their invariants. The [module](super) has an example.
///
/// The same settings always play the same games.
#[must_use = "call `run` or `assert`"]
pub struct Checker<'a> {
    build: Box<Build<'a>>,
    cases: u32,
    steps: u32,
    seed: u64,
    replay_file: Option<PathBuf>,
}

impl<'a> Checker<'a> {
    /// A checker of the games that `build` starts, one for each seed. It may pick settings by
    /// the seed, and set up a scene, but must give the same game for the same seed.
    pub fn new(build: impl Fn(u64) -> Result<Game, BuildError> + 'a) -> Self {
        Self { build: Box::new(build), cases: 24, steps: 500, seed: 0, replay_file: None }
    }

    /// How many games to play. The default is 24.
    pub fn cases(self, cases: u32) -> Self {
        Self { cases, ..self }
    }

    /// The most actions to try in one game. The default is 500.
    pub fn steps(self, steps: u32) -> Self {
        Self { steps, ..self }
    }

    /// The seed from which the games' seeds and all moves are drawn. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Where to write a failure's replay. A file that is not a replay is never replaced.
    pub fn replay_to(self, file: impl Into<PathBuf>) -> Self {
        Self { replay_file: Some(file.into()), ..self }
    }

    /// Plays the games, and says what they reached.
    ///
    /// # Errors
    ///
    /// The first broken invariant, shrunk.
    pub fn run(&self) -> Result<Coverage, Box<Failure>> {
        let mut coverage = Coverage::default();
        for case in 0..self.cases {
            if let Err(found) = self.play(case, &mut coverage) {
                let mut failure = shrink::shrink(&self.build, found);
                if let Some(file) = &self.replay_file {
                    failure.write_replay(file);
                }
                return Err(failure);
            }
        }
        Ok(coverage)
    }

    /// Runs the checker, as a test does.
    ///
    /// # Panics
    ///
    /// With the transcript, if an invariant is broken.
    #[track_caller]
    pub fn assert(&self) -> Coverage {
        match self.run() {
            Ok(coverage) => coverage,
            Err(failure) => panic!("{failure}"),
        }
    }

    fn play(&self, case: u32, coverage: &mut Coverage) -> Result<(), Box<Failure>> {
        let mut dice = Stream::keyed(self.seed, "checker", &[case.into()]);
        let seed = dice.below(u32::MAX).into();
        Trial::run(&self.build, seed, |trial| {
            let mut player = Player::new(trial.game(), case, self.steps, dice)?;
            coverage.begin(trial.game());
            while let Some(next) = player.choose(trial) {
                let step = trial.game().step();
                trial.play(next)?;
                if trial.game().step() > step {
                    coverage.record(trial.game());
                }
            }
            Ok(())
        })
    }
}

impl fmt::Debug for Checker<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Checker")
            .field("cases", &self.cases)
            .field("steps", &self.steps)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}
