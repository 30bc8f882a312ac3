//! What saves the player keys: actions that go on for many turns.

mod advice;
mod errand;
mod verbs;

use grond_engine::frame::UnderWay;
use grond_engine::prelude::*;

pub use self::advice::ErrandHooks;
pub use self::errand::Errand;
use crate::keys::usual_key;

/// Adds actions that go on for many turns to [`Rules`].
pub trait ComfortRules {
    /// Adds `explore`; `travel` to `<`, `>`, a known fixture or item, or a tile `X,Y`; and `sleep`,
    /// which rests until every pool is full. They play the game's own `move`, `open` and `rest`, and
    /// keep off water, known traps and hazards.
    ///
    /// Each is an [`Errand`]. None starts with an enemy in sight, and `explore` also stops at an
    /// item that is new to the player.
    ///
    /// With `step` as its last word, a walk takes one turn and a sleep lasts until a pool has
    /// risen. It then logs [`UnderWay`] if it would go on.
    fn errands(&mut self) -> &mut Self {
        self.errands_with(ErrandHooks::default())
    }

    /// Adds the [`errands`](Self::errands), with some rules and advice of the game's own.
    fn errands_with(&mut self, hooks: ErrandHooks) -> &mut Self;

    /// Adds the [`errands`](Self::errands) with keys that show each step: `x` explores, `X` travels
    /// to the stairs down, `G` asks where to travel, and `Z` sleeps.
    ///
    /// ```
    /// # use grond_core::prelude::*;
    /// # fn build(rules: &mut Rules) {
    /// rules.walking().resting().field_of_view(8).comfort();
    /// # }
    /// ```
    fn comfort(&mut self) -> &mut Self;
}

impl ComfortRules for Rules {
    fn errands_with(&mut self, hooks: ErrandHooks) -> &mut Self {
        errand::add_errand(self);
        verbs::add_verbs(self);
        self.unsaved(hooks)
    }

    fn comfort(&mut self) -> &mut Self {
        usual_key(self, 'x', Action::with("explore", UnderWay::STEP));
        usual_key(self, 'X', Action::with("travel >", UnderWay::STEP));
        usual_key(self, 'G', Action::with("travel", UnderWay::STEP));
        usual_key(self, 'Z', Action::with("sleep", UnderWay::STEP));
        self.errands()
    }
}
