//! The checker: it explores games, and shrinks the first that goes wrong.

mod coverage;
mod distances;
mod failure;
mod kept;
mod laws;
mod news;
mod panics;
mod recording;
mod search;
mod shrink;
mod travel;
mod trial;
mod twin;
mod zone;

use std::cell::Cell;
use std::fmt;
use std::io::{self, Write};
use std::panic::Location;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub use coverage::Coverage;
pub use failure::Failure;
use grond_engine::prelude::*;
pub use news::News;

use self::laws::Breach;
use self::recording::Recording;
use self::search::{Brief, Search};
use self::trial::Build;

const CASES: u32 = 24;
const STEPS: u32 = 500;
const SHRINK_LIMIT: Duration = Duration::from_secs(10);
const NEWS_EVERY: Duration = Duration::from_secs(1);

type Listener<'a> = dyn Fn(News) + 'a;

/// Explores games, and holds them to their invariants. The [module](super) has an example.
///
/// The same seed, cases and steps give the same verdict on any number of threads.
#[must_use = "call `run` or `assert`"]
pub struct Checker<'a> {
    build: Box<Build<'a>>,
    cases: Option<u32>,
    steps: Option<u32>,
    seed: u64,
    threads: usize,
    bots: Vec<String>,
    time_limit: Option<Duration>,
    shrink_limit: Duration,
    replay_file: Option<PathBuf>,
    /// `None` until the user has chosen a file, or none.
    kept_file: Option<Option<PathBuf>>,
    listener: Option<Box<Listener<'a>>>,
}

impl<'a> Checker<'a> {
    /// A checker of the games that `build` starts, one for each seed. It may pick settings by
    /// the seed, and set up a scene, but must give the same game for the same seed.
    pub fn new(build: impl Fn(u64) -> Result<Game, BuildError> + 'a) -> Self {
        Self {
            build: Box::new(build),
            cases: None,
            steps: None,
            seed: 0,
            threads: 0,
            bots: vec!["smart".into(), "explorer".into()],
            time_limit: None,
            shrink_limit: SHRINK_LIMIT,
            replay_file: None,
            kept_file: None,
            listener: None,
        }
    }

    /// How many games to start, each from its own seed. The default is 24.
    pub fn cases(self, cases: u32) -> Self {
        Self { cases: Some(cases), ..self }
    }

    /// How many actions to try for each game. The games that get furthest are given more than
    /// their share. The default is 500.
    pub fn steps(self, steps: u32) -> Self {
        Self { steps: Some(steps), ..self }
    }

    /// The seed from which the games' seeds and all moves are drawn. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// How many threads to explore on. The default, 0, is one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The bots that make a few of the moves, the best first. Those that the game lacks are passed
    /// over. The default is `smart` and `explorer`, and the checker needs neither.
    pub fn bots(self, names: &[&str]) -> Self {
        Self { bots: names.iter().map(ToString::to_string).collect(), ..self }
    }

    /// Stops exploring after this long. Unless [`steps`](Self::steps) is given too, it explores
    /// until then. How far it gets depends on the machine.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Stops shrinking a failure after this long. The default is ten seconds.
    pub fn shrink_limit(self, shrink_limit: Duration) -> Self {
        Self { shrink_limit, ..self }
    }

    /// Where to [write](Failure::write_replays) a failure's replay.
    pub fn replay_to(self, file: impl Into<PathBuf>) -> Self {
        Self { replay_file: Some(file.into()), ..self }
    }

    /// Adds each failure to this file, and plays those that it holds before anything else.
    pub fn keep_in(self, file: impl Into<PathBuf>) -> Self {
        Self { kept_file: Some(Some(file.into())), ..self }
    }

    /// Has [`assert`](Self::assert) neither keep failures nor play those that were kept.
    pub fn keep_nothing(self) -> Self {
        Self { kept_file: Some(None), ..self }
    }

    /// Tells `listener` how the run is going. Without one, a failure and its shrinking are told on
    /// standard error.
    pub fn on_news(self, listener: impl Fn(News) + 'a) -> Self {
        Self { listener: Some(Box::new(listener)), ..self }
    }

    /// Explores the games, and says what they reached.
    ///
    /// # Errors
    ///
    /// The first broken invariant, shrunk; or a [`sometimes`](Rules::sometimes) that never held.
    pub fn run(&self) -> Result<Coverage, Box<Failure>> {
        self.check(None, |news| eprintln!("{news}"))
    }

