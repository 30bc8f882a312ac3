//! Timing. Every figure is the best of several rounds, since noise only ever adds time.

use std::time::Instant;

const ROUNDS: usize = 7;
/// For short rounds that cannot take turns with their peer's. On a shared host, a slow spell can
/// outlast seven of them, and would then skew the ratio.
const MANY_ROUNDS: usize = 100;

/// One round of some work. It gives the seconds that each unit of it took.
pub type Round<'a> = &'a mut dyn FnMut() -> f64;

/// How much care to take.
#[derive(Clone, Copy)]
pub struct Clock {
    pub is_timed: bool,
}

impl Clock {
    /// An amount of work: `full`, or `token` if the run is untimed.
    pub fn amount<T>(self, full: T, token: T) -> T {
        if self.is_timed { full } else { token }
    }

    pub fn rounds(self) -> usize {
        self.amount(ROUNDS, 1)
    }

    pub fn many_rounds(self) -> usize {
        self.amount(MANY_ROUNDS, 1)
    }

    pub fn best(self, mut round: impl FnMut() -> f64) -> f64 {
        let [best] = self.race([&mut round]);
        best
    }

    /// The best round of each. They take turns, so that a busy spell slows them all alike.
    pub fn race<const N: usize>(self, mut runners: [Round; N]) -> [f64; N] {
        let mut best = [f64::INFINITY; N];
        for _ in 0..self.rounds() {
            for (best, round) in best.iter_mut().zip(&mut runners) {
                *best = best.min(round());
            }
        }
        best
    }
}

/// How long `work` takes.
pub fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// The mean time that `work` takes for one of `cases`.
pub fn seconds_each<I: IntoIterator<IntoIter: ExactSizeIterator>>(
    cases: I,
    work: impl FnMut(I::Item),
) -> f64 {
    let cases = cases.into_iter();
    let count = cases.len();
    seconds(|| cases.for_each(work)) / count as f64
}
