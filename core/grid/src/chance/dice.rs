//! Dice: sums such as `2d6+1d4-1`, their limits, and how they roll.

use super::{Distribution, Stream};

/// Groups of dice, added or subtracted, and a flat bonus.
///
/// Parse dice from their usual notation: `3d13-9`, `2d6+1d4`, `1d8-1d4`, `1D8`, `d20` or a plain `5`,
/// with spaces allowed between the terms. They display and serialise in the same notation. Dice
/// are a small `Copy` value that never allocates.
///
/// ```
/// use grond_grid::chance::{Dice, Stream};
///
/// let dice: Dice = "3d13 - 9".parse()?;
/// assert_eq!((dice.min(), dice.max(), dice.mean()), (-6, 30, 12.0));
/// assert_eq!(dice.to_string(), "3d13-9");
/// assert!(dice.roll(&mut Stream::new(1, "example")) <= 30);
/// # Ok::<(), grond_grid::chance::DiceError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Dice {
    groups: [Group; Self::MAX_GROUPS as usize],
    len: u8,
    pub(super) bonus: i32,
}

/// Dice of one kind. A negative count means that they are subtracted.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Group {
    pub(super) count: i16,
    pub(super) sides: u16,
}

/// Why dice were refused. Columns count characters, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiceError {
    /// A term is missing: the text is empty, ends in a sign, or has something else in its place.
    #[error("expected dice or a number at column {column}; write dice like 2d6+1")]
    ExpectedTerm {
        /// Where the term should start.
        column: usize,
    },
    /// No number follows a `d`.
    #[error("expected the number of sides at column {column}; put it right after the d, as in 2d6")]
    ExpectedSides {
        /// Where the number should start.
        column: usize,
    },
    /// Something other than a sign follows a term.
    #[error("unexpected {found:?} at column {column}; join terms with + or -, as in 2d6+1")]
    Unexpected {
        /// The character that does not belong.
        found: char,
        /// Where it stands.
        column: usize,
    },
    /// A die has fewer than one side.
    #[error("the dice at column {column} have no sides; give them at least 1")]
    NoSides {
        /// Where the term starts.
        column: usize,
    },
    /// [`Dice::new`] was given a negative count.
    #[error("the number of dice is negative; use 0 or more")]
    NegativeCount,
    /// A term takes the dice past one of their limits.
    #[error("the term at column {column} is too much; keep to {limit} {of}")]
    OverLimit {
        /// Where the term starts.
        column: usize,
        /// The most that is allowed.
        limit: i32,
        /// What the limit counts, in words.
        of: &'static str,
    },
}

impl Dice {
    /// The most dice in one sum.
    pub const MAX_DICE: i32 = 200;
    /// The most faces on all the dice of one sum together: `100d100` has 10,000.
    pub const MAX_FACES: i32 = 50_000;
    /// The most groups of dice in one sum: `2d6+1d4+3` has two.
    pub const MAX_GROUPS: i32 = 8;
    /// The largest flat bonus or penalty.
    pub const MAX_BONUS: i32 = 1_000_000_000;

    pub(super) const ZERO: Self = Self {
        groups: [Group { count: 0, sides: 0 }; Self::MAX_GROUPS as usize],
        len: 0,
        bonus: 0,
    };

    /// `count` dice of `sides` sides each. No dice at all are allowed, and roll 0.
    ///
    /// # Errors
    ///
    /// If `count` is negative, `sides` is less than 1, or the dice are over a limit.
    pub fn new(count: i32, sides: i32) -> Result<Self, DiceError> {
        if count < 0 {
            return Err(DiceError::NegativeCount);
        }
        let mut dice = Self::ZERO;
        dice.add_group(count, sides, 1)?;
        Ok(dice)
    }

    /// Dice that always show `number`, within [`MAX_BONUS`](Self::MAX_BONUS).
    pub fn constant(number: i32) -> Self {
        Self { bonus: number.clamp(-Self::MAX_BONUS, Self::MAX_BONUS), ..Self::ZERO }
    }

    /// Rolls each die in the order written, and gives the total.
    #[inline]
    pub fn roll(&self, stream: &mut Stream) -> i32 {
        let mut total = self.bonus;
        for group in self.groups() {
            let rolls = (0..group.count.abs()).map(|_| stream.die(group.sides.into()));
            total += i32::from(group.count.signum()) * rolls.sum::<i32>();
        }
        total
    }

    /// The lowest total.
    pub fn min(&self) -> i32 {
        self.bonus + self.sum(|count, sides| count.min(count * sides))
    }

    /// The highest total.
    pub fn max(&self) -> i32 {
        self.bonus + self.sum(|count, sides| count.max(count * sides))
    }

    /// The mean total. It is a whole number or a half, so the `f64` is exact.
    pub fn mean(&self) -> f64 {
        f64::midpoint(self.min().into(), self.max().into())
    }

    /// The exact odds of every total.
    pub fn distribution(&self) -> Distribution {
        // A subtracted die spreads the totals just as an added one does, from a lower start.
        let sides_of_each =
            |group: &Group| std::iter::repeat_n(group.sides, group.count.unsigned_abs().into());
        Distribution::new(self.min(), self.groups().iter().flat_map(sides_of_each).collect())
    }

    pub(super) fn groups(&self) -> &[Group] {
        &self.groups[..self.len.into()]
    }

    /// Adds the term at `column`: `count` dice, subtracted if it is negative.
    pub(super) fn add_group(
        &mut self,
        count: i32,
        sides: i32,
        column: usize,
    ) -> Result<(), DiceError> {
        if sides < 1 {
            return Err(DiceError::NoSides { column });
        }
        if count == 0 {
            return Ok(());
        }
        let added = i64::from(count).abs();
        let dice = added + i64::from(self.sum(|count, _| count.abs()));
        let faces =
            added * i64::from(sides) + i64::from(self.sum(|count, sides| count.abs() * sides));
        within(dice, Self::MAX_DICE, "dice in all", column)?;
        within(faces, Self::MAX_FACES, "faces in all (dice times sides)", column)?;
        within(i64::from(self.len) + 1, Self::MAX_GROUPS, "groups of dice", column)?;
        self.groups[usize::from(self.len)] = Group { count: count as i16, sides: sides as u16 };
        self.len += 1;
        Ok(())
    }

    /// Adds the plain number at `column`.
    pub(super) fn add_bonus(&mut self, bonus: i32, column: usize) -> Result<(), DiceError> {
        let total = i64::from(self.bonus) + i64::from(bonus);
        within(total.abs(), Self::MAX_BONUS, "as a bonus or penalty", column)?;
        self.bonus += bonus;
        Ok(())
    }

    /// Adds up a measure of each group's count and sides.
    fn sum(&self, measure: impl Fn(i32, i32) -> i32) -> i32 {
        let measure = |group: &Group| measure(group.count.into(), group.sides.into());
        self.groups().iter().map(measure).sum()
    }
}

fn within(amount: i64, limit: i32, of: &'static str, column: usize) -> Result<(), DiceError> {
    if amount > limit.into() {
        return Err(DiceError::OverLimit { column, limit, of });
    }
    Ok(())
}
