//! Bonuses to stats that add up, by their source.

use grond_engine::prelude::*;

/// Adds to what a source gives a stat.
pub(crate) fn add_bonus(stats: &mut Stats, source: Key, stat: Stat, amount: i32) {
    let old = stats.modifiers().iter().find(|it| (it.stat, it.source) == (stat, source));
    stats.modify(stat, old.map_or(0, |it| it.amount).saturating_add(amount), source);
}

/// Replaces all that a source, such as what is worn, gives to these stats. Several `bonuses` to one
/// stat add up.
pub fn set_bonuses(stats: &mut Stats, source: Key, bonuses: impl IntoIterator<Item = (Stat, i32)>) {
    stats.remove_modifiers(source);
    for (stat, amount) in bonuses.into_iter().filter(|(_, amount)| *amount != 0) {
        add_bonus(stats, source, stat, amount);
    }
}
