//! Exploring: going on, again and again, from the states that were novel.
//!
//! The search runs in rounds. The outings of a round are planned first, then made on any number of
//! threads with nothing shared changing, and then taken in by their order. So threads change only
//! how long it takes.

mod advance;
mod aim;
mod archive;
mod atlas;
mod case;
mod caution;
mod choice;
mod facts;
mod outing;
mod state;
mod tactics;
mod tally;
mod trail;
mod words;

use std::cmp::Reverse;

use grond_engine::prelude::{Action, Stream};
use rayon::ThreadPool;
use rayon::prelude::*;

use self::aim::{Aim, ByAim};
use self::case::{Case, Job};
use self::outing::Lore;
use self::tally::{Tally, draw};
use super::coverage::Coverage;
use super::failure::Failure;
use super::trial::Build;
use super::zone::Zone;

/// The most games that are explored at one time, and how many of them stay for having got furthest.
const OPEN_CASES: usize = 6;
const LEADERS: usize = 2;
/// The most outings in a round. The first rounds are smaller, since each can build on the last.
const WIDEST_ROUND: u64 = 64;
const ACTIONS_PER_WIDTH: u64 = 25_000;

/// What a search is asked to do.
pub(super) struct Brief<'a> {
    pub(super) seed: u64,
    /// How many games to start, and how many actions to try for each.
    pub(super) budget: (u32, u32),
    pub(super) bots: &'a [String],
    /// The seed of the only game, when a failure is to be found again by a shorter way.
    pub(super) game: Option<u64>,
    /// The most actions from the start to any state.
    pub(super) longest: usize,
    /// Where to experiment most, and actions to try often.
    pub(super) goal: Option<Zone>,
    pub(super) hints: &'a [Action],
}

pub(super) struct Search<'a> {
    build: &'a Build<'a>,
    brief: Brief<'a>,
    /// The oldest first.
    cases: Vec<Case>,
    opened: u32,
    outings: u64,
    spent: u64,
    /// How many actions were tried or are planned for each aim.
    shares: ByAim<u64>,
    tally: Tally,
    pub(super) coverage: Coverage,
}

impl<'a> Search<'a> {
    pub(super) fn new(build: &'a Build<'a>, brief: Brief<'a>) -> Self {
        let (cases, tally, coverage) = Default::default();
        Self {
            build,
            brief,
            cases,
            opened: 0,
            outings: 0,
            spent: 0,
            shares: [0; 4],
            tally,
            coverage,
        }
    }

    fn left(&self) -> u64 {
        (u64::from(self.brief.budget.0) * u64::from(self.brief.budget.1)).saturating_sub(self.spent)
    }

    pub(super) fn is_done(&self) -> bool {
        self.left() == 0 && self.opened == self.brief.budget.0
    }

    pub(super) fn into_coverage(mut self) -> Coverage {
        self.cases.iter().for_each(|case| case.note_handlers(&mut self.coverage));
        self.coverage
    }

    pub(super) fn play_round(&mut self, pool: Option<&ThreadPool>) -> Result<(), Box<Failure>> {
        self.open_a_case_if_due()?;
        let mut jobs = self.plan()?;
        let (cases, tally, brief) = (&self.cases, &self.tally, &self.brief);
        let leader = self.ranking().first().copied().unwrap_or(0);
        let run = |(case, job): &mut (usize, Job)| {
            job.run(Lore {
                archive: &cases[*case].archive,
                words: &cases[*case].words,
                leader: &cases[leader].archive.atlas,
                tally,
                brief,
            })
        };
        let results: Vec<_> = match pool {
            Some(pool) => pool.install(|| jobs.par_iter_mut().with_max_len(1).map(run).collect()),
            None => jobs.iter_mut().map(run).collect(),
        };
        let mut played = Vec::new();
        for ((case, job), result) in jobs.into_iter().zip(results) {
            self.spent += u64::from(result.0.spent.max(1));
            let share = &mut self.shares[job.aim as usize];
            *share = *share + u64::from(result.0.spent.max(1)) - u64::from(job.allowance.0);
            self.tally.add(&result.0.counts);
            self.cases[case].finish(self.build, job, result, &mut self.coverage)?;
            played.push(case);
        }
        played.sort_unstable();
        played.dedup();
        played
            .into_iter()
            .try_for_each(|case| self.cases[case].replay_if_due(self.build, self.opened <= 2))
    }

