//! The wilderness, the town and the dungeons, and going from one to another.

mod encounters;
mod levels;
mod populating;
#[cfg(test)]
mod tests;
mod travel;
mod wilderness;

use grond_core::prelude::*;

pub(crate) use self::travel::{Journey, SetOut, Whither, place_name};
pub(crate) use self::wilderness::glyph;

pub(crate) fn install(rules: &mut Rules) -> Result<(), BuildError> {
    travel::install(rules)?;
    wilderness::install(rules);
    encounters::install(rules);
    rules.resolve(populating::people);
    Ok(())
}
