//! ADOM's magic: spells, mindcraft and necromancy.

mod casting;
mod foreign_world;
mod invoking;
mod mindcraft;
pub(crate) mod necromancy;
mod repertoire;
mod schools;
mod spellbook;
mod study;
#[cfg(test)]
mod tests;

#[cfg(any(feature = "files", test))]
pub(crate) use self::mindcraft::power_names;
pub(crate) use self::repertoire::{Art, repertoire};
use crate::prelude::*;

/// The stream of magic's own dice. Those of what a spell does are the effects'.
const DICE: Key = Key::new("adom.magic");

/// The player reads this book of spells.
pub(crate) struct Study(pub(crate) Id);
intents!(notices: Study);

/// ADOM's magic: spells and mindcraft.
///
/// In another game's world the player knows a few spells for good, and is lent power points if
/// they have none.
#[derive(Clone, Copy, Debug, Default)]
pub struct AdomMagic;

impl Plugin for AdomMagic {
    fn name(&self) -> &'static str {
        crate::NAME
    }

    fn role(&self) -> Role {
        Role::Magic
    }

    fn version(&self) -> u32 {
        2
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        crate::install_shared(rules)?;
        rules.unsaved(crate::harm::OwnMagic);
        spellbook::install(rules);
        casting::install(rules);
        if crate::is_adom_world(rules) {
            study::install(rules);
            schools::install(rules);
            invoking::install(rules);
        } else {
            foreign_world::install(rules);
        }
        Ok(())
    }
}
