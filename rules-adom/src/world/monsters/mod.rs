//! Monsters: what they do, and what the player does to them and with them.
//!
//! The manual describes hardly any of this, so the numbers are ours unless they say otherwise.

mod company;
mod death;
mod fighting;
mod grudges;
mod missiles;
mod pages;
mod powers;
mod senses;
mod sizing_up;
mod skill_use;
mod steps;
#[cfg(test)]
mod tests;
mod turn;
mod wanderers;

use grond_core::prelude::*;

pub(crate) use self::death::Kills;
pub(crate) use self::sizing_up::size_up;
pub(crate) use self::turn::catch_up;
pub(crate) use self::wanderers::muster;

/// The stream of monsters' choices, and of all else here but blows and skill checks.
const DICE: Key = Key::new("adom.monsters");

pub(crate) fn install(rules: &mut Rules) {
    crate::combat::arms::install(rules);
    match rules.recipe().setting(Role::Magic.as_str()) {
        Some("none") => rules.unsaved(crate::harm::NoMagic),
        _ => rules.raises::<Cast>(),
    };
    rules.resolve(turn::take);
    crate::mind::install(rules);
    fighting::install(rules);
    missiles::install(rules);
    grudges::install(rules);
    company::install(rules);
    skill_use::install(rules);
    death::install(rules);
    wanderers::install(rules);
    pages::install(rules);
}
