//! The best games that have been played.

use std::marker::PhantomData;
use std::path::Path;

use grond_engine::saved::{FileFormat, Saved};

use super::records::Records;
use super::{FileError, Home, file_name};

const SCORES: FileFormat =
    FileFormat { magic: b"GRONDTOP", name: "list of high scores", format: 1 };

/// One game's high scores. It is as safe to share as a [`Roster`](super::Roster).
#[derive(Clone, Debug)]
pub struct Scoreboard<S>(Records, PhantomData<fn() -> S>);

impl<S: Saved> Scoreboard<S> {
    /// How many scores it keeps.
    pub const PLACES: usize = 100;

    /// The scoreboard of that game. Its file is made with its first score.
    pub fn of(home: &Home, game: &str) -> Self {
        let path = home.path().join(file_name(game) + ".scores");
        Self(Records { kind: SCORES, path }, PhantomData)
    }

    /// Its file.
    pub fn path(&self) -> &Path {
        &self.0.path
    }

    /// Every score, from the best down.
    pub fn read(&self) -> Result<Vec<S>, FileError> {
        self.0.read()
    }

    /// Files a score below all that have as many `points`, and gives its place, counted from 1.
    /// `None` if it is not good enough to be kept.
    pub fn enter(&self, score: S, points: impl Fn(&S) -> i64) -> Result<Option<usize>, FileError> {
        let lock = self.0.lock()?;
        let mut scores = self.read()?;
        let above = scores.partition_point(|other| points(other) >= points(&score));
        if above >= Self::PLACES {
            return Ok(None);
        }
        scores.insert(above, score);
        scores.truncate(Self::PLACES);
        self.0.write(&lock, &scores).map(|()| Some(above + 1))
    }
}
