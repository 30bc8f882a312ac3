//! A broken invariant, and the game that broke it.

use std::fmt;
use std::path::Path;

use grond_engine::actions::Action;
use grond_engine::replay::Replay;
use grond_engine::text::printable;
use grond_session::files::{self, FileError};

use super::laws::Breach;
use super::trial::Move;
use super::zone::Zone;

/// The most moves of a game that is shown whole.
pub(super) const MOST_LINES: usize = 60;

/// A move, and what the game said to it.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) played: Move,
    pub(super) answer: Vec<String>,
}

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
    /// Where the player was.
    pub(super) zone: Option<Zone>,
    pub(super) lines: Vec<Line>,
    pub(super) replay: Option<Replay>,
    /// The end of the game, from a save; and where and at which line that begins.
    pub(super) short_way: Option<(Replay, String, usize)>,
    /// Where it was written to or read from, in sentences.
    pub(super) notes: Vec<String>,
}

impl Failure {
    /// A failure that no move leads to.
    pub(super) fn at_the_start(breach: Breach, seed: u64) -> Box<Self> {
        let (zone, lines, replay, short_way, notes) = Default::default();
        Box::new(Self { breach, seed, zone, lines, replay, short_way, notes })
    }

    pub(super) fn moves(&self) -> Vec<Move> {
        self.lines.iter().map(|line| line.played.clone()).collect()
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

    /// The last twenty moves of a longer game, as a recording that starts from a save of the
    /// state before them, in which every invariant held.
    pub fn short_way(&self) -> Option<&Replay> {
        self.short_way.as_ref().map(|(replay, ..)| replay)
    }

    /// Writes the [replay](Self::replay) to `file`, and beside it the [short way](Self::short_way)
    /// of a game that is too long to be shown whole. The transcript then says where they are.
    ///
    /// # Errors
    ///
    /// If either cannot be written. A file that is not a replay is never replaced.
    pub fn write_replays(&mut self, file: &Path) -> Result<(), FileError> {
        if let Some(replay) = &self.replay {
            files::write_replay(file, replay)?;
            self.notes.push(format!("The replay is in {}", file.display()));
        }
        if let Some(replay) = self.short_way().filter(|_| self.lines.len() > MOST_LINES) {
            let file = file.with_extension("end.replay");
            files::write_replay(&file, replay)?;
            self.notes.push(format!("Its last moves, from a save, are in {}", file.display()));
        }
        Ok(())
    }

    fn transcript(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut skipped = self.lines.len().saturating_sub(MOST_LINES);
        if skipped > 0 {
            write!(f, "\n(Only the end of {} moves is shown", self.lines.len())?;
            if let Some((_, start, line)) = &self.short_way {
                skipped = *line;
                write!(f, ", from {}", printable(start))?;
            }
            write!(f, ". The replay has them all.)")?;
        }
        for Line { played, answer } in &self.lines[skipped..] {
            match played {
                Move::Act(action) => write!(f, "\n> {action}")?,
                Move::Load => write!(f, "\n(A copy is loaded from a save, and plays along.)")?,
                Move::Restore => write!(f, "\n(A copy is made from a snapshot, and plays along.)")?,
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
        if !self.notes.is_empty() {
            write!(f, "\n\n{}", self.notes.join("\n"))?;
        }
        Ok(())
    }
}

/// The transcript too, so that `unwrap` and `?` in a test print something readable.
impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Failure {}
