//! Many games at once, one for each seed, played by a bot on all cores.

mod bench;
mod groups;

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::sync::{Mutex, PoisonError, mpsc};

pub use bench::{Deaths, Haul, Survival};
use grond_engine::actions::{ActError, Action};
use grond_engine::ending::{Ending, Outcome};
use grond_engine::errors::BuildError;
use grond_engine::game::{Bot, Game, UnknownBot};
use grond_engine::space::Level;
use grond_engine::state::StateHash;
pub use groups::{Group, Value};

/// The most seeds that a thread takes at a time. More would balance the threads badly, and
/// fewer would spend the time of short games on handing them over.
const MAX_BLOCK: u64 = 256;

/// A run of games. A game's [`Record`] depends on its seed alone, and records arrive in the
/// order of their seeds, however many threads there are. None is kept, so memory stays flat.
///
/// ```no_run
/// use std::ops::ControlFlow;
///
/// use grond_core::batch::Batch;
/// # use grond_core::{Catalog, Recipe};
/// # let (catalog, recipe) = (Catalog::new(), Recipe::new("rog"));
///
/// let batch = Batch::new(0..1000).bot("smart");
/// let summary = batch.run(|| catalog.start(&recipe), |_record| ControlFlow::Continue(()))?;
/// println!("{} of {} won", summary.won, summary.games);
/// # Ok::<(), grond_core::batch::BatchError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "call `run`"]
pub struct Batch {
    seeds: Range<u64>,
    bot: String,
    max_steps: u64,
    threads: usize,
    keys: Vec<String>,
}

/// How one game went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Its seed.
    pub seed: u64,
    /// `None` if it was cut off.
    pub outcome: Option<Outcome>,
    /// The actions played.
    pub steps: u64,
    /// The game turns passed.
    pub turns: u64,
    /// The greatest depth reached.
    pub depth: i32,
    /// What killed the player.
    pub cause: Option<String>,
    /// The last state's hash.
    pub hash: StateHash,
    /// What it had at its end for each key given to [`Batch::by`].
    pub particulars: Vec<(String, Value)>,
}

/// The totals of a run.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The games played.
    pub games: u64,
    /// The actions played in all of them.
    pub steps: u64,
    /// The game turns passed in all of them.
    pub turns: u64,
    /// The games won.
    pub won: u64,
    /// The games in which the player died.
    pub died: u64,
    /// The games that the player left alive.
    pub left: u64,
    /// The games cut off at the limit of steps.
    pub playing: u64,
    /// How many games went how deep.
    pub depths: BTreeMap<i32, u64>,
    /// How many players died of what.
    pub causes: BTreeMap<String, u64>,
    /// For each key given to [`Batch::by`], the games that ended with each value.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub by: BTreeMap<String, BTreeMap<Value, Group>>,
}

