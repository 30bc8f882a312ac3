//! A broken invariant, and the game that broke it.

use std::fmt;
use std::path::Path;

use grond_engine::actions::Action;
use grond_engine::replay::Replay;
use grond_engine::text::printable;
use grond_session::files;

use super::laws::Breach;
use super::trial::{Line, Move};

/// How much of a long game the transcript shows.
const MOST_LINES: usize = 60;

/// A game that broke an invariant. It displays as a transcript:
///
/// ```text
/// Broken: pools stay in range
/// Found:  the player has 21 of 20 health
/// Game:   cellar, seed 3417
///
/// > rest
///   The rat hits you for 2.
/// > quaff
///   You feel better.
/// ```
#[derive(Clone)]
pub struct Failure {
    pub(super) breach: Breach,
    pub(super) seed: u64,
    pub(super) lines: Vec<Line>,
    replay: Option<Replay>,
    /// Where the replay went, in words.
    filed: Option<String>,
}

impl Failure {
    pub(super) fn new(
        breach: Breach,
        seed: u64,
        lines: Vec<Line>,
        replay: Option<Replay>,
    ) -> Box<Self> {
        Box::new(Self { breach, seed, lines, replay, filed: None })
    }

    /// The name of the invariant.
    pub const fn invariant(&self) -> &str {
        self.breach.invariant
    }

    /// What was found instead.
    pub fn finding(&self) -> &str {
        &self.breach.finding
    }

    /// The seed that the game was built from.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// The actions that were tried, in order.
    pub fn actions(&self) -> Vec<Action> {
        self.lines.iter().filter_map(|line| line.played.action()).cloned().collect()
    }

    /// The game as a recording, unless it could not be started. An action that was refused, or
    /// that panicked, is not in it.
    pub const fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    pub(super) fn write_replay(&mut self, file: &Path) {
        self.filed = self.replay.as_ref().map(|replay| match files::write_replay(file, replay) {
            Ok(()) => format!("The replay is in {}", file.display()),
            Err(error) => format!("The replay was not written: {error}"),
        });
    }

    fn transcript(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let skipped = self.lines.len().saturating_sub(MOST_LINES);
        if skipped > 0 {
            write!(f, "\n(Only the end is shown. The replay has it all.)")?;
        }
        for Line { played, answer } in &self.lines[skipped..] {
            match played {
                Move::Act(action) => write!(f, "\n> {action}")?,
                Move::Copy => write!(f, "\n(Copies are made from a save and a snapshot.)")?,
                Move::Rewind => write!(f, "\n(The game is taken back, and played again.)")?,
            }
            for line in answer.iter().flat_map(|sentence| sentence.lines()) {
                write!(f, "\n  {}", printable(line))?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Broken: {}\nFound:  {}\nGame:   ", self.invariant(), printable(self.finding()))?;
        match self.replay.as_ref().map(Replay::recipe) {
            Some(recipe) => {
                write!(f, "{}, seed {}", recipe.game(), self.seed)?;
                let mut settings = recipe.settings().filter(|(_, value)| *value != recipe.game());
                settings.try_for_each(|(key, value)| write!(f, ", {key}={value}"))?;
            }
            None => write!(f, "seed {}", self.seed)?,
        }
        if !self.lines.is_empty() {
            writeln!(f)?;
            self.transcript(f)?;
        }
        self.filed.iter().try_for_each(|filed| write!(f, "\n\n{filed}"))
    }
}

/// The transcript too, so that `unwrap` and `?` in a test print something readable.
impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Failure {}
