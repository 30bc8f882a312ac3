//! `play`.

use std::io;
use std::path::PathBuf;

use clap::Args;
use grond_core::Recipe;
use grond_core::session::{Session, fresh_seed};
use grond_terminal::{Console, StdinUntilSignal};

use crate::{Failure, Program, parse_seed};

/// The options of `play`. They go with [`Settings`](crate::Settings).
#[derive(Args, Debug)]
pub struct PlayOptions {
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "settings"])]
    pub load: Option<PathBuf>,
    /// The seed of the dice [default: a new one; with --json, 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_seed)]
    seed: Option<u64>,
    /// Commands in and text out, for pipes and screen readers
    #[arg(long, conflicts_with = "json")]
    plain: bool,
    /// A JSON frame for each line read, for programs
    #[arg(long)]
    json: bool,
    /// Write a replay of the game
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl PlayOptions {
    /// The saved game, or else a new one. `recipe` is given the usual value of the setting `create`.
    pub fn open(
        &self,
        program: &Program,
        recipe: impl FnOnce(&str) -> Result<Recipe, Failure>,
    ) -> Result<Session, Failure> {
        let (environment, catalog) = (program.environment(), program.catalog());
        Ok(match (&self.load, self.json) {
            (Some(path), true) => Session::load(catalog, path)?,
            (Some(path), false) => Session::resume(catalog, path, environment.home())?,
            (None, true) => {
                Session::new(catalog.start(&recipe("auto")?.with_seed(self.seed.unwrap_or(0)))?)
            }
            (None, false) => {
                let seed = self.seed.unwrap_or_else(fresh_seed);
                environment.start(recipe("ask")?.with_seed(seed), None)?
            }
        })
    }

    /// Plays a session, on the `usual` console unless the options ask for text or JSON.
    pub fn play(
        &self,
        program: &Program,
        mut session: Session,
        usual: Console,
    ) -> Result<(), Failure> {
        if let Some(path) = &self.record {
            session.record_to(path)?;
        }
        match (self.json, self.plain) {
            // A signal must leave time to finish the recording.
            (true, _) if self.record.is_some() => {
                grond_jsonl::play(session, &mut StdinUntilSignal::new()?, io::stdout())?;
            }
            (true, _) => grond_jsonl::play(session, io::stdin().lock(), io::stdout())?,
            (_, true) => program.frontend().play(session, Console::plain())?,
            _ => program.frontend().play(session, usual)?,
        }
        Ok(())
    }
}
