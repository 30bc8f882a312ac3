//! Checking that things happen as often as the rules say.

use std::collections::BTreeMap;

/// How likely one comparison is, at most, to fail although the odds are right.
const FALSE_ALARM: f64 = 1e-6;

/// A tally of trials, each with the chance that was stated for it.
///
/// ```
/// use grond_core::chance::Stream;
/// use grond_core::testing::Odds;
///
/// let mut dice = Stream::new(1, "example");
/// let (mut right, mut wrong) = (Odds::new(), Odds::new());
/// for _ in 0..5000 {
///     let six = dice.die(6) == 6;
///     right.record(1.0 / 6.0, six);
///     wrong.record(0.25, six);
/// }
/// assert!(right.check().is_ok() && wrong.check().is_err());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Odds {
    /// By the bits of the chance.
    by_chance: BTreeMap<u64, Tally>,
    all: Tally,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    trials: u64,
    observed: u64,
    expected: f64,
    variance: f64,
}

/// Why a tally does not bear its odds out.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum OddsError {
    /// Nothing was recorded.
    #[error("no trials were recorded")]
    NoTrials,
    /// The count is further from the expected one than luck explains.
    #[error(
        "it happened {observed} times in {trials}, but the stated odds make that {expected:.0}, give or take {margin:.0}"
    )]
    #[non_exhaustive]
    Mismatch {
        /// How many trials were compared.
        trials: u64,
        /// In how many it happened.
        observed: u64,
        /// In how many it should have, on average.
        expected: f64,
        /// How far luck can move that.
        margin: f64,
    },
}

impl Odds {
    /// An empty tally.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds one trial. Its `chance` runs from 0 to 1, and is held to that.
    pub fn record(&mut self, chance: f64, happened: bool) {
        let chance = chance.clamp(0.0, 1.0);
        for tally in [self.by_chance.entry(chance.to_bits()).or_default(), &mut self.all] {
            tally.trials += 1;
            tally.observed += u64::from(happened);
            tally.expected += chance;
            tally.variance += chance * (1.0 - chance);
        }
    }

    /// Compares the trials of each stated chance, and then all together. Right odds fail a
    /// comparison less than once in a million, and a chance of 0 or 1 allows no exception.
    ///
    /// At even odds, 1,000 trials show an error of 10 points, and 100,000 an error of 1.
    pub fn check(&self) -> Result<(), OddsError> {
        if self.all.trials == 0 {
            return Err(OddsError::NoTrials);
        }
        self.by_chance.values().chain([&self.all]).try_for_each(Tally::check)
    }
}

impl Tally {
    /// Bernstein's inequality gives the margin, since it holds for rare events and few trials too.
    fn check(&self) -> Result<(), OddsError> {
        let Self { trials, observed, expected, variance } = *self;
        let third = (2.0 / FALSE_ALARM).ln() / 3.0;
        let margin = match variance > 0.0 {
            true => third + (third * third + 6.0 * third * variance).sqrt(),
            false => 0.0,
        };
        if (observed as f64 - expected).abs() <= margin {
            return Ok(());
        }
        Err(OddsError::Mismatch { trials, observed, expected, margin })
    }
}
