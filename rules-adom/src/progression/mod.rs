//! ADOM's experience, levels and weapon skills.

mod exercise;
mod experience;
mod raising;
#[cfg(test)]
mod tests;
mod weapons;

use grond_core::actions::KeyPress;
use grond_core::prelude::*;

const DICE: Key = Key::new("adom.progression");

/// ADOM's experience, levels and weapon skills.
///
/// In another game's world, a level adds to every pool and to the chance to hit, and weapon skills
/// add to the chances to hit and to be missed.
#[derive(Clone, Copy, Debug, Default)]
pub struct AdomProgression;

impl Plugin for AdomProgression {
    fn name(&self) -> &'static str {
        crate::NAME
    }

    fn role(&self) -> Role {
        Role::Progression
    }

    fn version(&self) -> u32 {
        2
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        crate::install_shared(rules)?;
        experience::install(rules);
        weapons::install(rules);
        if crate::is_adom_world(rules) {
            exercise::install(rules);
            raising::install(rules);
        } else {
            rules.key('x', Command::Page("experience".to_owned()));
            rules.key(KeyPress::Ctrl('w'), Command::Page("weapon-skills".to_owned()));
        }
        Ok(())
    }
}