    /// Games start ever more seldom, but all within the first three quarters of the actions.
    fn open_a_case_if_due(&mut self) -> Result<(), Box<Failure>> {
        let (nth, (cases, steps)) = (u64::from(self.opened), self.brief.budget);
        let due = (nth * u64::from(steps) / 4 * 3)
            .min((nth * nth).saturating_mul(if self.has_rooms() { 3000 } else { 1200 }));
        if self.opened == cases || self.spent < due {
            return Ok(());
        }
        if self.cases.len() == OPEN_CASES {
            let leaders = &self.ranking()[..LEADERS];
            let oldest = (0..OPEN_CASES).find(|it| !leaders.contains(it)).unwrap_or(0);
            self.cases.remove(oldest).note_handlers(&mut self.coverage);
        }
        let seed = Stream::keyed(self.brief.seed, "checker", &[nth]).below(u32::MAX).into();
        let seed = self.brief.game.unwrap_or(seed);
        self.cases.push(Case::open(
            self.build,
            seed,
            (&self.tally, &self.brief),
            &mut self.coverage,
        )?);
        self.opened += 1;
        Ok(())
    }

    /// The positions of the cases, from the one that has got furthest.
    fn ranking(&self) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.cases.len()).collect();
        order.sort_by_key(|it| (Reverse(self.cases[*it].archive.reach()), self.cases[*it].spent()));
        order
    }

    fn has_rooms(&self) -> bool {
        self.cases.first().is_some_and(|it| it.has_rooms)
    }

    /// Every game is experimented in, and dives go where they have lately got deep.
    fn next_case(&self, aim: Aim, ranking: &[usize], dice: &mut Stream) -> usize {
        let any = match (aim, dice.below(20)) {
            (Aim::Dive, _) => {
                let deepest = self.cases.iter().map(|it| it.archive.depth()).max().unwrap_or(0);
                draw(dice, &self.cases.iter().map(|it| it.hope(deepest)).collect::<Vec<_>>())
            }
            (Aim::Experiment, 0..3) => {
                (0..self.cases.len()).min_by_key(|it| self.cases[*it].spent())
            }
            (Aim::Experiment, 0..7) | (_, 0) => dice.pick(ranking).copied(),
            (_, 16..) => ranking.get(1).copied(),
            _ => None,
        };
        any.unwrap_or(ranking[0])
    }

    /// The aim that is furthest behind its share of the actions.
    fn next_aim(&self) -> Aim {
        // Among rooms, it takes experiments to get further.
        let due = if self.has_rooms() { [80, 8, 12] } else { [45, 35, 20] };
        let aims = [Aim::Experiment, Aim::Dive, Aim::Grow].into_iter().zip(due);
        let behind = aims.min_by_key(|(aim, due)| 100 * self.shares[*aim as usize] / due);
        behind.map_or(Aim::Experiment, |(aim, _)| aim)
    }

    fn plan(&mut self) -> Result<Vec<(usize, Job)>, Box<Failure>> {
        let (ranking, mut left, mut jobs) = (self.ranking(), self.left(), Vec::new());
        // What the games that are yet to start need is kept for them.
        let waiting = u64::from(self.brief.budget.0 - self.opened);
        left -= left.min(waiting * u64::from(self.brief.budget.1 / 4));
        for _ in 0..(2 + self.spent / ACTIONS_PER_WIDTH).min(WIDEST_ROUND) {
            if left == 0 {
                break;
            }
            self.outings += 1;
            let mut dice = Stream::keyed(self.brief.seed, "outing", &[self.outings]);
            let (aim, case) = match self.cases.iter().position(|it| it.spent() == 0) {
                Some(new) => (Aim::Experiment, new),
                None => (self.next_aim(), self.next_case(self.next_aim(), &ranking, &mut dice)),
            };
            let most = u32::try_from(left).unwrap_or(u32::MAX);
            let job = self.cases[case].plan(self.build, (aim, self.brief.goal), dice, most)?;
            if let Some(job) = &job {
                self.shares[job.aim as usize] += u64::from(job.allowance.0);
            }
            left -= job.as_ref().map_or(0, |job| u64::from(job.allowance.1));
            jobs.extend(job.map(|job| (case, job)));
        }
        if jobs.is_empty() && self.left() > 0 {
            // Games that are over from the start use up their share all the same.
            self.spent += u64::from(self.brief.budget.1.min(1000));
        }
        Ok(jobs)
    }
}
