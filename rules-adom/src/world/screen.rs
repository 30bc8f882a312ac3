//! The main screen.

use grond_core::prelude::*;

pub(crate) fn install(rules: &mut Rules) {
    rules.draw(0, |world, scene| scene.show_level(world, Glyph::from));
}
