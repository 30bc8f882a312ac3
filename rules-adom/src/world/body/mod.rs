//! The player's body: its numbers, its hunger and load, and its recovery.

mod alignment;
mod applying;
pub(crate) mod burden;
mod circumstances;
mod fitness;
mod grooming;
mod hunger;
mod max_points;
mod nature;
mod pages;
pub(crate) mod poverty;
mod recovery;
mod sheet;
mod summing;
#[cfg(test)]
mod tests;
mod trainers;

use grond_core::prelude::*;

const DICE: Key = Key::new("adom.body");

pub(crate) fn install(rules: &mut Rules) {
    summing::install(rules);
    fitness::install(rules);
    circumstances::install(rules);
    burden::install(rules);
    poverty::install(rules);
    hunger::install(rules);
    max_points::install(rules);
    recovery::install(rules);
    nature::install(rules);
    alignment::install(rules);
    applying::install(rules);
    grooming::install(rules);
    trainers::install(rules);
    pages::install(rules);
}
