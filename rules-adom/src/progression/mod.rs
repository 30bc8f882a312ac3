//! ADOM's experience, levels and weapon skills.

use grond_core::prelude::*;

/// ADOM's experience, levels and weapon skills.
#[derive(Clone, Copy, Debug, Default)]
pub struct AdomProgression;

impl Plugin for AdomProgression {
    fn name(&self) -> &'static str {
        crate::NAME
    }

    fn role(&self) -> Role {
        Role::Progression
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        crate::install_shared(rules)?;

        Ok(())
    }
}
