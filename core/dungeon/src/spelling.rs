//! Catching a misspelt stat, pool or status in a table. A game may have any of its own, so only a
//! name that is one slip from one of the library's is refused.

use std::fmt::Display;

use grond_engine::prelude::*;
use grond_engine::stats::Status;
use grond_engine::text::is_one_slip_from;

use crate::table::require;

// Short names are left out, since other words lie one slip from them: sight and slight, power and powder.
const STATS: &str =
    "accuracy agility armour charisma evasion intellect invisibility strength true_sight";
const POOLS: &str = "health spirit";
const STATUSES: &str = "confused";

pub(crate) fn check_stats<'a>(rules: &mut Rules, stats: impl IntoIterator<Item = &'a Stat>) {
    stats.into_iter().for_each(|stat| check(rules, "stat", STATS, stat));
}

pub(crate) fn check_pool(rules: &mut Rules, pool: Pool) {
    check(rules, "pool", POOLS, pool);
}

pub(crate) fn check_status(rules: &mut Rules, status: Status) {
    check(rules, "status", STATUSES, status);
}

fn check(rules: &mut Rules, what: &str, known: &str, name: impl Display) {
    let name = name.to_string();
    // With another first letter it is likely to be another word, such as wealth.
    let is_meant = |word: &&str| word.get(..1) == name.get(..1) && is_one_slip_from(&name, word);
    if let Some(meant) = known.split(' ').find(is_meant) {
        let advice = format!(
            "the {what} `{name}` looks like a slip for `{meant}`; \
             correct it, or give your own {what} a name that differs more"
        );
        require(rules, false, advice);
    }
}