/// Why a run stopped.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// The game could not be built.
    #[error(transparent)]
    Build(#[from] BuildError),
    /// It has no such bot.
    #[error(transparent)]
    Bot(#[from] UnknownBot),
    /// It has nothing of that name to group games by.
    #[error("this game has no `{key}` to group by; it has: {}", known.join(", "))]
    Key {
        /// The key given to [`Batch::by`].
        key: String,
        /// The keys that the game has.
        known: Vec<String>,
    },
    /// The bot's action was refused, or the rules broke down.
    #[error("seed {seed}, step {step}: {error}")]
    Play {
        /// The game's seed.
        seed: u64,
        /// The steps accepted by then.
        step: u64,
        /// What went wrong.
        error: ActError,
    },
    /// The system would not start the threads.
    #[error("could not start the threads: {0}; ask for fewer")]
    Threads(String),
}

impl Batch {
    /// A run of the `random` bot over `seeds`, on all cores, of at most 100,000 steps a game.
    pub fn new(seeds: Range<u64>) -> Self {
        Self { seeds, bot: "random".to_owned(), max_steps: 100_000, threads: 0, keys: Vec::new() }
    }

    /// The bot that plays.
    pub fn bot(self, name: &str) -> Self {
        Self { bot: name.to_owned(), ..self }
    }

    /// The steps after which a game is cut off.
    pub fn max_steps(self, max_steps: u64) -> Self {
        Self { max_steps, ..self }
    }

    /// How many threads play; 0 is one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Also groups the games by what they end with for a key: one of the game's
    /// [`Particulars`](grond_engine::game::Particulars), or of its status fields.
    pub fn by(mut self, key: &str) -> Self {
        if !self.keys.iter().any(|known| known == key) {
            self.keys.push(key.to_owned());
        }
        self
    }

    /// Plays the games. `build` is called once for each thread, which then resets its game for
    /// each seed. `each` runs on the calling thread, and may stop the run.
    pub fn run(
        &self,
        build: impl Fn() -> Result<Game, BuildError> + Sync,
        mut each: impl FnMut(&Record) -> ControlFlow<()>,
    ) -> Result<Summary, BatchError> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build();
        let pool = pool.map_err(|error| BatchError::Threads(error.to_string()))?;
        let threads = pool.current_num_threads();
        let games = pool.broadcast(|_| build()).into_iter().collect::<Result<Vec<_>, _>>()?;
        games[0].bot(&self.bot)?;
        groups::check(&games[0], &self.keys)?;

        let count = self.seeds.end.saturating_sub(self.seeds.start);
        let block = (count / (threads as u64 * 64)).clamp(1, MAX_BLOCK);
        let starts = &Mutex::new(self.seeds.clone().step_by(block as usize));
        // Each block has its own channel, and those queue up in the order of the seeds. The
        // queue's bound stops the threads from running far ahead of a slow reader.
        let (line_up, blocks) = mpsc::sync_channel(threads * 16);
        pool.in_place_scope(move |scope| {
            for mut game in games {
                let line_up = line_up.clone();
                scope.spawn(move |_| {
                    let claim = || {
                        let mut starts = starts.lock().unwrap_or_else(PoisonError::into_inner);
                        let start = starts.next()?;
                        let (deliver, delivery) = mpsc::sync_channel(1);
                        line_up.send(delivery).ok().map(|()| (start, deliver))
                    };
                    while let Some((start, deliver)) = claim() {
                        let seeds = start..start.saturating_add(block).min(self.seeds.end);
                        let records: Vec<_> =
                            seeds.map(|seed| self.play(&mut game, seed)).collect();
                        // Nobody listens once the run has been stopped, and `claim` then ends it.
                        _ = deliver.send(records);
                    }
                });
            }
            drop(line_up);
            let mut summary = Summary::default();
            for record in blocks.into_iter().flatten().flatten() {
                let record = record?;
                summary.add(&record);
                if each(&record).is_break() {
                    break;
                }
            }
            Ok(summary)
        })
    }

    fn play(&self, game: &mut Game, seed: u64) -> Result<Record, BatchError> {
        game.reset(seed).map_err(|fault| BatchError::Play {
            seed,
            step: 0,
            error: fault.into(),
        })?;
        let mut bot = game.bot(&self.bot)?;
        for _ in 0..self.max_steps {
            let Some(action) = next_action(&mut *bot, game) else { break };
            game.act(action).map_err(|error| BatchError::Play {
                seed,
                step: game.step(),
                error,
            })?;
        }
        Ok(Record {
            seed,
            outcome: game.outcome(),
            steps: game.step(),
            turns: game.turn(),
            depth: game.world().resource::<Level>().deepest(),
            cause: game.world().resource::<Ending>().cause().map(str::to_owned),
            hash: game.hash(),
            particulars: groups::read(game, &self.keys),
        })
    }
}

/// What a bot plays next. It is not asked once the game is over.
fn next_action(bot: &mut dyn Bot, game: &Game) -> Option<Action> {
    game.outcome().is_none().then(|| bot.choose(game.view()))?
}

impl Summary {
    fn add(&mut self, record: &Record) {
        self.games += 1;
        self.steps += record.steps;
        self.turns += record.turns;
        *match record.outcome {
            Some(Outcome::Won) => &mut self.won,
            Some(Outcome::Died) => &mut self.died,
            Some(Outcome::Left) => &mut self.left,
            None => &mut self.playing,
        } += 1;
        *self.depths.entry(record.depth).or_default() += 1;
        if let Some(cause) = &record.cause {
            *self.causes.entry(cause.clone()).or_default() += 1;
        }
        for (key, value) in &record.particulars {
            let group = self.by.entry(key.clone()).or_default().entry(value.clone()).or_default();
            group.add(record.outcome, record.depth);
        }
    }
}
