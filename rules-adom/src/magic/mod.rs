//! ADOM's magic: spells and mindcraft.

use grond_core::prelude::*;

/// The player reads this book of spells.
pub(crate) struct Study(pub(crate) Id);
crate::stage::intents!(notices: Study);

/// ADOM's magic: spells and mindcraft.
#[derive(Clone, Copy, Debug, Default)]
pub struct AdomMagic;

impl Plugin for AdomMagic {
    fn name(&self) -> &'static str {
        crate::NAME
    }

    fn role(&self) -> Role {
        Role::Magic
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        crate::install_shared(rules)?;
        rules.unsaved(crate::harm::OwnMagic);
        rules.resolve(|_: InMut<Cast>| {});
        Ok(())
    }
}