    /// Runs the checker, as a test does. Under Cargo, it [keeps failures](Self::keep_in) in the
    /// package's folder `grond-failures`, in a file named after the caller's.
    ///
    /// # Panics
    ///
    /// With the transcript, if an invariant is broken.
    #[track_caller]
    pub fn assert(&self) -> Coverage {
        let name = Location::caller().file().trim_end_matches(".rs");
        let name = name.replace(|it: char| !it.is_alphanumeric() && it != '_', "-") + ".txt";
        let package = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
        let usual = package.map(|it| it.join("grond-failures").join(name.trim_start_matches('-')));
        // A test's `eprintln!` is held back until the test has ended.
        match self.check(usual.as_deref(), |news| _ = writeln!(io::stderr(), "{news}")) {
            Ok(coverage) => coverage,
            Err(failure) => panic!("{failure}"),
        }
    }

    fn check(&self, usual_file: Option<&Path>, print: fn(News)) -> Result<Coverage, Box<Failure>> {
        let tell = |news: News| match (&self.listener, news) {
            (Some(listener), _) => listener(news),
            (None, News::Exploring(_)) => {}
            (None, _) => print(news),
        };
        let file = self.kept_file.as_ref().map_or(usual_file, Option::as_deref);
        let began = Instant::now();
        let mut failure = match file.map_or(Ok(()), |file| self.play_kept(file)) {
            Err(failure) => failure,
            Ok(()) => match self.explore(began, &tell) {
                Ok(coverage) => return self.require_sometimes(coverage),
                Err(found) => {
                    tell(News::Broken { failure: &found, after: began.elapsed() });
                    let mut failure = self.shrink(found, &tell);
                    let file = file.filter(|_| failure.replay.is_some());
                    failure.notes.extend(file.map(|file| kept::add(file, &failure)));
                    failure
                }
            },
        };
        if let Some(Err(error)) = self.replay_file.as_ref().map(|it| failure.write_replays(it)) {
            failure.notes.push(format!("The replay was not written: {error}"));
        }
        Err(failure)
    }

    fn play_kept(&self, file: &Path) -> Result<(), Box<Failure>> {
        let games = kept::read(file).map_err(|breach| Failure::at_the_start(breach, self.seed))?;
        games.iter().try_for_each(|(seed, moves)| {
            Recording::play(&self.build, *seed, moves).map(drop).map_err(|mut failure| {
                failure.notes.push(format!("It was found before, and kept in {}", file.display()));
                failure
            })
        })
    }

    fn explore(&self, began: Instant, tell: &Listener) -> Result<Coverage, Box<Failure>> {
        let budget = match (self.time_limit, self.steps) {
            (Some(_), None) => (self.cases.unwrap_or(u32::MAX), u32::MAX),
            (_, steps) => (self.cases.unwrap_or(CASES), steps.unwrap_or(STEPS)),
        };
        let (seed, bots) = (self.seed, &self.bots[..]);
        let brief =
            Brief { seed, budget, bots, game: None, longest: usize::MAX, goal: None, hints: &[] };
        let mut search = Search::new(&self.build, brief);
        // Without threads of its own, it explores on the caller's.
        let threads = rayon::ThreadPoolBuilder::new().num_threads(self.threads);
        let pool = (self.threads != 1).then(|| threads.build().ok()).flatten();
        let mut told = began;
        while !search.is_done() {
            search.play_round(pool.as_ref())?;
            if self.time_limit.is_some_and(|limit| began.elapsed() >= limit) {
                break;
            }
            if told.elapsed() >= NEWS_EVERY {
                told = Instant::now();
                tell(News::Exploring(&search.coverage));
            }
        }
        Ok(search.into_coverage())
    }

    fn shrink(&self, found: Box<Failure>, tell: &Listener) -> Box<Failure> {
        let (began, told) = (Instant::now(), Cell::new(Instant::now()));
        shrink::shrink(&self.build, &self.bots, found, &|moves, share| {
            if told.get().elapsed() >= NEWS_EVERY {
                told.set(Instant::now());
                tell(News::Shrinking(moves));
            }
            began.elapsed().as_secs_f32() < share * self.shrink_limit.as_secs_f32()
        })
    }

    fn require_sometimes(&self, coverage: Coverage) -> Result<Coverage, Box<Failure>> {
        let Some(&name) = coverage.missed_sometimes().first() else { return Ok(coverage) };
        let finding =
            format!("it must be true at some time, and never was in {} steps", coverage.steps());
        let mut failure = Failure::at_the_start(Breach::new(name, finding), self.seed);
        failure.notes.push(coverage.to_string());
        Err(failure)
    }
}

impl fmt::Debug for Checker<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Checker")
            .field("cases", &self.cases)
            .field("steps", &self.steps)
            .field("seed", &self.seed)
            .field("time_limit", &self.time_limit)
            .finish_non_exhaustive()
    }
}
