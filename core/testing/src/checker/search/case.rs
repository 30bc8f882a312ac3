//! The search of the game of one seed.

use grond_engine::prelude::*;

use super::Brief;
use super::aim::{Aim, ByAim};
use super::archive::Archive;
use super::outing::{Findings, Lore, Outing};
use super::state::State;
use super::tally::Tally;
use super::words::Words;
use crate::checker::coverage::Coverage;
use crate::checker::failure::Failure;
use crate::checker::laws::{self, Breach, Checked, RESTORE};
use crate::checker::panics;
use crate::checker::recording::Recording;
use crate::checker::travel::Stop;
use crate::checker::trial::{Build, Move, Trial};
use crate::checker::zone::Zone;

/// How many times as many steps go into exploring as into playing a way again from the start.
const EXPLORED_PER_REPLAYED: u64 = 150;
const LEAST_BETWEEN_REPLAYS: u64 = 2000;

pub(super) struct Case {
    seed: u64,
    pub(super) archive: Archive,
    pub(super) words: Words,
    /// The games that are free to play in. The nth outing of a round always gets the nth, so even a
    /// game with state that no snapshot holds plays the same on any number of threads.
    trials: Vec<Trial>,
    has_walkthrough: bool,
    pub(super) has_rooms: bool,
    /// How many actions were tried for each aim.
    spent: ByAim<u64>,
    /// How many had been when a way was last played again.
    replayed_at: u64,
    /// How many had gone into dives when it last got deeper.
    deeper_at: u64,
}

/// An outing that is ready to be made on any thread.
pub(super) struct Job {
    pub(super) aim: Aim,
    pub(super) allowance: (u32, u32),
    start: State,
    earlier: u32,
    dice: Stream,
    trial: Trial,
}

impl Job {
    pub(super) fn run(&mut self, lore: Lore) -> (Findings, Checked) {
        let dice = self.dice.clone();
        let mut outing = Outing::new(&mut self.trial, lore, &self.start, dice, self.allowance);
        let verdict = panics::caught(|| match outing.go(self.aim, self.earlier) {
            Err(Stop::Broken(breach)) => Err(breach),
            _ => outing.finish(),
        });
        (outing.found, verdict)
    }
}

impl Case {
    pub(super) fn open(
        build: &Build,
        seed: u64,
        (tally, brief): (&Tally, &Brief),
        coverage: &mut Coverage,
    ) -> Result<Self, Box<Failure>> {
        let mut case = Self {
            seed,
            archive: Archive::default(),
            words: Words::default(),
            trials: Vec::new(),
            has_walkthrough: false,
            has_rooms: false,
            spent: [0; 4],
            replayed_at: 0,
            deeper_at: 0,
        };
        let opened = panics::caught(|| {
            let mut trial = Trial::start(build, seed)?;
            trial.check_all()?;
            coverage.begin(&trial.game);
            case.has_walkthrough = !trial.game.invariants().walkthroughs.is_empty();
            case.has_rooms = grond_engine::rooms::Rooms::of(trial.game.world()).is_some();
            let start = State::first(&trial.game);
            let lore = Lore {
                archive: &case.archive,
                words: &case.words,
                leader: &case.archive.atlas,
                tally,
                brief,
            };
            let mut outing =
                Outing::new(&mut trial, lore, &start, Stream::new(seed, "start"), (0, 0));
            outing.observe()?;
            let found = outing.found;
            case.take_in(found, coverage);
            case.trials.push(trial);
            Ok(())
        });
        match opened {
            Ok(()) => Ok(case),
            Err(breach) => Err(case.confirm(build, &[], &[], breach)),
        }
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent.iter().sum()
    }

    /// How much is to be hoped from a dive, in a run that has reached the depth `deepest`.
    pub(super) fn hope(&self, deepest: i32) -> f32 {
        let in_vain = self.spent[Aim::Dive as usize].saturating_sub(self.deeper_at) as f32;
        let behind = deepest.abs_diff(self.archive.depth()).min(8) as i32;
        1.0 / (1.4_f32.powi(behind) * (1.0 + in_vain / 500.0).powi(2))
    }

    /// The next outing, of at most `most` actions. None if the game is over from the start.
    pub(super) fn plan(
        &mut self,
        build: &Build,
        (aim, goal): (Aim, Option<Zone>),
        mut dice: Stream,
        most: u32,
    ) -> Result<Option<Job>, Box<Failure>> {
        let [.., experimented, followed] = self.spent;
        let follows = self.has_walkthrough && followed.saturating_pow(2) < 100 * experimented;
        let aim = if follows && dice.percent(50) { Aim::Walkthrough } else { aim };
        let Some((start, earlier)) = self.archive.pick(aim, goal, &mut dice) else {
            return Ok(None);
        };
        let wanted = match aim {
            Aim::Experiment => 12 << dice.below(3),
            _ => 120 << dice.below(2),
        };
        let allowance = (most.min(wanted), most.min(wanted + 1000));
        let trial = self.trials.pop().map_or_else(|| Trial::start(build, self.seed), Ok);
        let trial = trial.map_err(|breach| Failure::at_the_start(breach, self.seed))?;
        self.spent[aim as usize] += u64::from(allowance.0);
        Ok(Some(Job { aim, allowance, start, earlier, dice, trial }))
    }

