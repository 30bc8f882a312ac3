//! `replay`.

use std::io;
use std::path::PathBuf;

use clap::Args;
use grond_core::Game;
use grond_core::ending::Outcome;
use grond_core::files::read_replay;
use grond_core::persistence::Divergence;
use grond_terminal::Console;

use crate::{Failure, Program, print};

/// The arguments of `replay`.
#[derive(Args, Debug)]
pub struct ReplayOptions {
    /// A file that `play --record` wrote
    file: PathBuf,
    /// Print the last frame
    #[arg(long, conflicts_with = "watch")]
    json: bool,
    /// Show the game step by step
    #[arg(long)]
    watch: bool,
}

impl ReplayOptions {
    /// Plays the recording back.
    pub fn run(&self, program: &Program) -> Result<(), Failure> {
        let name = self.file.display();
        let diverged = |divergence: Divergence| Failure::Fault(format!("`{name}`: {divergence}"));
        let replay = read_replay(&self.file)?;
        let mut playback = replay
            .play(program.catalog())
            .map_err(|error| Failure::Input(format!("cannot play `{name}`: {error}")))?;
        if self.watch {
            return program.frontend().watch(playback, Console::detect()).map_err(
                |error| match error {
                    grond_terminal::Error::Diverged(divergence) => diverged(divergence),
                    other => other.into(),
                },
            );
        }
        playback.finish().map_err(diverged)?;
        if self.json {
            grond_jsonl::write_frame(playback.game(), io::stdout())?;
        } else {
            print(&summary(playback.game()))?;
        }
        Ok(())
    }
}

fn summary(game: &Game) -> String {
    let (title, seed) = (&game.guide().title, game.recipe().seed());
    let (step, turn, outcome) = (game.step(), game.turn(), Outcome::word(game.outcome()));
    format!(
        "The replay matches: {title}, seed {seed}.\n\
         It ends at step {step}, turn {turn}; outcome {outcome}; hash {}.",
        game.hash()
    )
}
