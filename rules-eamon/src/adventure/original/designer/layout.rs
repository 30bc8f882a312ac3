//! How long a file's records are. Only the adventure's program said, so it is told from the data.

use std::ops::RangeInclusive;

use super::records::{Records, number};

/// The lengths that are tried.
const LENGTHS: RangeInclusive<usize> = 16..=256;
/// The code of an exit through the last door that there can be.
const LARGEST_EXIT: i64 = 500 + super::MOST as i64;

/// What a file's records begin with.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub has_name: bool,
    pub numbers: usize,
    /// Whether the numbers are exits, none of which is very large.
    pub are_exits: bool,
}

impl Shape {
    pub const EXITS: Self = Self { has_name: false, numbers: 6, are_exits: true };
    pub const NAME: Self = Self { has_name: true, numbers: 0, are_exits: false };
    /// A room of version 7.
    pub const ROOM: Self = Self { has_name: true, ..Self::EXITS };
    pub const ARTIFACT: Self = Self { numbers: 4, ..Self::NAME };
    pub const MONSTER: Self = Self { numbers: 9, ..Self::NAME };

    pub fn fits(self, fields: &[String]) -> bool {
        let Some((name, rest)) = fields.split_at_checked(self.has_name.into()) else {
            return false;
        };
        let numbers = rest.iter().take(self.numbers).filter_map(|field| number(field));
        let numbers = numbers.filter(|number| !self.are_exits || number.abs() <= LARGEST_EXIT);
        name.iter().all(|name| number(name).is_none()) && numbers.count() == self.numbers
    }

    /// How many of the first `count` records have this shape.
    fn tally(self, records: Records, count: usize) -> usize {
        let wanted = usize::from(self.has_name) + self.numbers;
        let fits =
            |it: &usize| records.begins_line(*it) && self.fits(&records.at_least(wanted, *it));
        (1..=count.min(records.extent())).filter(fits).count()
    }
}

/// The length that suits a file best.
#[derive(Clone, Copy)]
pub(super) struct Layout<'a> {
    pub records: Records<'a>,
    /// How many records have the right shape at that length.
    pub sound: usize,
    pub count: usize,
}

impl<'a> Layout<'a> {
    /// Another length than `usual` must fit a quarter more records. Half of it can fit as many, in
    /// a file that was converted and keeps its old records between the new.
    pub fn of(bytes: &'a [u8], shape: Shape, count: usize, usual: usize) -> Self {
        let with = |length| {
            let records = Records { bytes, length };
            Self { records, sound: shape.tally(records, count), count }
        };
        let usual = with(usual);
        let is_better = |other: &Self| 4 * other.sound > 5 * usual.sound;
        if !is_better(&Self { sound: count, ..usual }) {
            return usual;
        }
        LENGTHS.rev().map(with).max_by_key(|it| it.sound).filter(is_better).unwrap_or(usual)
    }

    /// On real disks the right length fits 70% of the records or more, and in a sequential file no
    /// length fits more than 36%.
    pub const fn is_trusted(self) -> bool {
        5 * self.sound >= 3 * self.count
    }

    /// The fields of each record, of which `wanted` are expected.
    pub fn rows(self, wanted: usize) -> Vec<Vec<String>> {
        (1..=self.count).map(|number| self.records.at_least(wanted, number)).collect()
    }
}
