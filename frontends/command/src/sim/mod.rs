//! `sim`.

mod report;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::ops::{ControlFlow, Range};
use std::time::Instant;

use clap::{Args, value_parser};
use grond_core::Recipe;
use grond_core::batch::Batch;
use grond_core::text::printable;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::{Failure, Program};

/// Each thread builds a game of its own, so a slip of the finger here would be costly.
pub(crate) const MAX_THREADS: i64 = 1024;

/// The options of `sim`.
#[derive(Args, Debug)]
pub struct SimOptions {
    /// The seeds to play, from A up to but not including B
    #[arg(long, value_name = "A..B", value_parser = seeds)]
    pub seeds: Range<u64>,
    /// Who plays: random, or another bot that the game has [default: random]
    #[arg(long, value_name = "NAME")]
    pub bot: Option<String>,
    /// The steps after which a game is cut off
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    max_steps: u64,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    /// Also group the games by what they end with, such as level, or in ADOM class, race or place
    #[arg(long, value_name = "KEY,...", value_delimiter = ',')]
    by: Vec<String>,
    /// Print a JSON line for each game, and one for the summary
    #[arg(long)]
    json: bool,
}

impl SimOptions {
    /// Plays the games, and reports on them.
    pub fn run(&self, program: &Program, recipe: &Recipe) -> Result<(), Failure> {
        self.run_with_bench(program, recipe, || Ok(None::<String>))
    }

    /// Plays the games, and ends the report with what `bench` gives, such as a test bench's figures.
    pub fn run_with_bench<B: Display + Serialize>(
        &self,
        program: &Program,
        recipe: &Recipe,
        bench: impl FnOnce() -> Result<Option<B>, Failure>,
    ) -> Result<(), Failure> {
        let batch = self.batch(self.seeds.clone(), self.bot.as_deref().unwrap_or("random"));
        let batch = self.by.iter().fold(batch, |batch, key| batch.by(key));

        let (mut output, mut written) = (io::stdout().lock(), Ok(()));
        let (progress, started) = (self.progress_bar(), Instant::now());
        let summary = batch.run(
            || program.catalog().start(recipe),
            |record| {
                progress.inc(1);
                if self.json {
                    written = report::game_as_json(record, &mut output);
                }
                if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            },
        );
        let seconds = started.elapsed().as_secs_f64();
        progress.finish_and_clear();
        written?;
        let summary = summary?;
        if self.json {
            report::summary_as_json(&summary, seconds, bench()?.as_ref(), &mut output)?;
        } else {
            report::summary_in_words(&summary, seconds, &mut output)?;
            if let Some(bench) = bench()? {
                output.write_all(printable(&bench.to_string()).as_bytes())?;
            }
        }
        Ok(output.flush()?)
    }

    /// A batch of those seeds for that bot, with the limits that the options set.
    pub fn batch(&self, seeds: Range<u64>, bot: &str) -> Batch {
        let threads = self.threads.map_or(0, usize::from);
        Batch::new(seeds).bot(bot).max_steps(self.max_steps).threads(threads)
    }

    fn progress_bar(&self) -> ProgressBar {
        // Lines that scroll by on the same terminal would tear it, and show the progress anyway.
        if !io::stderr().is_terminal() || (self.json && io::stdout().is_terminal()) {
            return ProgressBar::hidden();
        }
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
        ProgressBar::new(self.seeds.end - self.seeds.start)
            .with_style(style.expect("the template is well formed"))
    }
}

fn seeds(text: &str) -> Result<Range<u64>, &'static str> {
    let ends = text.split_once("..").and_then(|(a, b)| Some((a.parse().ok()?, b.parse().ok()?)));
    match ends {
        Some((start, end)) if start <= end => Ok(start..end),
        Some(_) => Err("the range runs backwards; put the smaller seed first"),
        None => Err("write two whole numbers as A..B, as in 0..1000"),
    }
}
