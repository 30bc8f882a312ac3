//! The days, the months and the moon. ADOM manual, "The Horoscope".

use grond_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::{RowId, SignId};
use crate::macros::saved;
use crate::words::words;

/// A turn is half a minute. The manual does not say.
pub(crate) const TURNS_PER_HOUR: u64 = 120;
const TURNS_PER_DAY: u64 = 24 * TURNS_PER_HOUR;
const DAYS_PER_MONTH: i32 = 30;
pub(crate) const DAYS_PER_YEAR: i32 = 12 * DAYS_PER_MONTH;
/// Eight in the morning, on the first day of the Unicorn, which is the fourth month.
const START: u64 = 3 * DAYS_PER_MONTH as u64 * TURNS_PER_DAY + 8 * TURNS_PER_HOUR;

/// The turns that have passed without being played, on the road.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Travelled(pub(crate) u64);

saved!(Travelled = "travelled");

words! {
    /// The state of the moon.
    Moon {
        New = "new",
        Waxing = "waxing",
        Full = "full",
        Waning = "waning",
    }
}

/// A moment, as the turns of game time since the game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Date(pub(crate) u64);

impl Date {
    pub(crate) fn now(world: &Context) -> Self {
        Self(world.turn().saturating_add(world.resource::<Travelled>().0))
    }

    /// The whole days since the first year began.
    pub(crate) const fn days(self) -> u64 {
        self.0.saturating_add(START) / TURNS_PER_DAY
    }

    /// From 1 to 360.
    pub(crate) const fn day_of_year(self) -> i32 {
        (self.days() % DAYS_PER_YEAR as u64) as i32 + 1
    }

    /// From 1 to 30.
    pub(crate) const fn day_of_month(self) -> i32 {
        (self.day_of_year() - 1) % DAYS_PER_MONTH + 1
    }

    pub(crate) fn month(self) -> SignId {
        sign_of(self.day_of_year())
    }

    pub(crate) const fn hour(self) -> u64 {
        self.0.saturating_add(START) % TURNS_PER_DAY / TURNS_PER_HOUR
    }

    pub(crate) const fn is_daytime(self) -> bool {
        matches!(self.hour(), 6..20)
    }

    /// It is new on Darknight, and full on Silvernight.
    pub(crate) const fn moon(self) -> Moon {
        match self.day_of_month() {
            1 => Moon::New,
            2..=15 => Moon::Waxing,
            16 => Moon::Full,
            _ => Moon::Waning,
        }
    }

    /// The week, or the day that belongs to none.
    pub(crate) const fn week(self) -> &'static str {
        match self.day_of_month() {
            1 => "Darknight",
            2..=8 => "Oneweek",
            9..=15 => "Twoweek",
            16 => "Silvernight",
            17..=23 => "Threeweek",
            _ => "Fourweek",
        }
    }
}

/// The sign that rules a day of the year.
pub(crate) fn sign_of(day_of_year: i32) -> SignId {
    SignId::nth(((day_of_year - 1) / DAYS_PER_MONTH).clamp(0, 11) as usize)
}
