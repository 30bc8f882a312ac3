//! Moves played from a new start, with the hashes compared at every step. Each failure is shown
//! this way, so it owes nothing to the snapshots by which it was found.

use grond_engine::actions::{ActError, Action};
use grond_engine::game::Game;
use grond_engine::replay::Replay;
use grond_engine::state::{Snapshot, StateHash};

use super::failure::{Failure, Line, MOST_LINES};
use super::laws::{self, Breach, Checked, REPLAY, RESET, RESTORE};
use super::panics;
use super::trial::{Build, Move, Trial};
use super::zone::Zone;

/// The most moves on the short way to a failure.
const SHORT_WAY: usize = 20;

pub(super) struct Recording {
    trial: Trial,
    seed: u64,
    /// The snapshot of the last copy, and how many actions came before it.
    checkpoint: (Snapshot, usize),
    /// The hash at the start, unless a scene was set up, which a reset would not bring back.
    fresh_hash: Option<StateHash>,
    accepted: Vec<(Action, StateHash)>,
    replay: Replay,
    /// The end of the game, from a save; and where and at which line that begins.
    short_way: Option<(Replay, String, usize)>,
    lines: Vec<Line>,
}

impl Recording {
    /// Starts the game of that seed, and plays `moves`.
    pub(super) fn play(build: &Build, seed: u64, moves: &[Move]) -> Result<Self, Box<Failure>> {
        Self::play_once(build, seed, moves).map_err(|failure| match failure.lines.len() {
            // It failed early, where no frames were made for its transcript.
            played if played < moves.len() && moves.len() > SHORT_WAY => {
                Self::play_once(build, seed, &moves[..played]).err().unwrap_or(failure)
            }
            _ => failure,
        })
    }

    /// Frames cost the most, so they are made only for the moves that a transcript can show.
    fn play_once(build: &Build, seed: u64, moves: &[Move]) -> Result<Self, Box<Failure>> {
        let mut recording = panics::caught(|| Self::new(Trial::start(build, seed)?, seed))
            .map_err(|breach| Failure::at_the_start(breach, seed))?;
        let played = panics::caught(|| {
            recording.trial.check_all()?;
            for (index, next) in moves.iter().enumerate() {
                if index > 0 && moves.len() - index == SHORT_WAY {
                    recording.begin_short_way()?;
                }
                recording.play_one(next, moves.len() - index <= MOST_LINES)?;
            }
            Ok(())
        });
        match played {
            Ok(()) => Ok(recording),
            Err(breach) => Err(recording.into_failure(breach)),
        }
    }

    pub(super) fn hash(&self) -> StateHash {
        self.trial.game.hash()
    }

    pub(super) fn into_failure(self, breach: Breach) -> Box<Failure> {
        let mut failure = Failure::at_the_start(breach, self.seed);
        (failure.lines, failure.replay) = (self.lines, Some(self.replay));
        failure.zone = panics::caught(|| Ok(Zone::of(&self.trial.game))).ok();
        failure.short_way = self.short_way;
        failure
    }

    fn new(mut trial: Trial, seed: u64) -> Checked<Self> {
        trial.is_strict = true;
        let game = &trial.game;
        let fresh_hash = game.catalog().start(game.recipe())?.hash();
        let fresh_hash = Some(fresh_hash).filter(|hash| *hash == game.hash());
        let replay = match fresh_hash {
            Some(_) => Replay::from_start(game),
            None => Replay::from_here(game)?,
        };
        let checkpoint = (game.snapshot(), 0);
        let (accepted, short_way, lines) = Default::default();
        Ok(Self { trial, seed, checkpoint, fresh_hash, accepted, replay, short_way, lines })
    }

    fn begin_short_way(&mut self) -> Checked {
        let game = &self.trial.game;
        let place = Zone::of(game).describe(game.world()).map(|it| format!(", {it}"));
        let start = format!("step {}{}", game.step(), place.unwrap_or_default());
        self.short_way = Some((Replay::from_here(game)?, start, self.lines.len()));
        Ok(())
    }

    fn play_one(&mut self, next: &Move, is_shown: bool) -> Checked {
        self.lines.push(Line { played: next.clone(), answer: Vec::new() });
        match next {
            Move::Act(action) => self.act(action, is_shown),
            Move::Rewind => self.rewind(),
            Move::Load | Move::Restore => {
                self.checkpoint = (self.trial.game.snapshot(), self.accepted.len());
                self.trial.play(next).map(drop)
            }
        }
    }

    fn act(&mut self, action: &Action, is_shown: bool) -> Checked {
        let acted = self.trial.game.act(action.clone());
        let (game, last) = (&self.trial.game, self.lines.len() - 1);
        if let Err(ActError::Refused(refusal)) = &acted {
            self.lines[last].answer.push(format!("Refused: {refusal}"));
            return self.trial.judge(action, acted).map(drop);
        }
        self.replay.record(game);
        self.short_way.iter_mut().for_each(|(replay, ..)| replay.record(game));
        self.accepted.push((game.last_action().unwrap_or(action).clone(), game.hash()));
        if !is_shown {
            return self.trial.judge(action, acted).map(drop);
        }
        // A broken state may be more than its frame can show, and is then the thing to report.
        let frame = panics::caught(|| Ok(game.frame()));
        if let Ok(frame) = &frame {
            let question = frame.prompt.iter().map(|prompt| prompt.text.clone());
            self.lines[last].answer = frame.messages.iter().cloned().chain(question).collect();
        }
        self.trial.judge(action, acted)?;
        laws::check_frame(&frame?)
    }

    /// It leaves the game where it was.
    fn rewind(&mut self) -> Checked {
        let again = |invariant, game: &mut Game, actions: &[(Action, StateHash)]| {
            actions.iter().try_for_each(|(action, hash)| {
                laws::follow(invariant, game, action)?;
                laws::agree(invariant, game, *hash)
            })
        };
        let (game, (snapshot, done)) = (&mut self.trial.game, &self.checkpoint);
        game.restore(snapshot).map_err(Breach::of(RESTORE))?;
        again(RESTORE, game, &self.accepted[*done..])?;

        if let Some(hash) = self.fresh_hash {
            game.reset(game.recipe().seed())?;
            laws::agree(RESET, game, hash)?;
            again(RESET, game, &self.accepted)?;
        }

        let replay: Replay = self.replay.to_string().parse().map_err(Breach::of(REPLAY))?;
        let mut playback = replay.play(&game.catalog()).map_err(Breach::of(REPLAY))?;
        playback.finish().map_err(Breach::of(REPLAY))
    }
}
