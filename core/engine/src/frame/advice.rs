//! What a game recommends, so that a frontend can offer it without knowing the rules.

use crate::things::Id;

/// Asks which commands matter now, such as `eat` for one who is hungry. They are legal, and the most
/// pressing comes first.
#[derive(Clone, Copy, Debug)]
pub struct RelevantActions;

/// Asks what can be done now with an item that the player carries: each action, with a word or two
/// for its button.
#[derive(Clone, Copy, Debug)]
pub struct ItemActions(pub Id);
