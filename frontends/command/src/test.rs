//! `test`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, value_parser};
use grond_core::Recipe;
use grond_core::files::write_replay;
use grond_core::game::BuildError;
use grond_core::testing::{self, Checker};

use crate::{Failure, Program};

/// The options of `test`.
#[derive(Args, Debug)]
pub struct TestOptions {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 24, value_parser = value_parser!(u32).range(1..))]
    cases: u32,
    /// The most actions to try in one game
    #[arg(long, value_name = "N", default_value_t = 2000)]
    steps: u32,
    /// The seed from which the games and their moves are drawn
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Where to write a failure's replay [default: GAME-SEED.replay, after the game that failed]
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl TestOptions {
    /// Checks generated games of that recipe.
    pub fn run(&self, program: &Program, recipe: &Recipe) -> Result<(), Failure> {
        let catalog = program.catalog();
        // A wrong setting is the user's mistake. A fault is the rules', and the checker's to report.
        match catalog.start(recipe) {
            Ok(_) | Err(BuildError::Fault(_)) => {}
            Err(mistake) => return Err(mistake.into()),
        }
        let checker = Checker::new(|seed| catalog.start(&recipe.clone().with_seed(seed)));
        match checker.cases(self.cases).steps(self.steps).seed(self.seed).run() {
            Ok(coverage) => Ok(writeln!(io::stdout(), "No invariant was broken.\n{coverage}")?),
            Err(failure) => {
                let filed = file(program, &failure, self.record.as_deref()).unwrap_or_default();
                // The status must tell of the failure even if nobody reads this.
                _ = writeln!(io::stdout(), "{failure}");
                Err(Failure::Fault(format!("\"{}\" does not hold{filed}", failure.invariant())))
            }
        }
    }
}

/// Writes the failure's replay, if it has one, and says how that went.
fn file(program: &Program, failure: &testing::Failure, path: Option<&Path>) -> Option<String> {
    let replay = failure.replay()?;
    let usual = PathBuf::from(format!("{}-{}.replay", replay.recipe().game(), failure.seed()));
    let path = path.unwrap_or(&usual);
    Some(match write_replay(path, replay) {
        Ok(()) => {
            format!("; see it with `{} replay --watch {}`", program.command(), path.display())
        }
        Err(error) => format!("; {error}"),
    })
}
