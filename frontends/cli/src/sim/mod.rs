//! `grond sim`.

mod bench;
mod report;

use std::io::{self, IsTerminal, Write};
use std::ops::{ControlFlow, Range};
use std::time::Instant;

use clap::{Args, value_parser};
use grond_core::batch::Batch;
use grond_core::text::printable;
use grond_core::{Catalog, Recipe};
use indicatif::{ProgressBar, ProgressStyle};

use self::bench::TestBench;
use crate::arguments::Setup;
use crate::failure::Failure;
use crate::games::catalog;

/// Each thread builds a game of its own, so a slip of the finger here would be costly.
const MAX_THREADS: i64 = 1024;

#[derive(Args)]
pub struct Sim {
    /// The game: rog, eamon, imagery or adom
    game: String,
    #[command(flatten)]
    setup: Setup,
    /// The seeds to play, from A up to but not including B
    #[arg(long, value_name = "A..B", value_parser = seeds)]
    seeds: Range<u64>,
    /// Who plays: random, smart, or another bot that the game has [default: random; on the test bench, smart]
    #[arg(long, value_name = "NAME")]
    bot: Option<String>,
    /// With an adventure: how many of the seeds each test-bench character plays too; 0 for none
    #[arg(long, value_name = "N", default_value_t = 200)]
    bench_games: u64,
    /// The steps after which a game is cut off
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    max_steps: u64,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    /// Print a JSON line for each game, and one for the summary
    #[arg(long)]
    json: bool,
}

impl Sim {
    pub fn run(self) -> Result<(), Failure> {
        let (catalog, recipe) = (catalog(), self.setup.recipe(&self.game, "auto")?);
        let batch = self.batch(self.seeds.clone(), self.bot.as_deref().unwrap_or("random"));

        let (mut output, mut written) = (io::stdout().lock(), Ok(()));
        let (progress, started) = (self.progress_bar(), Instant::now());
        let summary = batch.run(
            || catalog.start(&recipe),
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
            let bench = self.test_bench(&catalog, &recipe)?;
            report::summary_as_json(&summary, seconds, bench.as_ref(), &mut output)?;
        } else {
            report::summary_in_words(&summary, seconds, &mut output)?;
            if let Some(bench) = self.test_bench(&catalog, &recipe)? {
                output.write_all(printable(&bench.to_string()).as_bytes())?;
            }
        }
        Ok(output.flush()?)
    }

    fn batch(&self, seeds: Range<u64>, bot: &str) -> Batch {
        let threads = self.threads.map_or(0, usize::from);
        Batch::new(seeds).bot(bot).max_steps(self.max_steps).threads(threads)
    }

    /// It plays only the first seeds, so that a long run costs hardly more than it would without.
    fn test_bench(&self, catalog: &Catalog, recipe: &Recipe) -> Result<Option<TestBench>, Failure> {
        let Range { start, end } = self.seeds;
        let seeds = start..end.min(start.saturating_add(self.bench_games));
        if seeds.is_empty() || !self.setup.names_an_adventure() {
            return Ok(None);
        }
        let bot = self.bot.as_deref().unwrap_or("smart");
        let characters = self.batch(seeds, bot).bench(catalog, recipe)?;
        Ok(Some(TestBench { bot: bot.to_owned(), characters }))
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
