//! The manual's commands, other than spells.

use grond_core::prelude::*;

/// ROG manual, the list of keys. Those for walking, the stairs and resting are the usual ones.
pub(super) fn install(rules: &mut Rules) {
    rules.walking().stairs().resting();
    rules.key(' ', Command::ClearMessages).key('S', Command::Quit).key('P', Command::Suspend);
}
