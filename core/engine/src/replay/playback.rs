//! Playing a replay back, and finding where it stops matching.

use std::fmt;

use super::{Entry, Play, Replay};
use crate::actions::{ActError, Action, Refusal};
use crate::game::Game;
use crate::state::StateHash;
use crate::text::{listed, printable, quoted};

/// A replay in progress.
#[derive(Debug)]
pub struct Playback<'a> {
    replay: &'a Replay,
    remaining: std::vec::IntoIter<&'a Entry>,
    game: Game,
}

/// The first point at which a replay and its game differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Divergence {
    step: u64,
    action: Option<Action>,
    difference: Difference,
    /// The plug-ins whose version is not the recorded one, in words.
    changed_rules: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Difference {
    Refused(Refusal),
    Hash { recorded: StateHash, found: StateHash },
}

impl<'a> Playback<'a> {
    pub(super) fn new(replay: &'a Replay, game: Game) -> Self {
        Self { replay, remaining: replay.entries.iter(), game }
    }

    /// The game, as far as it has been played.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The game, to play on from.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// Plays the next action, and says whether there was one.
    pub fn advance(&mut self) -> Result<bool, Divergence> {
        while let Some(Entry { play, hash }) = self.remaining.next() {
            let mut step = self.game.step();
            let mut action = None;
            match play {
                Play::Start => {}
                Play::Reseed(seed) => self.game.reseed(*seed),
                Play::Act(played) => {
                    (step, action) = (step.saturating_add(1), Some(played));
                    // A fault is part of the recorded game, and the hash says whether it matches.
                    if let Err(ActError::Refused(refusal)) = self.game.act(played.clone()) {
                        return Err(self.diverged(step, action, Difference::Refused(refusal)));
                    }
                }
            }
            if let Some((recorded, found)) =
                hash.map(|hash| (hash, self.game.hash())).filter(|(a, b)| a != b)
            {
                return Err(self.diverged(step, action, Difference::Hash { recorded, found }));
            }
            if action.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Plays all that is left.
    pub fn finish(&mut self) -> Result<(), Divergence> {
        while self.advance()? {}
        Ok(())
    }

    fn diverged(
        &mut self,
        step: u64,
        action: Option<&Action>,
        difference: Difference,
    ) -> Divergence {
        self.remaining = Vec::new().into_iter();
        let now = &self.game.recipe().plugins;
        let changed = |(name, then): (&String, &u32)| match now.get(name) {
            Some(now) if now == then => None,
            Some(now) => Some(format!("{name} {then} (now {now})")),
            None => Some(format!("{} (now missing)", printable(name))),
        };
        let changed_rules = self.replay.recipe.plugins.iter().filter_map(changed).collect();
        Divergence { step, action: action.cloned(), difference, changed_rules }
    }
}

impl Divergence {
    /// The step that differs. It is 0 if the games differ from their start.
    pub const fn step(&self) -> u64 {
        self.step
    }
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the replay diverges at step {}", self.step)?;
        if let Some(action) = &self.action {
            write!(f, ", {}", quoted(action.as_str()))?;
        }
        match &self.difference {
            Difference::Refused(refusal) => write!(f, ": the action is refused: {refusal}")?,
            Difference::Hash { recorded, found } => {
                write!(f, ": the hash is {found}, but {recorded} was recorded.")?
            }
        }
        if !self.changed_rules.is_empty() {
            let rules = listed(&self.changed_rules, "and");
            write!(
                f,
                " It was recorded under other rules versions, {rules}; play it with the release that made it."
            )?;
        }
        Ok(())
    }
}

impl std::error::Error for Divergence {}
