//! A batch's games, grouped by what they end with, such as a class or a level.

use std::collections::BTreeMap;
use std::fmt;

use grond_engine::ending::Outcome;
use grond_engine::game::{Game, Particulars};

use super::BatchError;

/// What a game has for a key. Numbers come first, in their order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(untagged)]
pub enum Value {
    /// That of a status field.
    Number(i64),
    /// One of the game's [`Particulars`].
    Word(String),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

/// The totals of the games that ended with one value.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Group {
    /// The games played.
    pub games: u64,
    /// The games won.
    pub won: u64,
    /// How many games went how deep.
    pub depths: BTreeMap<i32, u64>,
}

impl Group {
    pub(super) fn add(&mut self, outcome: Option<Outcome>, depth: i32) {
        self.games += 1;
        self.won += u64::from(outcome == Some(Outcome::Won));
        *self.depths.entry(depth).or_default() += 1;
    }

    /// The greatest depth that at least half of its games reached.
    pub fn median_depth(&self) -> i32 {
        let mut reached = 0;
        let median = self.depths.iter().rev().find(|(_, games)| {
            reached += **games;
            reached * 2 >= self.games
        });
        median.map_or(0, |(depth, _)| *depth)
    }
}

fn all(game: &Game) -> Vec<(String, Value)> {
    let words = game.view().inquire(Particulars).into_iter();
    let words = words.map(|(key, word)| (key.to_owned(), Value::Word(word)));
    let fields = game.view().scene().status.into_iter();
    words.chain(fields.map(|it| (it.key.into_owned(), Value::Number(it.value)))).collect()
}

/// Fails if a new game lacks one of the keys.
pub(super) fn check(game: &Game, keys: &[String]) -> Result<(), BatchError> {
    if keys.is_empty() {
        return Ok(());
    }
    let known: Vec<_> = all(game).into_iter().map(|(key, _)| key).collect();
    match keys.iter().find(|key| !known.contains(key)) {
        Some(key) => Err(BatchError::Key { key: key.clone(), known }),
        None => Ok(()),
    }
}

/// What a game has for each key. With no keys, no scene is built.
pub(super) fn read(game: &Game, keys: &[String]) -> Vec<(String, Value)> {
    let all = if keys.is_empty() { Vec::new() } else { all(game) };
    let value = |key: &String| all.iter().find(|it| it.0 == *key).map(|it| it.1.clone());
    let none = || Value::Word("none".to_owned());
    keys.iter().map(|key| (key.clone(), value(key).unwrap_or_else(none))).collect()
}

#[test]
fn half_of_a_groups_games_reach_its_median_depth() {
    let median = |depths: &[i32]| {
        let mut group = Group::default();
        depths.iter().for_each(|depth| group.add(None, *depth));
        group.median_depth()
    };
    assert_eq!([median(&[9, 1, 4]), median(&[1, 2, 7, 9]), median(&[3, 3, 8])], [4, 7, 3]);
}
