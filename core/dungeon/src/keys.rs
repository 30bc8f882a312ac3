//! The keys that pieces bind. They yield to those that the game bound first, but not to each other.

use grond_engine::actions::{KeyPress, Keys};
use grond_engine::prelude::*;

#[derive(Resource, Clone, Default)]
struct PieceKeys(Vec<Keys>);

/// Records that a piece wants a key, and says whether another did.
fn claim(rules: &mut Rules, keys: Keys) -> bool {
    let mut all: PieceKeys = rules.world().get_resource().cloned().unwrap_or_default();
    let was_claimed = all.0.contains(&keys);
    all.0.push(keys);
    rules.unsaved(all);
    was_claimed
}

/// Binds a piece's usual key, unless the game has bound it. The build fails if another piece has.
pub(crate) fn usual_key(rules: &mut Rules, key: impl Into<KeyPress>, action: Action) {
    let keys = key.into().into();
    match claim(rules, keys) {
        true => rules.keys(keys, Command::Act(action)),
        false => rules.keys_if_free(keys, Command::Act(action)),
    };
}

/// Binds a key that the game gave to a piece. The build fails if anything else has it or wants it.
pub(crate) fn given_key(rules: &mut Rules, key: char, action: Action) {
    claim(rules, key.into());
    rules.key(key, Command::Act(action));
}
