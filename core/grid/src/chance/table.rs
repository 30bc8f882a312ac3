//! Weighted tables: what a chest holds, which monster comes.

use super::Stream;

/// Entries that come up in proportion to their weights.
///
/// ```
/// use grond_grid::chance::{Stream, Table};
///
/// let loot = Table::new([(9, "gold"), (1, "potato"), (0, "crown")])?;
/// assert_ne!(*loot.roll(&mut Stream::new(7, "loot")), "crown");
/// # Ok::<(), grond_grid::chance::TableError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table<T> {
    /// Each entry, after the sum of the weights up to and including its own.
    entries: Vec<(u32, T)>,
    total: u32,
}

/// Why a [`Table`] could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// There are no entries.
    #[error("the table is empty; give it at least one entry")]
    Empty,
    /// No entry could ever come up.
    #[error("every weight in the table is 0; give at least one entry a weight of 1 or more")]
    AllZero,
    /// The sum of the weights does not fit a `u32`.
    #[error("the table's weights add up to more than {}; scale them down", u32::MAX)]
    Overflow,
}

impl<T> Table<T> {
    /// A table of `(weight, entry)` pairs. An entry of weight 0 never comes up.
    ///
    /// # Errors
    ///
    /// If there are no entries, or the weights add up to 0 or to more than `u32::MAX`.
    pub fn new(weighted: impl IntoIterator<Item = (u32, T)>) -> Result<Self, TableError> {
        let mut entries: Vec<_> = weighted.into_iter().collect();
        let mut total = 0_u32;
        for (weight, _) in &mut entries {
            total = total.checked_add(*weight).ok_or(TableError::Overflow)?;
            *weight = total;
        }
        match total {
            0 if entries.is_empty() => Err(TableError::Empty),
            0 => Err(TableError::AllZero),
            _ => Ok(Self { entries, total }),
        }
    }

    /// Picks an entry, with one draw below the sum of the weights.
    pub fn roll(&self, stream: &mut Stream) -> &T {
        let draw = stream.below(self.total);
        &self.entries[self.entries.partition_point(|&(end, _)| end <= draw)].1
    }
}