    pub(super) fn finish(
        &mut self,
        build: &Build,
        job: Job,
        (found, verdict): (Findings, Checked),
        coverage: &mut Coverage,
    ) -> Result<(), Box<Failure>> {
        let way = || job.start.trail.actions();
        verdict.map_err(|breach| self.confirm(build, &way(), &found.moves, breach))?;
        let spent = &mut self.spent[job.aim as usize];
        *spent = *spent + u64::from(found.spent.max(1)) - u64::from(job.allowance.0);
        let depth = self.archive.depth();
        self.take_in(found, coverage);
        if self.archive.depth() > depth {
            self.deeper_at = self.spent[Aim::Dive as usize];
        }
        self.trials.push(job.trial);
        Ok(())
    }

    fn take_in(&mut self, found: Findings, coverage: &mut Coverage) {
        found.states.into_iter().for_each(|(state, claims)| self.archive.offer(state, claims));
        found.texts.iter().for_each(|(zone, text)| self.words.read(*zone, text));
        found
            .sore_spots
            .iter()
            .for_each(|(zone, pos)| self.archive.atlas.note_sore_spot(*zone, *pos));
        coverage.add(found.coverage);
    }

    /// Plays the way to the furthest state again, as a replay and after a reset, if that is due.
    /// In the first games of a run, it is due at once.
    pub(super) fn replay_if_due(
        &mut self,
        build: &Build,
        is_first: bool,
    ) -> Result<(), Box<Failure>> {
        let due = |it: &&State| {
            let cost = EXPLORED_PER_REPLAYED * it.trail.len() as u64;
            (is_first && self.replayed_at == 0)
                || self.spent() - self.replayed_at
                    > cost.max(self.replayed_at / 2).max(LEAST_BETWEEN_REPLAYS)
        };
        let Some(state) = self.archive.furthest().filter(due) else { return Ok(()) };
        let mut moves: Vec<_> = state.trail.actions().into_iter().map(Move::Act).collect();
        moves.push(Move::Rewind);
        let recording = Recording::play(build, self.seed, &moves)?;
        let hash = recording.hash();
        let agreed = self.trials.last_mut().map_or(Ok(()), |trial| {
            trial.go_back_to(&state.snapshot)?;
            laws::agree(RESTORE, &trial.game, hash)
        });
        agreed.map_err(|breach| self.confirm(build, &state.trail.actions(), &[], breach))?;
        self.replayed_at = self.spent().max(1);
        Ok(())
    }

    pub(super) fn note_handlers(&self, coverage: &mut Coverage) {
        self.trials.iter().for_each(|trial| coverage.note_handlers(&trial.game));
    }

    /// Shows a breach in a game that is played from the start. If those moves alone do not, then
    /// going back to snapshots has changed the game, and copies are made to find out where.
    fn confirm(
        &self,
        build: &Build,
        way: &[Action],
        moves: &[Move],
        breach: Breach,
    ) -> Box<Failure> {
        let way: Vec<_> = way.iter().cloned().map(Move::Act).collect();
        let plain = [&way[..], moves].concat();
        let recording = match Recording::play(build, self.seed, &plain) {
            Ok(recording) => recording,
            Err(failure) => return failure,
        };
        let with_loads = |every: usize| {
            let runs = plain.rchunks(every).rev().take(200);
            runs.flat_map(|run| [&[Move::Load], run].concat()).collect()
        };
        let others: [Vec<Move>; 5] = [
            [&way[..], &[Move::Load], moves].concat(),
            [&way[..], &[Move::Restore], moves].concat(),
            [&plain[..], &[Move::Rewind]].concat(),
            with_loads(plain.len().div_ceil(8).max(1)),
            with_loads(plain.len().div_ceil(200).max(1)),
        ];
        let shown = others.iter().find_map(|moves| Recording::play(build, self.seed, moves).err());
        shown.unwrap_or_else(|| {
            // A panic that no move shows is a bot's.
            if breach.invariant == laws::NO_PANIC {
                return recording.into_failure(breach);
            }
            let Breach { invariant, finding } = breach;
            let finding = format!(
                "these moves go wrong only in a game that has played others and was then restored, \
                 so some state outlives a restore (\"{invariant}\": {finding})"
            );
            recording.into_failure(Breach::new(RESTORE, finding))
        })
    }
}
