//! `test`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use grond_core::Recipe;
use grond_core::ending::Outcome;
use grond_core::game::BuildError;
use grond_core::testing::{self, Checker, Coverage, News};
use serde_json::{Value, json};

use crate::sim::MAX_THREADS;
use crate::{Failure, Program};

const STEPS: u32 = 2000;

/// The options of `test`.
#[derive(Args, Debug)]
pub struct TestOptions {
    /// How many games to start [default: 24, or with --seconds as many as there is time for]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    cases: Option<u32>,
    /// How many actions to try for each game [default: 2000, or with --seconds no limit]
    #[arg(long, value_name = "N")]
    steps: Option<u32>,
    /// Stop exploring after this long
    #[arg(long, value_name = "N", value_parser = seconds)]
    seconds: Option<Duration>,
    /// Stop shrinking a failure after this long
    #[arg(long, value_name = "N", value_parser = seconds, default_value = "10")]
    shrink_seconds: Duration,
    /// The seed from which the games and their moves are drawn
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many threads to explore on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    /// Where to write a failure's replay [default: GAME-SEED.replay, after the game that failed]
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// The file of failures to play first, and to add to [default: grond-failures/GAME.txt]
    #[arg(long, value_name = "FILE")]
    keep: Option<PathBuf>,
    /// Neither keep a failure nor play those that were kept
    #[arg(long, conflicts_with = "keep")]
    no_keep: bool,
    /// Print the verdict as one line of JSON
    #[arg(long)]
    json: bool,
}

impl TestOptions {
    /// Explores games of that recipe.
    pub fn run(&self, program: &Program, recipe: &Recipe) -> Result<(), Failure> {
        let catalog = program.catalog();
        // A wrong setting is the user's mistake. A fault is the rules', and the checker's to report.
        match catalog.start(recipe) {
            Ok(_) | Err(BuildError::Fault(_)) => {}
            Err(mistake) => return Err(mistake.into()),
        }
        let checker = Checker::new(|seed| catalog.start(&recipe.clone().with_seed(seed)));
        let began = Instant::now();
        match self.set_up(checker, recipe).run() {
            Ok(coverage) if self.json => {
                Ok(writeln!(io::stdout(), "{}", coverage_as_json(&coverage, began.elapsed()))?)
            }
            Ok(coverage) => Ok(writeln!(io::stdout(), "No invariant was broken.\n{coverage}")?),
            Err(failure) => Err(self.report(program, *failure, began.elapsed())),
        }
    }

    fn set_up<'a>(&self, checker: Checker<'a>, recipe: &Recipe) -> Checker<'a> {
        let threads = self.threads.map_or(0, usize::from);
        let mut checker = checker
            .seed(self.seed)
            .threads(threads)
            .shrink_limit(self.shrink_seconds)
            .on_news(tell);
        if let Some(cases) = self.cases {
            checker = checker.cases(cases);
        }
        if let Some(steps) = self.steps.or(self.seconds.is_none().then_some(STEPS)) {
            checker = checker.steps(steps);
        }
        if let Some(limit) = self.seconds {
            checker = checker.time_limit(limit);
        }
        let usual = || PathBuf::from("grond-failures").join(format!("{}.txt", recipe.game()));
        if self.no_keep {
            checker
        } else {
            checker.keep_in(self.keep.clone().unwrap_or_else(usual))
        }
    }

    fn report(&self, program: &Program, mut failure: testing::Failure, took: Duration) -> Failure {
        let usual = |game| PathBuf::from(format!("{game}-{}.replay", failure.seed()));
        let path =
            failure.replay().map(|it| self.record.clone().unwrap_or(usual(it.recipe().game())));
        let written = path.map(|path| failure.write_replays(&path).map(|()| path));
        let filed = match &written {
            Some(Ok(path)) => {
                format!("; see it with `{} replay --watch {}`", program.command(), path.display())
            }
            Some(Err(error)) => format!("; {error}"),
            None => String::new(),
        };
        let verdict = json!({
            "held": false,
            "seconds": took.as_secs_f64(),
            "invariant": failure.invariant(),
            "finding": failure.finding(),
            "seed": failure.seed(),
            "actions": failure.actions(),
            "replay": written.and_then(Result::ok).map(|path| path.display().to_string()),
        });
        let text = if self.json { verdict.to_string() } else { failure.to_string() };
        // The status must tell of the failure even if nobody reads this.
        _ = writeln!(io::stdout(), "{text}");
        Failure::Fault(format!("\"{}\" does not hold{filed}", failure.invariant()))
    }
}

/// A failure is named at once. The rest is for someone who is watching.
fn tell(news: News) {
    if matches!(news, News::Broken { .. }) || io::stderr().is_terminal() {
        _ = writeln!(io::stderr(), "{news}");
    }
}

fn coverage_as_json(coverage: &Coverage, took: Duration) -> Value {
    let rooms = coverage.missed_rooms().into_iter();
    json!({
        "held": true,
        "seconds": took.as_secs_f64(),
        "games": coverage.games(),
        "steps": coverage.steps(),
        "deepest": coverage.deepest(),
        "rooms": coverage.rooms(),
        "endings": {
            "won": coverage.endings(Outcome::Won),
            "died": coverage.endings(Outcome::Died),
            "left": coverage.endings(Outcome::Left),
        },
        "missed": {
            "depths": coverage.missed_depths(),
            "rooms": rooms.map(|(number, name)| json!({ "number": number, "name": name })).collect::<Value>(),
            "verbs": coverage.missed_verbs(),
            "events": coverage.missed_events(),
            "intents": coverage.missed_intents(),
            "handlers": coverage.missed_handlers(),
        },
    })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    time.ok_or("write a number of seconds, as in 10 or 0.5")
}
