//! The exact odds of a roll, counted in integers of any size.

use std::fmt;

use num_bigint::BigUint;

/// In how many ways dice can make each total. Made by [`Dice::distribution`](super::Dice::distribution).
///
/// ```
/// use grond_grid::chance::Dice;
///
/// let odds = Dice::new(2, 6)?.distribution();
/// assert_eq!(odds.ways(7).to_u128(), Some(6));
/// assert_eq!(odds.outcomes().to_u128(), Some(36));
/// assert_eq!(odds.probability(7), 1.0 / 6.0);
/// # Ok::<(), grond_grid::chance::DiceError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distribution {
    min: i32,
    ways: Vec<Count>,
    outcomes: Count,
}

/// An exact count, however large: `100d100` can fall in 10²⁰⁰ ways. It displays in decimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(BigUint);

static NEVER: Count = Count(BigUint::ZERO);

impl Distribution {
    /// The distribution of dice with these numbers of sides, whose lowest total is `min`.
    pub(super) fn new(min: i32, mut dice: Vec<u16>) -> Self {
        // Small dice first keep the list short for longest.
        dice.sort_unstable();
        let mut ways = vec![BigUint::ONE];
        for &sides in &dice {
            add_die(&mut ways, sides.into());
        }
        Self {
            min,
            ways: ways.into_iter().map(Count).collect(),
            outcomes: Count(dice.into_iter().product()),
        }
    }

    /// The number of equally likely ways in which the dice can fall.
    pub fn outcomes(&self) -> &Count {
        &self.outcomes
    }

    /// How many of the [outcomes](Self::outcomes) make `total`.
    pub fn ways(&self, total: i32) -> &Count {
        let index = usize::try_from(i64::from(total) - i64::from(self.min));
        index.ok().and_then(|index| self.ways.get(index)).unwrap_or(&NEVER)
    }

    /// The chance of `total`, from 0 to 1. It is rounded, so it is for reports and not for rules.
    pub fn probability(&self, total: i32) -> f64 {
        let (ways, ways_shift) = self.ways(total).leading_bits();
        let (outcomes, outcomes_shift) = self.outcomes.leading_bits();
        ways / outcomes * 0.5_f64.powi(outcomes_shift - ways_shift)
    }

    /// Every possible total, from the lowest, with the ways to make it.
    pub fn iter(&self) -> impl Iterator<Item = (i32, &Count)> {
        (self.min..).zip(&self.ways)
    }
}

/// Replaces each count by the sum of the `sides` counts that end at it, as a difference of
/// running totals.
fn add_die(ways: &mut Vec<BigUint>, sides: usize) {
    ways.resize(ways.len() + sides - 1, BigUint::ZERO);
    for total in 1..ways.len() {
        let (lower, rest) = ways.split_at_mut(total);
        rest[0] += &lower[total - 1];
    }
    for total in (sides..ways.len()).rev() {
        let (lower, rest) = ways.split_at_mut(total);
        rest[0] -= &lower[total - sides];
    }
}

impl Count {
    /// The count, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    /// The top 64 bits and the number of bits below them, since the whole may not fit an `f64`.
    fn leading_bits(&self) -> (f64, i32) {
        let shift = self.0.bits().saturating_sub(64);
        let top = (&self.0 >> shift).iter_u64_digits().next().unwrap_or(0);
        (top as f64, shift as i32)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
