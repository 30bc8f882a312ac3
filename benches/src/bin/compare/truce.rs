//! A combat plug-in for games that time the core alone.

use grond_core::prelude::*;

/// No blow does anything.
pub struct Truce;

impl Plugin for Truce {
    fn name(&self) -> &'static str {
        "truce"
    }

    fn role(&self) -> Role {
        Role::Combat
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.resolve(|_: InMut<Attack>| {});
        Ok(())
    }
}
